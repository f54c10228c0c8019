import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { electronPackage, installedElectron } from '../host/render/installed-electron';
import { warn } from './output';

/** A slow download may take as long as it needs. One that stands still this long is given up. */
const STALL_SECONDS = 15;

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
async function fetchBinary(folder: string): Promise<void> {
  const temp = mkdtempSync(join(tmpdir(), 'sequoia-electron-'));
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    stdio: 'ignore',
    env: { ...process.env, TMPDIR: temp, TEMP: temp, TMP: temp },
  });
  const written = (): number => bytesIn(temp) + bytesIn(join(folder, 'dist'));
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

/** Electron's executable, fetched if need be. Throws the reason if it can't be had. */
export async function findElectron(): Promise<string> {
  if (!installedElectron()) {
    const folder = electronPackage();
    if (!folder) throw new Error("Electron isn't installed");
    await fetchBinary(folder);
  }
  const path = installedElectron();
  if (!path) throw new Error("Electron couldn't be downloaded");
  return path;
}
