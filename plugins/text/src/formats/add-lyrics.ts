import {
  type Binding,
  createBinding,
  createObject,
  createSection,
  createTake,
  createTrack,
  frameAt,
  frames,
  type ImportContext,
  playingTracks,
  type Section,
  seconds,
  type Track,
  ticks,
} from '@sequoia/sdk';
import type { Lyric, LyricTypes } from '../model';
import { clockOf, type LyricCue, listOf } from './cue';

const LONGEST_SONG = seconds(24 * 3600);
const MOST_TRACKS = 4;
/** Cues that overlap by no more than this follow one another, and crossfade on one track. */
const CROSSFADE = seconds(0.25);

function sectionsOf(
  cues: readonly LyricCue[],
  context: ImportContext,
  { lyrics }: LyricTypes,
): Section<Lyric>[] {
  const { song, emptySong, note } = context;
  const last = cues.reduce((latest, { end }) => Math.max(latest, seconds(end)), 0);
  if (emptySong && last > song.length)
    song.length = ticks(Math.min(LONGEST_SONG, frames(frameAt(last - 1, song.rate) + 1, song.rate)));
  const { length } = song;
  const late: string[] = [];
  const sections = cues.flatMap(({ seconds: from, end: to, ...words }) => {
    const start = seconds(from);
    const end = ticks(Math.min(length, Math.max(start + 1, seconds(to))));
    if (start < length) return [createSection(lyrics, { start, end }, words)];
    late.push(`${clockOf(from)} "${words.text.slice(0, 30).replace(/\s+/g, ' ')}"`);
    return [];
  });
  if (late.length > 0) note(`Lyrics after the end of the song were left out: ${listOf(late)}`);
  else if (last > length) note('The last lyric was cut short at the end of the song');
  return sections;
}

/** On one track, cues that overlap would crossfade. On tracks of their own they are shown one above the other. */
function inLanes(sections: readonly Section<Lyric>[]): Section<Lyric>[][] {
  const lanes: Section<Lyric>[][] = [];
  const endOf = (lane: Section[]): number => lane.at(-1)?.end ?? 0;
  for (const section of sections) {
    const free = lanes.find((lane) => endOf(lane) <= section.start + CROSSFADE && endOf(lane) < section.end);
    if (free) free.push(section);
    else if (lanes.length < MOST_TRACKS) lanes.push([section]);
    else lanes.reduce((a, b) => (endOf(b) < endOf(a) ? b : a)).push(section);
  }
  return lanes;
}

function bindingFor(
  { show, song }: ImportContext,
  type: LyricTypes['titles'],
  sung: (track: Track) => boolean,
): Binding {
  const bound = song.bindings.filter((binding) => binding.type === type.id);
  const found = bound.find((binding) => playingTracks(binding).some(sung)) ?? bound[0];
  if (found) return found;
  const known = show.objects.find((object) => object.type === type.id);
  const object = known ?? createObject(type, type.title);
  if (!known) show.objects.push(object);
  const binding = createBinding(object);
  song.bindings.push(binding);
  return binding;
}

function freeName(wanted: string, { takes }: Binding): string {
  let name = wanted;
  for (let n = 2; takes.some((take) => take.name === name); n++) name = `${wanted} (${n})`;
  return name;
}

/** Makes cues, in time order, the active take of the song's titles. The words that were there stay in their own take. */
export function addLyrics(
  fileName: string,
  cues: readonly LyricCue[],
  context: ImportContext,
  types: LyricTypes,
): void {
  const { titles, lyrics, take } = types;
  const lanes = inLanes(sectionsOf(cues, context, types));
  if (lanes.length === 0) return;
  if (lanes.length > 1) context.note(`Cues overlap, so they are on ${lanes.length} tracks`);
  const sung = (track: Track): boolean => track.type === lyrics.id && Object.keys(track.sections).length > 0;
  const binding = bindingFor(context, titles, sung);
  const addTake = (name: string, tracks: Track[]): string => {
    const made = { ...createTake(take, freeName(name, binding)), tracks };
    binding.takes.push(made);
    return made.id;
  };

  // A binding's own tracks play with every take, so their words would be on screen with the new ones.
  const own = binding.tracks.filter(sung);
  if (own.length > 0) {
    binding.tracks = binding.tracks.filter((track) => !sung(track));
    const active = binding.takes.find(({ id }) => id === binding.activeTake);
    if (active) active.tracks.unshift(...own);
    else addTake('Earlier lyrics', own);
    context.note(
      `The lyrics that were there are kept in the take "${(active ?? binding.takes.at(-1))?.name}"`,
    );
  }
  const tracks = lanes.map((lane) => createTrack(lyrics, lane));
  binding.activeTake = addTake(fileName.replace(/(.)\.[^.]*$/, '$1'), tracks);
}
