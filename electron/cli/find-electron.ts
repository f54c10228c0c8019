import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { warn } from './output';

/** A slow download may take as long as it needs. One that stands still this long is given up. */
const STALL_SECONDS = 15;

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const executable = EXECUTABLES[process.platform] ?? 'electron';

function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    return names.reduce((sum, name) => {
      const stats = statSync(join(folder, name));
      return sum + (stats.isFile() ? stats.size : 0);
    }, 0);
  } catch {
    return 0;
  }
}

/** Runs the package's own installer. That has no time limit, so the folders it writes to are watched. */
async function fetchBinary(electronPackage: string): Promise<void> {
  const temp = mkdtempSync(join(tmpdir(), 'sequoia-electron-'));
  const installer = spawn(process.execPath, [join(electronPackage, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: temp, TEMP: temp, TMP: temp },
  });
  const written = (): number => bytesIn(temp) + bytesIn(join(electronPackage, 'dist'));
  let bytes = written();
  let stalled = 0;
  let announced = false;
  const watch = setInterval(() => {
    const before = bytes;
    bytes = written();
    stalled = bytes === before ? stalled + 1 : 0;
    if (stalled >= STALL_SECONDS) installer.kill('SIGKILL');
    if (stalled === 0 && !announced) warn('Downloading Electron, this once…');
    announced ||= stalled === 0;
  }, 1000);
  try {
    await once(installer, 'exit');
  } finally {
    clearInterval(watch);
    rmSync(temp, { recursive: true, force: true, maxRetries: 3 });
  }
}

function findPackage(): string {
  try {
    return dirname(createRequire(__filename).resolve('electron/package.json'));
  } catch {
    throw new Error("Electron isn't installed");
  }
}

/** Electron's executable, fetched if need be. Throws the reason if it can't be had. */
export async function findElectron(): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) return join(override, executable);
  const folder = findPackage();
  const path = join(folder, 'dist', executable);
  // The installer writes path.txt last, so an interrupted unpacking doesn't count.
  const marker = join(folder, 'path.txt');
  const isThere = (): boolean =>
    existsSync(path) && existsSync(marker) && readFileSync(marker, 'utf8') === executable;
  if (!isThere()) await fetchBinary(folder);
  if (!isThere()) throw new Error("Electron couldn't be downloaded");
  return path;
}
