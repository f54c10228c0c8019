import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.mjs';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{sdk,plugins,electron,renderer,tests}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
