/**
 * `npm test`. With `--long`, the tests that it leaves out for their length; with `--peers`, those against real
 * equipment's programs; with `--faults`, those of crashes, bad disks and long runs; with `--desktop`,
 * the packaged app's; with `--install`, those of installing with npm.
 */
import { keepToLoopback } from './loopback-only.mjs';
import { isBuilt, prepare, runNode, say } from './prepare.mjs';

const PLAYWRIGHT = 'node_modules/@playwright/test/cli.js';
const [mode, ...args] = process.argv.slice(2);

const short = args.includes('--short');

if (mode !== '--install' || !short) prepare();
else if (!isBuilt({ shipped: true })) {
  say('The short run packs dist as it is, which is missing or stale; run npm run build');
  process.exit(1);
}
if (short) process.env.SEQUOIA_RUN = 'short';
if (mode === '--peers') keepToLoopback();
if (mode === '--desktop') {
  runNode('The desktop tests', PLAYWRIGHT, ['test', '--config', 'tests/desktop', ...args]);
} else if (mode === '--install') {
  const only = short ? ['--grep', 'from the tarball'] : args;
  runNode('The installation tests', PLAYWRIGHT, ['test', '--project=install', ...only]);
} else {
  const project = `--project=${mode?.slice(2) ?? 'quick'}`;
  say('Running the unit and host tests…');
  runNode('The unit and host tests', 'node_modules/vitest/vitest.mjs', ['run', project]);
  say('Running the browser tests…');
  runNode('The browser tests', PLAYWRIGHT, ['test', project]);
}
