import type { TextHandles } from '@sequoia/plugin-text';
import {
  formatTimecode,
  frameAt,
  frames,
  type ImportContext,
  type ImportedFile,
  newId,
  parseTimecode,
  seconds,
  snapToFrame,
  ticks,
} from '@sequoia/sdk';
import { listOf } from './notes';
import { offsetLabel, readScore, type Score } from './read-score';
import { tempoMapOf } from './tempo-map';
import { ENCODINGS, type Encoding } from './text-encoding';

const LONGEST_SONG = seconds(24 * 3600);

/** A file with notes is the whole piece. One without may end at its last change, so it never shortens the song. */
function takeLength({ end, notes }: Score, { song }: ImportContext): void {
  // Less a millisecond, or a tempo that is rounded in the file would add a frame.
  const whole = frames(frameAt(seconds(end.seconds - 0.001), song.rate) + 1, song.rate);
  if (whole > (notes > 0 ? 0 : song.length)) song.length = ticks(Math.min(whole, LONGEST_SONG));
}

function takeOffset({ offset }: Score, { song, emptySong, note }: ImportContext): void {
  // Sequencers write zero when none was set.
  if (!offset || offsetLabel(offset) === '00:00:00:00') return;
  let start: string | undefined;
  try {
    start = formatTimecode(
      parseTimecode(offsetLabel(offset, Math.round(song.rate.num / song.rate.den)), song),
      song,
    );
  } catch {
    // It is no timecode at the song's rate, which the note below covers.
  }
  if (start && emptySong) song.startTimecode = start;
  else if (start !== song.startTimecode)
    note(`It starts at the timecode ${offsetLabel(offset)}, but was put at the start of the song`);
}

function takeTempo(score: Score, { world, song, note }: ImportContext): void {
  if (score.tempos.length + score.metres.length === 0) {
    note("It has no tempo or time signature, so the song's stay as they are");
    return;
  }
  if (score.tempos.length === 0) note('It has no tempo, which in a MIDI file means 120 bpm');
  const map = tempoMapOf(score, note);
  const spelt = (changes: typeof map): string =>
    changes.map(({ at, bpm, beatsPerBar }) => [at, bpm, beatsPerBar]).join();
  if (spelt(map) === spelt(world.song.tempo)) note("Its tempo and time signature are the song's already");
  else song.tempo = map;
}

function takeMarkers({ markers }: Score, { world, song, note }: ImportContext): void {
  const { rate, length } = song;
  const all = [...world.song.markers];
  const known = new Set(all.map(({ at, name }) => `${at} ${name}`));
  const late: string[] = [];
  for (const marker of markers) {
    const name = marker.text || 'Marker';
    const at = snapToFrame(seconds(marker.seconds), rate);
    if (at > length) late.push(name.slice(0, 40));
    else if (!known.has(`${at} ${name}`)) all.push({ id: newId(), name, at });
    known.add(`${at} ${name}`);
  }
  if (late.length > 0) note(`Markers after the end of the song were left out: ${listOf(late)}`);
  if (all.length > world.song.markers.length) song.markers = all.sort((a, b) => a.at - b.at);
  else if (markers.length === 0) note('It has no markers');
  else if (late.length === 0) note('Its markers are in the song already');
}

export async function importMidi(
  file: ImportedFile,
  context: ImportContext,
  addLyrics: TextHandles['addLyrics'],
): Promise<void> {
  // What was taken is told first: it is the reason, if the file turns out to change nothing.
  const remarks: string[] = [];
  const choices = Object.entries(ENCODINGS).map(([value, label]) => ({ value, label }));
  const score = readScore(
    file.bytes,
    (text) => void remarks.push(text),
    (assumed) => context.ask({ id: 'encoding', title: 'Text encoding', choices, assumed }) as Encoding,
  );
  if (context.emptySong) takeLength(score, context);
  takeTempo(score, context);
  takeMarkers(score, context);
  takeOffset(score, context);
  if (score.lines.length > 0) await addLyrics(file, score.lines, context);
  for (const text of remarks) context.note(text);
}
