/** `npm run dist [-- ARGUMENTS]`: packages the app for this system, into release. */
import { prepare, runNode } from './prepare.mjs';

prepare();
runNode('Packaging', 'node_modules/electron-builder/cli.js', [
  '--publish',
  'never',
  ...process.argv.slice(2),
]);
