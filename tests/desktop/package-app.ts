import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

const EXECUTABLES = [
  'sequoia-director',
  'Sequoia Director.exe',
  'Sequoia Director.app/Contents/MacOS/Sequoia Director',
];

export function packagedApp(): string {
  const output = process.env.SEQUOIA_PACKAGED ?? '';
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

/**
 * The desktop tests' global set-up: packages the app as a release is, short of making an installer. It goes outside
 * the repository, whose node_modules would make up for whatever the package lacks.
 */
export default function packageApp(): () => void {
  const env = { ...process.env, SEQUOIA_ELECTRON_DIST: electronRuntime() };
  const output = mkdtempSync(join(tmpdir(), 'sequoia-packaged-'));
  process.env.SEQUOIA_PACKAGED = output;
  const args = [join(root, 'scripts/dist.mjs'), '--dir', `--config.directories.output=${output}`];
  execFileSync(process.execPath, args, { env, stdio: 'inherit' });
  return () => rmSync(output, { recursive: true, force: true, maxRetries: 5 });
}
