/** `npm test`: the unit and host tests, then the browser tests. With `--desktop`, the packaged app's instead. */
import { prepare, runNode, say } from './prepare.mjs';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
const [mode, ...args] = process.argv.slice(2);

prepare();
if (mode === '--desktop') {
  runNode('The desktop tests', PLAYWRIGHT, ['test', '--config', 'tests/desktop', ...args]);
} else {
  say('Running the unit and host tests…');
  runNode('The unit and host tests', 'node_modules/vitest/vitest.mjs', ['run']);
  say('Running the browser tests…');
  runNode('The browser tests', PLAYWRIGHT, ['test']);
}
