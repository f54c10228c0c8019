import {
  type Id,
  Refusal,
  type Section,
  type Sequence,
  sectionIndex,
  snapToFrame,
  type Ticks,
  type Track,
  ticks,
} from '@sequoia/sdk';
import { allTracks, byStart, type Composer, cutTrack, findRig } from '@sequoia/sdk/internal';

/** The song as it stands, and a draft of it. */
export interface Editing {
  world: Composer;
  song: Sequence;
}

/** A track in the draft, with what an edit has to know about it. */
export interface Lane {
  song: Sequence;
  track: Track;
  /** Its sections are cuts: they stay on frames, and meet. */
  gapless: boolean;
  /** The other gapless tracks of its take, whose changes keep step with its cuts. */
  linked: Lane[];
}

export interface Picked extends Lane {
  /** As they were before the edit, in time order. There is at least one. */
  sections: [Section, ...Section[]];
}

export function laneOf({ world, song }: Editing, track: Track): Lane {
  const plain = (one: Track): Lane => ({
    song,
    track: one,
    gapless: world.registry.tracks.get(one.type)?.gapless === true,
    linked: [],
  });
  const isCuts = [...world.registry.switchers.values()].some((switcher) => switcher.track.id === track.type);
  const take = isCuts
    ? song.bindings.flatMap((binding) => binding.takes).find((one) => one.tracks.includes(track))
    : undefined;
  const linked = take?.tracks.filter((one) => one !== track && !one.locked).map(plain) ?? [];
  return { ...plain(track), linked: linked.filter((lane) => lane.gapless) };
}

/** A time as the lane keeps it. */
export function onLane({ gapless, song }: Lane, time: number): Ticks {
  return gapless && time !== song.length ? snapToFrame(time, song.rate) : ticks(time);
}

export function playheadOf(world: Composer): Ticks {
  return snapToFrame(world.time, world.song.rate);
}

/** The active camera take's cuts, as they stand. */
export function activeCuts(world: Composer): Track {
  const rig = findRig(world);
  const track = rig && cutTrack(rig, rig.object.take);
  if (!track) throw new Refusal('There is no take to edit; press R to record one');
  return track;
}

/** The named sections by track; or, with none named, the camera take's shot at the playhead. */
export function pick(editing: Editing, given: readonly Id[] | undefined): Picked[] {
  const { world, song } = editing;
  const current = given?.length
    ? undefined
    : sectionIndex(activeCuts(world)).at(Math.min(playheadOf(world), song.length - 1));
  if (!given?.length && !current) throw new Refusal('There is no shot at the playhead');
  const wanted = new Set(current ? [current.id] : given);
  const picked: Picked[] = [];
  for (const [b, binding] of world.song.bindings.entries()) {
    if (wanted.size === 0) break;
    for (const [t, { sections }] of allTracks(binding).entries()) {
      const found: Section[] = [];
      for (const id of wanted) if (Object.hasOwn(sections, id)) found.push(sections[id] as Section);
      if (found.length === 0) continue;
      // Only now, since whatever is read of a draft gets a proxy.
      const owner = song.bindings[b];
      const draft = owner && allTracks(owner)[t];
      if (!draft) continue;
      for (const { id } of found) wanted.delete(id);
      picked.push({ ...laneOf(editing, draft), sections: found.sort(byStart) as Picked['sections'] });
    }
  }
  const [unknown] = wanted;
  if (unknown !== undefined) throw new Refusal(`There is no section "${unknown}" in this song`);
  return picked;
}

/** The section as it is in the draft now, as a plain value. */
export function latest({ track }: Lane, section: Section): Section {
  return { ...(track.sections[section.id] ?? section) };
}

/** Stores a section, unless it would have no length or lie outside the song. */
export function put({ track, song, gapless }: Lane, section: Section): void {
  if (section.end <= section.start) throw new Refusal('That would leave a section with no length');
  if (section.start < 0) throw new Refusal('That would put a section before the start of the song');
  if (section.start >= song.length || (gapless && section.end > song.length)) {
    throw new Refusal('That would put a section after the end of the song');
  }
  const { offset, ...rest } = section;
  track.sections[section.id] = offset ? section : rest;
}
