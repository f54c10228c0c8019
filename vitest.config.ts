import { defineConfig } from 'vitest/config';
import { alias } from './scripts/alias.mjs';

/** These wait out time limits, kill processes or run the compiler, and would take `npm test` past five minutes. */
const LONG = [
  'tests/host/{authoring,cameras,capture,chase,cli,containment,crash,designer,devices,edit-properties,exchange,plugins,preflight,readings,reload,rewind,sequences,shared-extensions,show-mode,tutorial,viewers,vmc}.test.ts',
];

/** These need the programs that `.ci/run` installs, and a machine with loopback alone. */
const PEERS = 'tests/peers/*.test.ts';

/** At their full length, unless `SEQUOIA_RUN` is `short`. */
const FAULTS = 'tests/faults/*.test.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    // The host tests spend much of their time waiting for a process, so even two cores have room for two.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['{sdk,plugins,electron,renderer,tests,examples}/**/*.test.ts'],
          exclude: [...LONG, PEERS, FAULTS],
        },
      },
      { extends: true, test: { name: 'long', include: LONG } },
      { extends: true, test: { name: 'peers', include: [PEERS] } },
      { extends: true, test: { name: 'faults', include: [FAULTS] } },
    ],
  },
});
