/** `npm run api`: writes the API report afresh, after a deliberate change to the SDK's public surface. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { apiReport } from './api-surface.mjs';
import { sdkDeclarations } from './declarations.mjs';
import { root } from './prepare.mjs';

writeFileSync(join(root, 'sdk/api-report.txt'), apiReport(await sdkDeclarations()));
