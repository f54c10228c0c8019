import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import type { Registry } from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { causeOf } from '../file-errors';
import type { Log } from '../log';
import { type Backups, UNSAVED } from './backups';
import { hashOf, journalPath, readJournalAt } from './journal';
import { type ReadShow, readShow } from './read-show';
import { showToText } from './show-text';

/** A journal follows the last save, which only copies of unsaved work come after. */
const BACKUPS_TRIED = 4;

/** Applies a journal to the backup of the file that it was made for, if there is one. Returns where the result is. */
function replayOnBackup(journal: string, backups: Backups, registry: Registry): string | undefined {
  for (const backup of backups.list().slice(0, BACKUPS_TRIED)) {
    if (!readJournalAt(journal, hashOf(readFileSync(backup)))?.edits.length) continue;
    const copy = backups.newPath(UNSAVED);
    writeFileAtomic.sync(copy, showToText(readShow(backup, registry, journal).show));
    return copy;
  }
  return undefined;
}

/** Opening a show replaces its journals, so whatever in them it lacks is first put among the backups. */
export function keepUnusedJournals(
  showPath: string,
  read: ReadShow,
  backups: Backups,
  { log, readWith }: { log: Log; readWith(): Registry },
): void {
  for (const path of [journalPath(showPath), backups.spareJournal].filter((one) => existsSync(one))) {
    const used = path === read.journal?.path;
    try {
      const fault = (used ? read.journal : readJournalAt(path, read.hash))?.fault;
      if (used && !fault) continue;
      const kept = backups.newPath(path === backups.spareJournal ? '.spare.journal' : '.journal');
      copyFileSync(path, kept);
      if (fault === 'foreign' && replayOnBackup(path, backups, readWith())) {
        log.write(
          'error',
          `Another program changed ${showPath} while it had unsaved edits. They are kept under Restore a version`,
        );
      } else if (fault) {
        const why = fault === 'foreign' ? 'belongs to another version of the file' : 'is partly damaged';
        log.write('error', `The journal of unsaved edits ${why}. It is kept as ${kept}`);
      }
    } catch (error) {
      log.write('error', `No backup could be made: ${causeOf(error)}`);
    }
  }
}
