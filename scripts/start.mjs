/** `npm start [-- ARGUMENTS]`: the `sequoia` command, from a clone. */
import { prepare } from './prepare.mjs';

prepare();
// npm runs scripts in the project's folder, but a path means what it meant where it was typed.
if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
// In this process, so that signals and the exit code need no passing on.
void import(new URL('../dist/cli.cjs', import.meta.url).href);
