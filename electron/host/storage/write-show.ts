import { copyFileSync, existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal, type Show } from '@sequoia/sdk';
import { pluginCalls } from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { withFile } from '../file-errors';
import type { Home } from '../home';
import { keptStarter } from '../plugins/kept-starter';
import type { Plugins } from '../plugins/plugins';
import { starterNamed } from '../plugins/starters';
import { Backups } from './backups';
import { upgradeShow } from './check-show';
import { journalPath } from './journal';
import { refuseIfOpen } from './lock';
import { freePath, mediaFolder, mediaPath } from './media-paths';
import { showToText } from './show-text';

/** A demo's music is synthesised. */
const STARTER_PATIENCE_MS = 60_000;

export interface Destination {
  path: string;
  /** A file that is replaced is first copied to the backups. */
  overwrite: boolean;
  home: Home;
}

/** Makes sure a new show may go to a path, and returns that path with its folder's links resolved. */
export function claimPath({ path, overwrite, home }: Destination): string {
  return withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    const taken = existsSync(path);
    const real = taken
      ? realpathSync(path)
      : join(realpathSync(dirname(path)), path.slice(dirname(path).length));
    const backups = new Backups(home, real);
    if (taken) {
      if (!overwrite) throw new Refusal('it already exists');
      refuseIfOpen(real);
      copyFileSync(real, backups.newPath('.replaced'));
    }
    if (existsSync(backups.spareJournal)) renameSync(backups.spareJournal, backups.newPath('.journal'));
    return real;
  });
}

/** Writes a show to a path from `claimPath`. */
export function writeShow(path: string, show: Show): void {
  withFile(path, () => {
    writeFileAtomic.sync(path, showToText(show));
    rmSync(journalPath(path), { force: true });
  });
}

/** Writes one of the plugins' starters, with its media in a folder beside it. Returns the show's path. */
export function writeStarter(plugins: Plugins, starter: string, to: Destination, name?: string): string {
  const { registry } = plugins;
  const found = starterNamed(plugins, starter);
  const path = claimPath(to);
  const created =
    keptStarter(plugins, starter) ?? pluginCalls.patiently(STARTER_PATIENCE_MS, () => found.create());
  const show = structuredClone({ ...created.show, name: name ?? created.show.name });
  upgradeShow(show, registry);
  for (const media of show.media) {
    const bytes = created.files?.[media.id];
    if (!bytes) continue;
    const wanted = join(mediaFolder(path), media.path);
    const file = existsSync(wanted) && readFileSync(wanted).equals(bytes) ? wanted : freePath(wanted);
    withFile(file, () => {
      mkdirSync(dirname(file), { recursive: true });
      writeFileAtomic.sync(file, Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    });
    media.path = mediaPath(path, file);
  }
  writeShow(path, show);
  return path;
}
