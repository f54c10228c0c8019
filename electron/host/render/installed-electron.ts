import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const executable = EXECUTABLES[process.platform] ?? 'electron';

/** The folder of the npm package, which may not have fetched its program yet. */
export function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(__filename).resolve('electron/package.json'));
  } catch {
    return undefined;
  }
}

/** Electron's executable, if it is there without a download. */
export function installedElectron(): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return join(override, executable);
  const folder = electronPackage();
  if (!folder) return undefined;
  const path = join(folder, 'dist', executable);
  // The installer writes path.txt last, so an interrupted unpacking doesn't count.
  const marker = join(folder, 'path.txt');
  return existsSync(path) && existsSync(marker) && readFileSync(marker, 'utf8') === executable
    ? path
    : undefined;
}
