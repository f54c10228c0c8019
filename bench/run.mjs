// Prints the benchmarks' figures as a table, or with --json as JSON. Exits with 1 if a target is missed.
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { measurePages } from './pages.mjs';

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL('composer.ts', import.meta.url))],
  bundle: true,
  format: 'esm',
  platform: 'node',
  write: false,
});
const bundle = Buffer.from(outputFiles[0].contents).toString('base64');
const { measure } = await import(`data:text/javascript;base64,${bundle}`);

let figures;
try {
  figures = [...measure(), ...(await measurePages())];
} catch (error) {
  // The stack would quote the whole bundle, which is its own URL.
  console.error(error.message);
  process.exit(1);
}
if (process.argv.includes('--json')) console.log(JSON.stringify(figures, null, 2));
else console.table(Object.fromEntries(figures.map(({ name, ...columns }) => [name, columns])));
if (figures.some(({ met }) => !met)) process.exitCode = 1;
