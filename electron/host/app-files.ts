import { dirname, extname, join } from 'node:path';

/** The host always runs as a bundle in `dist`, beside the files below. */
const dist = __dirname;
const root = dirname(dist);

export const appFiles = {
  renderer: join(dist, 'renderer'),
  crew: join(dist, 'crew'),
  /** In a bundle of its own, because it takes long to read, and few entries outside a window want it. */
  three: join(dist, 'three.cjs'),
  /** Makes Electron an offscreen page and nothing more. */
  offscreenShell: join(dist, 'offscreen.cjs'),
  /** The bundle of a `NAME-worker.ts` of the host's. */
  worker: (name: string): string => join(dist, `${name}-worker.cjs`),
  /** The built-in plugins' entries, as they compiled when the app was built. */
  precompiled: join(dist, 'precompiled'),
  /** The show of a first run and its media, as they were made when the app was built. */
  starter: join(dist, 'starter'),
  /** A packaged app keeps these outside its archive, where the compiler can read them. */
  builtInPlugins: join(extname(root) === '.asar' ? dirname(root) : root, 'plugins'),
};
