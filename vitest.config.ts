import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.mjs';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{sdk,plugins,electron,renderer,tests,examples}/**/*.test.ts'],
    // The host tests spend much of their time waiting for a process, so even two cores have room for two.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
