import { join } from 'node:path';
import { app } from 'electron';

/** The shell always runs as a bundle in `dist`, beside the files below. */
const dist = __dirname;

const esbuildPackage = join(
  process.resourcesPath,
  'app.asar.unpacked/node_modules/@esbuild',
  `${process.platform}-${process.arch}`,
);

export const shellFiles = {
  preload: join(dist, 'preload.cjs'),
  host: join(dist, 'host.cjs'),
  icon: join(dist, 'icon.png'),
  /** The compiler is a program, and can't be run from the app's archive. */
  esbuild: app.isPackaged
    ? join(esbuildPackage, process.platform === 'win32' ? 'esbuild.exe' : 'bin/esbuild')
    : undefined,
};
