import { readFileSync, statSync } from 'node:fs';
import { Refusal, type Show } from '@sequoia/sdk';
import { closeRecordings, type Registry } from '@sequoia/sdk/internal';
import { applyPatches, enablePatches, freeze } from 'immer';
import { causeOf, refuseUnlessFile } from '../file-errors';
import { upgradeShow } from './check-show';
import { hashOf, type Replay, readJournal } from './journal';
import { asDamage, showFromBytes } from './show-text';

enablePatches();

const MAX_SHOW_MEGABYTES = 500;

/** The file itself is at fault, so a backup may help. */
export class UnreadableShow extends Refusal {}

export interface ReadShow {
  show: Show;
  /** Of the file as it was read. */
  hash: string;
  /** The show is not what the file alone holds: it was migrated, or has edits from the journal. */
  differs: boolean;
  journal: Replay | undefined;
  /** The takes that were being recorded, and have been closed. */
  interrupted: string[];
}

/** A host may replace the file and its journal between the two reads, so a mismatch is tried again. */
function readBoth(
  path: string,
  spare?: string,
): { bytes: Buffer; hash: string; journal: Replay | undefined } {
  const found = statSync(path);
  refuseUnlessFile(found);
  if (found.size > MAX_SHOW_MEGABYTES * 1e6) {
    throw new Refusal(`it is larger than a show can be (${MAX_SHOW_MEGABYTES} MB)`);
  }
  for (;;) {
    const before = statSync(path);
    const bytes = readFileSync(path);
    const hash = hashOf(bytes);
    const journal = readJournal(path, hash, spare);
    const after = statSync(path);
    if (after.ino === before.ino && after.mtimeMs === before.mtimeMs) return { bytes, hash, journal };
  }
}

/** Applies as many of the journal's edits as fit, and marks the journal as damaged if that isn't all. */
function replay(show: Show, journal: Replay): Show {
  let result = show;
  try {
    for (const patches of journal.edits) result = applyPatches(result, patches);
  } catch {
    journal.fault = 'damaged';
  }
  // immer freezes what it touches, and upgrading works in place.
  return structuredClone(result);
}

/** Checks and upgrades a show in place, and closes the takes that were being recorded. */
function settle(
  show: Show,
  registry: Registry,
  reached = 0,
): Pick<ReadShow, 'show' | 'differs' | 'interrupted'> {
  return asDamage(() => {
    const upgraded = upgradeShow(show, registry);
    const takes = show.songs.flatMap((song) => song.bindings.flatMap((binding) => binding.takes));
    const interrupted = takes.filter((take) => take.recording).map((take) => take.name);
    for (const song of show.songs) closeRecordings(song, reached);
    return { show: freeze(show, true), differs: upgraded || interrupted.length > 0, interrupted };
  });
}

/** Reads a show with the edits in its journal. It changes no file, and works while a host has the show open. */
export function readShow(path: string, registry: Registry, spareJournal?: string): ReadShow {
  try {
    const { bytes, hash, journal } = readBoth(path, spareJournal);
    if (journal?.edits.length) {
      const edited = replay(showFromBytes(bytes), journal);
      try {
        return { ...settle(edited, registry, journal.reached), differs: true, hash, journal };
      } catch {
        // A bad journal must not lock the user out of a good file.
        journal.fault = 'damaged';
      }
    }
    return { ...settle(showFromBytes(bytes), registry, journal?.reached), hash, journal };
  } catch (error) {
    throw new UnreadableShow(`${path}: ${causeOf(error)}`);
  }
}
