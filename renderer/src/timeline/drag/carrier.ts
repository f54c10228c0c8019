import { type Id, type Section, sectionIndex, type Track } from '@sequoia/sdk';
import type { Placement, Preview } from '../draw/scene';

/** The selected sections of one track, where they are now. */
export interface Lifted {
  track: Track;
  placements: Placement[];
}

/** Frozen, so that it is indexed once. */
const withSections = (track: Track, sections: readonly Section[]): Track => ({
  ...track,
  sections: Object.freeze(Object.fromEntries(sections.map((one) => [one.id, one]))),
});

/** The tracks with the sections, or copies of them, already on `target` but not yet moved in time. */
function standIns(lanes: readonly Lifted[], target: Track | undefined, copy: boolean): Lifted[] {
  return lanes.flatMap(({ track, placements }) => {
    const { sections } = sectionIndex(track);
    const own = new Set(placements.map(({ i }) => sections[i] as Section));
    const guests = new Set([...own].map((one) => (copy ? { ...one, id: `${one.id} copy` } : one)));
    const to = target ?? track;
    const host = withSections(to, [...sectionIndex(to).sections, ...guests]);
    const placed = sectionIndex(host).sections.flatMap((one, i) =>
      guests.has(one) ? { i, start: one.start, end: one.end } : [],
    );
    const left = copy
      ? []
      : [
          withSections(
            track,
            sections.filter((one) => !own.has(one)),
          ),
        ];
    return [{ track: host, placements: placed }, ...left.map((one) => ({ track: one, placements: [] }))];
  });
}

/** Previews sections that are copied, or moved to another track. */
export function carrier(
  lanes: readonly Lifted[],
): (target: Track | undefined, copy: boolean, by: number) => Preview['tracks'] {
  let last: { target: Id | undefined; copy: boolean; tracks: Lifted[] } | undefined;
  return (target, copy, by) => {
    if (!last || last.target !== target?.id || last.copy !== copy)
      last = { target: target?.id, copy, tracks: standIns(lanes, target, copy) };
    return new Map(
      last.tracks.map(({ track, placements }) => [
        track.id,
        {
          track,
          placements: placements.map(({ i, start, end }) => ({ i, start: start + by, end: end + by })),
        },
      ]),
    );
  };
}
