/** The `sequoia` command. */
import { existsSync, readFileSync } from 'node:fs';
import { BYTECODE, runBundle } from './run-bundle';

runBundle(existsSync(BYTECODE) ? readFileSync(BYTECODE) : undefined);
