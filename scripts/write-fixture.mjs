/** `npm run fixture`: keeps what this release stores in tests/releases/fixtures/VERSION, for every later one to open. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { alias } from './alias.mjs';
import { prepare } from './prepare.mjs';

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const { version } = JSON.parse(readFileSync(at('package.json'), 'utf8'));

prepare();
const { module } = await runnerImport(at('tests/releases/write-fixture.ts'), { resolve: { alias } });
await module.writeFixture(at(`tests/releases/fixtures/${version}`));
console.log(`Wrote tests/releases/fixtures/${version}`);
