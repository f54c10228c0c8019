import { applyPatches, type Patch } from 'immer';
import { carryIndex } from './section-index';
import type { Id, Show, Track } from './show';

/** The sections that an edit added to one track, removed from it, or changed in it. */
export interface SectionChange {
  /** From the show to the track. */
  path: Patch['path'];
  before: Track;
  after: Track;
  ids: Id[];
}

/** The path to the track, if a patch is of one section or of something in it. */
function trackPath({ path }: Patch): Patch['path'] | undefined {
  const length = path[4] === 'takes' ? 8 : 6;
  const fits = path[0] === 'songs' && path[2] === 'bindings' && path[length - 2] === 'tracks';
  return fits && path[length] === 'sections' && path.length > length + 1 ? path.slice(0, length) : undefined;
}

const trackAt = (show: Show, path: Patch['path']): Track =>
  path.reduce<unknown>((part, key) => (part as Record<string, unknown>)[key], show) as Track;

/** What the patches between two shows did, if they touch nothing but sections. Most edits are such, and cheap. */
export function sectionChanges(
  before: Show,
  after: Show,
  patches: readonly Patch[],
): SectionChange[] | undefined {
  const tracks = new Map<string, { path: Patch['path']; ids: Set<Id> }>();
  for (const patch of patches) {
    const path = trackPath(patch);
    if (!path) return undefined;
    const key = path.join();
    const track = tracks.get(key) ?? { path, ids: new Set() };
    track.ids.add(String(patch.path[path.length + 1]));
    tracks.set(key, track);
  }
  return [...tracks.values()].map(({ path, ids }) => ({
    path,
    before: trackAt(before, path),
    after: trackAt(after, path),
    ids: [...ids],
  }));
}

/** Spares the changed tracks from being indexed anew. Their sections must be valid. */
export function carryIndexes(changes: readonly SectionChange[] = []): void {
  for (const { before, after, ids } of changes) carryIndex(before, after, ids);
}

/** A show after an edit that has been checked, with its indexes carried over. */
export function patchedShow(show: Show, patches: readonly Patch[]): Show {
  const after = applyPatches(show, patches);
  carryIndexes(sectionChanges(show, after, patches));
  return after;
}
