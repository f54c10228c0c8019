import type { Composer } from '../evaluate/composer';
import { frameAt } from '../time/rate';
import { timecodeAt } from '../time/song-time';
import { cutList, findRig } from './cut-list';
import type { ListedCut } from './gallery';
import { galleryOf } from './gallery-of';

/** The active camera take, muted or not, with its own cameras, and the cuts of nested songs in its gaps. */
export function listedCuts(world: Composer): ListedCut[] {
  const { song } = world;
  const rig = findRig(world);
  if (!rig) return [];
  const own = rig.object.take ? cutList(world, rig, rig.object.take) : [];
  const playing = galleryOf(rig, world).cuts();
  return (playing.length > own.length ? playing : own).map(({ section, standsInFor, ...cut }) => ({
    ...cut,
    ...standsInFor,
    notes: section.notes ?? '',
    in: frameAt(section.start, song.rate),
    // A song may end within a frame, which then belongs to the last shot.
    out: frameAt(section.end - 1, song.rate) + 1,
    timecode: timecodeAt(song, section.start),
    transition: frameAt(Math.min(section.dissolve ?? 0, section.end - section.start), song.rate),
    id: section.id,
  }));
}
