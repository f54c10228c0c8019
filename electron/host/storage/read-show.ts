import { readFileSync, statSync } from 'node:fs';
import { Refusal, type Registry, type Show } from '@sequoia/sdk';
import { closeRecordings } from '@sequoia/sdk/internal';
import { applyPatches, enablePatches, freeze } from 'immer';
import { causeOf } from '../file-errors';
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
function readBoth(path: string): { bytes: Buffer; hash: string; journal: Replay | undefined } {
  if (statSync(path).size > MAX_SHOW_MEGABYTES * 1e6) {
    throw new Refusal(`it is larger than a show can be (${MAX_SHOW_MEGABYTES} MB)`);
  }
  for (;;) {
    const before = statSync(path);
    const bytes = readFileSync(path);
    const hash = hashOf(bytes);
    const journal = readJournal(path, hash);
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
  // immer's results are frozen, and upgrading works in place.
  return result === show ? show : structuredClone(result);
}

/** Reads a show with the edits in its journal. It changes no file, and works while a host has the show open. */
export function readShow(path: string, registry: Registry): ReadShow {
  try {
    const { bytes, hash, journal } = readBoth(path);
    const saved = showFromBytes(bytes);
    const show = journal ? replay(saved, journal) : saved;
    return asDamage(() => {
      const upgraded = upgradeShow(show, registry);
      const takes = show.songs.flatMap((song) => song.bindings.flatMap((binding) => binding.takes));
      const interrupted = takes.filter((take) => take.recording).map((take) => take.name);
      for (const song of show.songs) closeRecordings(song, journal?.reached ?? 0);
      const differs = upgraded || show !== saved || interrupted.length > 0;
      return { show: freeze(show, true), hash, differs, journal, interrupted };
    });
  } catch (error) {
    throw new UnreadableShow(`${path}: ${causeOf(error)}`);
  }
}
