import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const output = join(root, 'release/desktop-test');

const EXECUTABLES = [
  'sequoia-director',
  'Sequoia Director.exe',
  'Sequoia Director.app/Contents/MacOS/Sequoia Director',
];

export function packagedApp(): string {
  const found = readdirSync(output)
    .flatMap((folder) => EXECUTABLES.map((name) => join(output, folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`There is no packaged app in ${output}`);
  return found;
}

/** `SEQUOIA_ELECTRON_DIST` names an unpacked Electron, for where the installed one can't fetch its binary. */
function electronRuntime(): string {
  if (process.env.SEQUOIA_ELECTRON_DIST) return resolve(process.env.SEQUOIA_ELECTRON_DIST);
  const installed = join(root, 'node_modules/electron');
  execFileSync(process.execPath, [join(installed, 'install.js')], { stdio: 'inherit' });
  return join(installed, 'dist');
}

/** The desktop tests' global set-up: packages the app as a release is, short of making an installer. */
export default async function packageApp(): Promise<void> {
  const electronDist = electronRuntime();
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim().replace(/^v/, '');
  const { build } = await import('electron-builder');
  rmSync(output, { recursive: true, force: true });
  await build({
    projectDir: root,
    dir: true,
    publish: 'never',
    config: { directories: { output }, electronDist, electronVersion },
  });
}
