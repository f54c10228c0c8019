// Prints the benchmarks' figures as a table, or with --json as JSON. `--only step open` runs those whose names
// begin so. A missed target is in the table; only a benchmark that can't be run makes it exit with 1.
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { prepare } from '../scripts/prepare.mjs';

const { values: options, positionals: given } = parseArgs({
  options: { json: { type: 'boolean' }, only: { type: 'boolean' } },
  allowPositionals: true,
});
if (Boolean(options.only) !== given.length > 0) {
  console.error('Usage: npm run bench -- [--json] [--only NAME…]');
  process.exit(2);
}
const only = options.only ? given.flatMap((names) => names.split(',')) : [''];
// Standard output is for the figures alone, whatever a benchmark or a peer logs.
const output = console;
globalThis.console = new console.Console(process.stderr);
const scratch = mkdtempSync(join(tmpdir(), 'sequoia-bench-'));
const bundles = new Map();
const require = createRequire(import.meta.url);
// It reads its own files, and so can't be bundled.
const playwright = require.resolve('@playwright/test');

/** Bundles a file as the host is bundled, once. */
async function load(file) {
  if (!bundles.has(file)) {
    const outfile = join(scratch, `${bundles.size}.cjs`);
    const entry = new URL(file, import.meta.url);
    await build({
      entryPoints: [fileURLToPath(entry)],
      define: { 'import.meta.url': JSON.stringify(entry) },
      alias: { '@playwright/test': playwright },
      external: [playwright],
      bundle: true,
      format: 'cjs',
      platform: 'node',
      target: 'node18',
      outfile,
    });
    bundles.set(file, require(outfile));
  }
  return bundles.get(file);
}

const engine = (measure) => async () => (await load('engine/index.ts'))[measure](scratch);
/** These run the app as it is built. */
const live = (measure) => async () => {
  prepare();
  return (await load('live/index.ts'))[measure](scratch);
};

async function pages() {
  const { browserPath } = await load('../tests/support/browser.ts');
  return (await import('./pages.mjs')).measurePages(browserPath());
}

/** Each with what the names of its figures begin with. */
const BENCHMARKS = [
  [['step-vs-three', 'step-show', 'seek', 'step-paced'], engine('measureSteps')],
  [['step-growth', 'step-song', 'step-10x'], engine('measureGrowth')],
  [['step-allocates'], engine('measureAllocation')],
  [['open-vs-parse', 'open-show'], engine('measureOpening')],
  [['open-growth', 'open-10x'], engine('measureOpeningGrowth')],
  [['memory'], engine('measureMemory')],
  [['edit'], engine('measureEdits')],
  [['step-vs-theatre'], engine('measureTheatre')],
  [['step-vs-superfly'], engine('measureSuperfly')],
  [['step-no-eval'], engine('measureStepsWithoutCode')],
  [['walk'], async () => (await load('blocking.ts')).measureBlocking()],
  [['timeline', 'drag', 'lights'], pages],
  [['start'], live('measureStart')],
  [['cue-late'], live('measureCues')],
  [['cue-window'], live('measureCuesWithWindow')],
  [['key-to', 'key-from'], live('measureKeys')],
  [['key-no-stage'], live('measureKeysWithoutStage')],
  [['stage'], live('measureStage')],
];

const wanted = (name) => only.some((start) => name.startsWith(start));
const chosen = BENCHMARKS.filter(([names]) =>
  names.some((name) => wanted(name) || only.some((start) => start.startsWith(name))),
);
const figures = [];
for (const [names, measure] of chosen) {
  try {
    figures.push(...(await measure()).filter(({ name }) => wanted(name)));
  } catch (error) {
    console.error(`${names.join(', ')} could not be measured:`, error);
    process.exitCode = 1;
  }
}
rmSync(scratch, { recursive: true, force: true });

if (figures.length === 0 && !process.exitCode) {
  const known = BENCHMARKS.flatMap(([names]) => names).join(', ');
  console.error(`No figure's name begins with ${only.join(' or ')}. They begin with ${known}.`);
  process.exitCode = 1;
} else if (options.json) output.log(JSON.stringify(figures, null, 2));
else output.table(Object.fromEntries(figures.map(({ name, ...columns }) => [name, columns])));
