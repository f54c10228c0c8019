import type { KnipConfig } from 'knip';

export default {
  entry: [
    // What plugin authors import, and what the host loads by a manifest.
    'sdk/src/{index,*/index}.ts',
    'plugins/*/src/{main,view,device}.{ts,tsx}',
    'templates/*/src/{main,view,device,*.test}.ts',
    'examples/*/src/{main,view,device,*.test}.{ts,tsx}',
    // What scripts/build.mjs and bench/run.mjs bundle.
    'electron/cli/{bin,keep-bytecode,main}.ts',
    'electron/shell/{main,offscreen-main,preload,host-process}.ts',
    'electron/host/**/*-worker.ts',
    'electron/host/plugins/precompile.ts',
    'renderer/src/{main.tsx,crew/main.ts,render/main.ts}',
    'bench/{blocking,engine/index,live/index,*-page}.ts',
    // What the benchmarks run as processes of their own.
    'bench/live/*.mjs',
    // What scripts/write-fixture.mjs runs.
    'tests/releases/write-fixture.ts',
    // Tests hand these to a compiler.
    'sdk/src/plugin/misuse.fixture.ts',
    'tests/browser/offline-sound.fixture.ts',
  ],
  ignore: ['tests/releases/fixtures/**'],
  playwright: { config: ['playwright.config.ts', 'tests/desktop/playwright.config.ts'] },
  compilers: {
    css: (text: string) =>
      [...text.matchAll(/(?:@import\s+|url\()["']([^"':]+)["']/g)]
        .map(([, path]) => `import '${path}';`)
        .join('\n'),
  },
  ignoreBinaries: [
    'apt-get',
    'blender',
    'ffmpeg',
    'ffprobe',
    'gcc',
    'ip',
    'ola_patch',
    'mount',
    'oscsend',
    'sequoia',
    'ss',
    'umount',
    'unshare',
  ],
} satisfies KnipConfig;
