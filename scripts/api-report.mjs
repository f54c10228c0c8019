/**
 * `npm run api`: writes the API report afresh, after a deliberate change to the SDK's public surface, and adds what is
 * new to the names that are promised. It takes none of those away.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiNames, apiReport } from './api-surface.mjs';
import { sdkDeclarations } from './declarations.mjs';
import { root } from './prepare.mjs';

const declarations = await sdkDeclarations();
writeFileSync(join(root, 'sdk/api-report.txt'), apiReport(declarations));

const promised = join(root, 'tests/host/promised/sdk.txt');
const names = new Set([...readFileSync(promised, 'utf8').split(/\r?\n/), ...apiNames(declarations)]);
writeFileSync(promised, `${[...names].filter(Boolean).sort().join('\n')}\n`);
