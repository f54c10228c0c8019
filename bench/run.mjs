// Prints the benchmarks' figures as a table, or with --json as JSON. Exits with 1 if a target is missed.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { measurePages } from './pages.mjs';

async function load(file) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString('base64')}`);
}
const { measure } = await load('composer.ts');
const { measureBlocking } = await load('blocking.ts');

let figures;
try {
  figures = [...measure(), ...measureBlocking(), ...(await measurePages())];
} catch (error) {
  // The stack would quote the whole bundle, which is its own URL.
  console.error(error.message);
  process.exit(1);
}
if (process.argv.includes('--json')) console.log(JSON.stringify(figures, null, 2));
else console.table(Object.fromEntries(figures.map(({ name, ...columns }) => [name, columns])));
if (figures.some(({ met }) => !met)) process.exitCode = 1;
