import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** The `paths` of tsconfig.json, for Vite and Vitest: those skip test files, which tsconfig excludes. */
export const alias = [
  { find: /^@sequoia\/sdk$/, replacement: join(root, 'sdk/src/index.ts') },
  { find: /^@sequoia\/sdk\/(view|device|testing)$/, replacement: join(root, 'sdk/src/$1/index.ts') },
  { find: /^@sequoia\/sdk\/internal$/, replacement: join(root, 'sdk/src/internal.ts') },
  { find: /^@sequoia\/plugin-(.+)$/, replacement: join(root, 'plugins/$1/src/main.ts') },
];
