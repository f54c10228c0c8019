import { copyFileSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import type { Registry } from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { withFile } from '../file-errors';
import type { Home } from '../home';
import { Backups } from './backups';
import { hashOf, journalPath, readJournal } from './journal';
import { freePath } from './media-paths';
import { SHOW_EXTENSION } from './show-text';

/** Copies a show's latest backup with its unsaved edits, beside the show so that its media are found. Returns where. */
export function recoveredCopy(home: Home, path: string, registry: Registry): string {
  const backups = new Backups(home, path);
  const backup = backups.latest(registry);
  if (!backup) throw new Refusal(`${path} has no backup that opens`);
  const { dir, name } = parse(path);
  const copy = freePath(join(dir, `${name} (recovered)${SHOW_EXTENSION}`));
  withFile(copy, () => {
    const bytes = readFileSync(backup.path);
    const journal = readJournal(path, hashOf(bytes), backups.spareJournal);
    if (journal?.fits) copyFileSync(journal.path, journalPath(copy));
    writeFileAtomic.sync(copy, bytes);
  });
  return copy;
}
