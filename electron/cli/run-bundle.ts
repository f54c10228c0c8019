import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

const BUNDLE = join(__dirname, 'commands.cjs');
/** V8's bytecode for the bundle. A Node of another version ignores it, and compiles as usual. */
export const BYTECODE = join(__dirname, 'commands.bytecode');

/** Runs the bundle of `main.ts` as `require` would, which can't be given bytecode. */
export function runBundle(cachedData?: Buffer): Script {
  const source = `(function (require, __filename, __dirname) {${readFileSync(BUNDLE, 'utf8')}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData });
  script.runInThisContext()(require, BUNDLE, __dirname);
  return script;
}
