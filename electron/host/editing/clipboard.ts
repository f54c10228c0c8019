import {
  beatAt,
  createTake,
  type Id,
  Refusal,
  type Section,
  type Sequence,
  sectionIndex,
  type TimeRange,
  type Track,
  ticks,
  timeOfBeat,
} from '@sequoia/sdk';
import { addSection, allTracks, clearRange, clipSection, playingTracks } from '@sequoia/sdk/internal';
import { runsOf } from './arrange';
import { type Editing, laneOf, onLane } from './lanes';

/** Sections of some tracks, with the song they came from so that they can be laid out by its beats. */
export interface Clipboard {
  song: Sequence;
  range: TimeRange;
  tracks: { source: Track; sections: Section[] }[];
}

export function copyRange(song: Sequence, tracks: readonly Track[], range: TimeRange): Clipboard {
  const within = (track: Track): Section[] =>
    sectionIndex(track)
      .between(range.start, range.end)
      .map((one) => clipSection(one, range.start, range.end));
  return { song, range, tracks: tracks.map((source) => ({ source, sections: within(source) })) };
}

/** The same track if it is playing here; or else one of its type on the same object, in the same place among them if it can be. */
function destination(
  song: Sequence,
  from: Sequence,
  source: Track,
  taken: ReadonlySet<Id>,
): Track | undefined {
  const origin = from.bindings.find((one) => allTracks(one).some(({ id }) => id === source.id));
  const peersIn = ({ bindings }: Sequence): Track[] =>
    bindings
      .filter((one) => one.type === origin?.type && one.object === origin.object)
      .flatMap(playingTracks)
      .filter(({ type }) => type === source.type);
  const peers = peersIn(song);
  const place = peersIn(from).findIndex(({ id }) => id === source.id);
  return (
    peers.find(({ id }) => id === source.id) ??
    [peers[place], ...peers].find((track) => track && !taken.has(track.id))
  );
}

/** Gives the object its first take in this song, if the track comes from a take of it. */
function ensureTake({ world, song }: Editing, from: Sequence, source: Track): void {
  for (const origin of from.bindings) {
    const copied = origin.takes.find(({ tracks }) => tracks.some(({ id }) => id === source.id));
    const type = copied && world.registry.takes.get(copied.type);
    const binding = song.bindings.find((one) => one.type === origin.type && one.object === origin.object);
    if (!type || binding?.takes.length !== 0) continue;
    const take = createTake(type, 'Take 1');
    binding.takes.push(take);
    binding.activeTake = take.id;
  }
}

/** Pastes beat for beat, so that cuts that were on the beat are on it at another tempo too. */
export function paste(editing: Editing, clipboard: Clipboard, at: number, until = Infinity): void {
  const { song } = editing;
  const { tempo } = editing.world.song;
  const shift = beatAt(tempo, at) - beatAt(clipboard.song.tempo, clipboard.range.start);
  // Two that were pasted onto one track would overwrite each other.
  const taken = new Set(clipboard.tracks.map(({ source }) => source.id));
  for (const { source, sections } of clipboard.tracks) {
    ensureTake(editing, clipboard.song, source);
    const track = destination(song, clipboard.song, source, taken);
    if (!track)
      throw new Refusal(
        `This song has no ${source.type} track to paste into; record a take or add the track`,
      );
    taken.add(track.id);
    const lane = laneOf(editing, track);
    const limit = Math.min(song.length, until);
    const place = (time: number): number =>
      onLane(
        lane,
        Math.max(0, Math.min(limit, timeOfBeat(tempo, beatAt(clipboard.song.tempo, time) + shift))),
      );
    const placed = sections
      .map(({ number: _number, ...one }) => ({
        ...one,
        start: ticks(place(one.start)),
        end: ticks(place(one.end)),
      }))
      .filter((one) => one.end > one.start);
    for (const run of runsOf(placed)) clearRange(track, run);
    for (const one of placed) addSection(track, one);
  }
}
