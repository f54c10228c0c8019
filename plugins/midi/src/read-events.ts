import { type MidiEvent, type MidiHeader, parseMidi } from 'midi-file';
import { chunksOf } from './chunks';
import { listOf, type Note } from './notes';
import { type FoundEvent, walkTrack } from './walk-track';

export type PlacedEvent = MidiEvent & { tick: number; track: number; byte: number };

export interface Events {
  header: MidiHeader;
  /** The tempo, metre and text events of all tracks, by tick and then in the file's order. */
  events: PlacedEvent[];
  tracks: number;
  ticks: number;
  notes: number;
}

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** Has midi-file decode the events that were found, as the one track of a file of their own. */
function decode(
  bytes: Uint8Array,
  header: Uint8Array,
  found: readonly FoundEvent[],
): ReturnType<typeof parseMidi> {
  const length = found.reduce((sum, { size }) => sum + 1 + size, 0);
  const head = [
    ...ascii('MThd'),
    0,
    0,
    0,
    6,
    ...header.subarray(0, 2),
    0,
    1,
    ...header.subarray(4),
    ...ascii('MTrk'),
  ];
  const file = new Uint8Array(head.length + 4 + length);
  file.set(head);
  new DataView(file.buffer).setUint32(head.length, length);
  let at = head.length + 4;
  for (const { byte, size } of found) {
    file.set(bytes.subarray(byte, byte + size), at + 1);
    at += 1 + size;
  }
  return parseMidi(file);
}

export function readEvents(bytes: Uint8Array, note: Note): Events {
  const { header, tracks } = chunksOf(bytes, note);
  const inTurn = header[1] === 2;
  const found: (FoundEvent & { track: number })[] = [];
  const strays: number[] = [];
  let [ticks, notes] = [0, 0];
  for (const [track, chunk] of tracks.entries()) {
    const walked = walkTrack(bytes, chunk, track + 1, found.length);
    const from = inTurn ? ticks : 0;
    for (const event of walked.events) found.push({ ...event, tick: from + event.tick, track });
    if (walked.stray !== undefined) strays.push(walked.stray);
    if (chunk.end > bytes.length)
      note(`The file is shorter than track ${track + 1} says, but none of its events is missing`);
    ticks = Math.max(ticks, from + walked.ticks);
    notes += walked.notes;
  }
  if (inTurn && tracks.length > 1) note(`Its ${tracks.length} separate sequences were put one after another`);
  if (strays.length > 0)
    note(`Messages that have no place in a file were passed over, from byte ${listOf(strays)}`);
  const decoded = decode(bytes, header, found);
  const events = found.map((place, i) => Object.assign(decoded.tracks[0]?.[i] as MidiEvent, place));
  return {
    header: decoded.header,
    events: events.sort((a, b) => a.tick - b.tick),
    tracks: tracks.length,
    ticks,
    notes,
  };
}
