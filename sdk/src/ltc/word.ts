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

/**
 * Fills in all 80 bits, with no user bits or flags. The polarity bit makes the number of zeros even, so that
 * every frame begins with an edge in the same direction. At 25 fps it is bit 59, and otherwise bit 27.
 */
export function writeWord(bits: Uint8Array, label: LtcLabel, fps: number): void {
  bits.fill(0).set(SYNC_WORD, DATA_BITS);
  for (const { name, at, tensBits } of FIELDS) {
    for (let i = 0; i < 4; i++) bits[at + i] = ((label[name] % 10) >> i) & 1;
    for (let i = 0; i < tensBits; i++) bits[at + 8 + i] = (Math.floor(label[name] / 10) >> i) & 1;
  }
  bits[DROP_FRAME_BIT] = label.dropFrame ? 1 : 0;
  bits[fps === 25 ? 59 : 27] = bits.reduce((parity, bit) => parity ^ bit, 0);
}

/** As `formatTimecode` writes it. */
export function labelText({ hours, minutes, seconds, frames, dropFrame }: LtcLabel): string {
  const two = (value: number): string => String(value).padStart(2, '0');
  return `${two(hours)}:${two(minutes)}:${two(seconds)}${dropFrame ? ';' : ':'}${two(frames)}`;
}
