import { Refusal } from '@sequoia/sdk';
import type { Chunk } from './chunks';

/** A meta event that is whole. `byte` is where it begins in the file, and `size` how many it takes. */
export interface FoundEvent {
  tick: number;
  byte: number;
  size: number;
}

export interface WalkedTrack {
  events: FoundEvent[];
  ticks: number;
  notes: number;
  /** Where the first message is that belongs on a cable and not in a file. */
  stray?: number;
}

const META = 0xff;
const END_OF_TRACK = 0x2f;
const LONGEST_TEXT = 10_000;
const MOST_EVENTS = 200_000;
/** Text, lyric, marker and cue point. */
const TEXTS = [0x01, 0x05, 0x06, 0x07];
/** Tempo, SMPTE offset and time signature, with the lengths that each may have. */
const LENGTHS: Record<number, number[]> = { 81: [3], 84: [5], 88: [4, 2] };
const STRAY_LENGTHS: Record<number, number> = { 241: 1, 242: 2, 243: 1 };

/**
 * Finds the meta events that an import uses. midi-file can't be given a track unchecked: it reads past the end of
 * a short one, loops for ever on some damaged lengths, and never says where a fault is.
 */
export function walkTrack(bytes: Uint8Array, chunk: Chunk, number: number, found: number): WalkedTrack {
  const track: WalkedTrack = { events: [], ticks: 0, notes: 0 };
  const end = Math.min(chunk.end, bytes.length);
  let at = chunk.start;
  let byte = at;
  let running = 0;

  const cutShort = (): Refusal =>
    chunk.end > bytes.length
      ? new Refusal(`byte ${bytes.length}: the file ends within track ${number}`)
      : new Refusal(`byte ${byte}: an event runs past the end of track ${number}`);
  const skip = (count: number): void => {
    at += count;
    if (at > end) throw cutShort();
  };
  const next = (): number => {
    skip(1);
    return bytes[at - 1] ?? 0;
  };
  const quantity = (): number => {
    for (let value = 0, size = 0; size < 4; size++) {
      const part = next();
      value = value * 128 + (part & 0x7f);
      if (part < 0x80) return value;
    }
    throw new Refusal(`byte ${at - 4}: a time or a length in track ${number} takes more than four bytes`);
  };
  const meta = (type: number): void => {
    const length = quantity();
    skip(length);
    const isText = TEXTS.includes(type);
    if (!isText && !LENGTHS[type]) return;
    if (isText ? length > LONGEST_TEXT : !LENGTHS[type]?.includes(length))
      throw new Refusal(`byte ${byte}: a meta event of type ${type} can't be ${length} bytes long`);
    if (found + track.events.push({ tick: track.ticks, byte, size: at - byte }) > MOST_EVENTS)
      throw new Refusal(`byte ${byte}: there are more than ${MOST_EVENTS} tempo and text events`);
  };
  // Running status is kept across meta and system events, as files in the wild expect.
  const channelMessage = (first: number): void => {
    if (first >= 0x80) running = first;
    else if (running) at--;
    else throw new Refusal(`byte ${byte}: an event in track ${number} has no status byte`);
    const kind = running >> 4;
    skip(kind === 0xc || kind === 0xd ? 1 : 2);
    if (kind === 0x9 && bytes[at - 1] !== 0) track.notes++;
  };

  while (at < end) {
    byte = at;
    track.ticks += quantity();
    byte = at;
    const status = next();
    if (status === META) {
      const type = next();
      if (type === END_OF_TRACK) return track;
      meta(type);
    } else if (status === 0xf0 || status === 0xf7) skip(quantity());
    else if (status < 0xf0) channelMessage(status);
    else {
      track.stray ??= byte;
      skip(STRAY_LENGTHS[status] ?? 0);
    }
  }
  if (chunk.end > bytes.length) throw cutShort();
  return track;
}
