import { MAX_EVAL_COUNT, type Section, sectionIndex, ticks } from '@sequoia/sdk';
import { SectionIndex } from '@sequoia/sdk/internal';
import type { Layer } from './layers';
import type { Scene } from './scene';

/** A layer's sections with a drag applied to them, so that their weights can be drawn as they would be. */
export interface Arrangement {
  index: SectionIndex;
  /** How many are evaluated at once. */
  limit: number;
  /** From a position in `index` to the same section's in the track's own. */
  original(i: number): number;
}

/** In pixels of width for each section. With more on screen, a drag shows no fades and calls no painter. */
const DENSEST = 4;

/** In a drag it has only what is on screen. The dragged tracks share one allowance, but for those that are `painted`. */
export function arrange(
  { world, view, preview }: Scene,
  { track, placements }: Layer,
  painted = false,
): Arrangement {
  const index = sectionIndex(track);
  const limit = world.registry.tracks.get(track.type)?.maxEvalCount ?? MAX_EVAL_COUNT;
  if (placements.length === 0) return { index, limit, original: (i) => i };
  const places = new Map<Section, number>();
  const shown = index.lastStarted(view.end) - index.lastStarted(view.start);
  if (shown * (painted ? 1 : (preview.tracks?.size ?? 1)) < view.width / DENSEST) {
    const lifted = new Set(placements.map(({ i }) => i));
    for (const i of index.touching(view.start, view.end))
      if (!lifted.has(i)) places.set(index.sections[i] as Section, i);
    for (const { i, start, end, slipped = 0, eases } of placements) {
      const section = index.sections[i] as Section;
      if (end <= view.start || start > view.end) continue;
      const offset = ticks((section.offset ?? 0) + slipped);
      places.set({ ...section, ...eases, start: ticks(start), end: ticks(end), offset }, i);
    }
  }
  const arranged = new SectionIndex([...places.keys()]);
  return { index: arranged, limit, original: (i) => places.get(arranged.sections[i] as Section) as number };
}
