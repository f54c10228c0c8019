/** Builds the app into dist: the Node side with esbuild, the window with Vite. */
import { chmodSync, copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { alias } from './alias.mjs';
import { fingerprints, install, root, runNode, stampFile } from './prepare.mjs';

install();
const { build: esbuild } = await import('esbuild');
const { build: vite } = await import('vite');
const { buildSdk } = await import('./build-sdk.mjs');
const { Notices } = await import('./notices.mjs');

// Taken first, so that a file saved during the build makes it stale.
const stamp = fingerprints();
rmSync(stampFile, { force: true });
// V8 tells only by its length whether bytecode is of another source.
rmSync(join(root, 'dist/commands.bytecode'), { force: true });
const notices = new Notices();

// CommonJS for Node 18 and Chrome 114: the oldest Electron that the desktop test runs on.
const node = {
  absWorkingDir: root,
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  format: 'cjs',
  target: 'node18',
  external: ['esbuild', 'electron', 'bufferutil', 'utf-8-validate'],
  // Its main entry is a UMD file, whose requires esbuild can't follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
  logLevel: 'warning',
  plugins: [notices.esbuildPlugin()],
};

const workers = readdirSync(join(root, 'electron/host'), { recursive: true }).filter((file) =>
  file.endsWith('-worker.ts'),
);

await Promise.all([
  buildSdk(),
  esbuild({ ...node, entryPoints: { cli: 'electron/cli/bin.ts' }, banner: { js: '#!/usr/bin/env node' } }),
  esbuild({
    ...node,
    entryPoints: {
      three: 'three',
      commands: 'electron/cli/main.ts',
      'keep-bytecode': 'electron/cli/keep-bytecode.ts',
      shell: 'electron/shell/main.ts',
      offscreen: 'electron/shell/offscreen-main.ts',
      preload: 'electron/shell/preload.ts',
      host: 'electron/shell/host-process.ts',
      precompile: 'electron/host/plugins/precompile.ts',
      ...Object.fromEntries(workers.map((file) => [basename(file, '.ts'), join('electron/host', file)])),
    },
  }),
  vite({
    configFile: false,
    root: join(root, 'renderer'),
    resolve: { alias },
    logLevel: 'warn',
    plugins: [notices.vitePlugin()],
    worker: { plugins: () => [notices.vitePlugin()] },
    build: {
      outDir: join(root, 'dist/renderer'),
      emptyOutDir: true,
      target: 'chrome114',
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 6000,
      rolldownOptions: {
        input: ['index', 'offscreen'].map((page) => join(root, `renderer/${page}.html`)),
        checks: { bundlerTimings: false },
      },
    },
  }),
  vite({
    configFile: false,
    root: join(root, 'renderer'),
    base: '/crew/',
    resolve: { alias },
    logLevel: 'warn',
    plugins: [notices.vitePlugin()],
    build: {
      outDir: join(root, 'dist/crew'),
      emptyOutDir: true,
      target: ['chrome66', 'safari12', 'firefox67'],
      assetsInlineLimit: 0,
      modulePreload: false,
      rolldownOptions: {
        input: join(root, 'renderer/crew.html'),
        checks: { bundlerTimings: false },
        // Phones get the few functions of the SDK that the page calls, and not its schemas or libraries.
        treeshake: { moduleSideEffects: (id) => /\.(html|css)$|[\\/]crew[\\/]main\.ts$/.test(id) },
      },
    },
  }),
]);
runNode('Compiling the plugins', 'dist/precompile.cjs');
rmSync(join(root, 'dist/precompile.cjs'));
runNode('Compiling the command line', 'dist/keep-bytecode.cjs');
rmSync(join(root, 'dist/keep-bytecode.cjs'));
chmodSync(join(root, 'dist/cli.cjs'), 0o755);
copyFileSync(join(root, 'electron/shell/icon.png'), join(root, 'dist/icon.png'));
notices.write();
writeFileSync(stampFile, stamp);
