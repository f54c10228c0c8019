/** `npm test`. With `--long`, the tests that it leaves out for their length; with `--desktop`, the packaged app's. */
import { prepare, runNode, say } from './prepare.mjs';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
const [mode, ...args] = process.argv.slice(2);

prepare();
if (mode === '--desktop') {
  runNode('The desktop tests', PLAYWRIGHT, ['test', '--config', 'tests/desktop', ...args]);
} else {
  const project = `--project=${mode === '--long' ? 'long' : 'quick'}`;
  say('Running the unit and host tests…');
  runNode('The unit and host tests', 'node_modules/vitest/vitest.mjs', ['run', project]);
  say('Running the browser tests…');
  runNode('The browser tests', PLAYWRIGHT, ['test', project]);
}
