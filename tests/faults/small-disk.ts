import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { tempFolder } from '../support/host';

const BYTES = 2 ** 20;
const mounted: string[] = [];
const mountArgs = (folder: string) => ['-t', 'tmpfs', '-o', `size=${BYTES}`, 'sequoia-test', folder];

function tryMounting(): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'sequoia-disk-'));
  const works = process.platform === 'linux' && spawnSync('mount', mountArgs(folder)).status === 0;
  if (works) execFileSync('umount', [folder]);
  else
    console.warn('The tests of full and read-only disks are skipped: they need Linux, and leave to mount.');
  rmdirSync(folder);
  return works;
}

export const CAN_MOUNT = tryMounting();

/** Copies a show to a real file system of 1 MB; with `homeToo`, its home folder is there as well. */
export function onSmallDisk(files, homeToo = false) {
  const root = tempFolder();
  execFileSync('mount', mountArgs(root));
  mounted.push(root);
  const folder = join(root, 'shows');
  cpSync(files.folder, folder, { recursive: true });
  const home = homeToo ? join(root, 'home') : files.home;
  mkdirSync(home, { recursive: true });
  const filler = join(root, 'filler');
  const remount = (mode) => void execFileSync('mount', ['-o', `remount,${mode}`, root]);
  return {
    home,
    folder,
    show: join(folder, basename(files.show)),
    fill() {
      try {
        writeFileSync(filler, Buffer.alloc(BYTES + 1), { flag: 'a' });
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    makeRoom: () => rmSync(filler),
    protect: () => remount('ro'),
    unprotect: () => remount('rw'),
  };
}

/** Call before `cleanUp`. A host that still has a file open keeps its disk until it ends. */
export function unmountAll() {
  for (const root of mounted.splice(0)) execFileSync('umount', ['--lazy', root]);
}
