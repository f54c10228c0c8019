/** `npm run dist [-- ARGUMENTS]`: electron-builder, on a fresh build. */
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { prepare, runNode, say } from './prepare.mjs';

/** `SEQUOIA_ELECTRON_DIST` names an unpacked Electron, for where none can be downloaded. */
function runtimeSwitches() {
  if (!process.env.SEQUOIA_ELECTRON_DIST) return [];
  const folder = resolve(process.env.INIT_CWD || '.', process.env.SEQUOIA_ELECTRON_DIST);
  if (!existsSync(join(folder, 'version'))) {
    say(`SEQUOIA_ELECTRON_DIST: ${folder} is no unpacked Electron, as it has no "version" file`);
    process.exit(1);
  }
  const version = readFileSync(join(folder, 'version'), 'utf8').trim().replace(/^v/, '');
  return [`--config.electronDist=${folder}`, `--config.electronVersion=${version}`];
}

const args = ['--publish=never', ...runtimeSwitches(), ...process.argv.slice(2)];
prepare({ shipped: true });
runNode('Packaging', 'node_modules/electron-builder/cli.js', args);
