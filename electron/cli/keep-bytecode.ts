/** A step of the build: runs a command, and keeps what V8 compiled for it, so that later starts needn't. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BYTECODE, runBundle } from './run-bundle';

const home = mkdtempSync(join(tmpdir(), 'sequoia-build-'));
process.argv.push('plugin', 'list', '--home', home);
process.stdout.write = (_text: unknown, done?: unknown): boolean => {
  if (typeof done === 'function') done();
  return true;
};
const script = runBundle();
process.on('exit', () => {
  writeFileSync(BYTECODE, script.createCachedData());
  rmSync(home, { recursive: true, force: true });
});
