/** The 80 bits of a frame of linear timecode (SMPTE 12M), in the order they are sent. */
export const WORD_BITS = 80;
export const DATA_BITS = 64;
export const SYNC_WORD: readonly number[] = [0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1];

const DROP_FRAME_BIT = 10;

export interface LtcLabel {
  hours: number;
  minutes: number;
  seconds: number;
  frames: number;
  dropFrame: boolean;
}

/** Each number is two decimal digits, lowest bit first: four bits of units at `at`, and the tens a byte later. */
const FIELDS = [
  { name: 'frames', at: 0, tensBits: 2, limit: 30 },
  { name: 'seconds', at: 16, tensBits: 3, limit: 60 },
  { name: 'minutes', at: 32, tensBits: 3, limit: 60 },
  { name: 'hours', at: 48, tensBits: 2, limit: 24 },
] as const;

function digitAt(bits: Uint8Array, at: number, width: number): number {
  let digit = 0;
  for (let i = 0; i < width; i++) digit |= (bits[at + i] ?? 0) << i;
  return digit;
}

/** Undefined unless the bits are a time of day. Many generators leave the polarity bit unset, so it proves nothing. */
export function readWord(bits: Uint8Array): LtcLabel | undefined {
  const label = { hours: 0, minutes: 0, seconds: 0, frames: 0, dropFrame: bits[DROP_FRAME_BIT] === 1 };
  for (const { name, at, tensBits, limit } of FIELDS) {
    const units = digitAt(bits, at, 4);
    label[name] = units + 10 * digitAt(bits, at + 8, tensBits);
    if (units > 9 || label[name] >= limit) return undefined;
  }
  return label;
}
