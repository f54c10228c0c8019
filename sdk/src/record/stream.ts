import type { Id } from '../model/show';
import type { Ticks } from '../time/ticks';

/** One value of a dense input, in the plugin's own binary form. */
export interface PackedSample {
  /** What it takes to read `bytes`, such as a version and the names of channels. It is stored when it changes. */
  readonly layout: string;
  readonly bytes: Uint8Array;
}

export interface StreamSample extends PackedSample {
  readonly time: Ticks;
  /** A `dropout` or a `release` repeats the bytes of the sample before it. */
  readonly signal: 'on' | 'dropout' | 'release';
}

/** The samples of a dense input. It grows in place, so read it afresh at each step. */
export interface Stream {
  /** In time order. */
  readonly samples: readonly StreamSample[];
  /** What is wrong with its file. Whatever could be read is in `samples`. */
  readonly problem: string | undefined;
  /** The index of the last sample at or before a time; −1 if there is none. */
  indexAt(time: number): number;
}

/** Where a composer gets streams: recorded ones by their media id, and live ones by `liveKey`. */
export interface StreamSource {
  stream(key: string): Stream | undefined;
  /** Changes when a stream arrives or its signal changes, and not with each sample. */
  readonly revision?: number;
}

export const liveKey = (object: Id, input: string): string => `${object} ${input}`;
export const isLiveKey = (key: string): boolean => key.includes(' ');

const LIMITS = { bytes: 65_536, layout: 16_384 };

/** Throws unless a plugin's `pack` gave something that can be stored. */
export function checkPacked(
  packed: PackedSample | 'dropout' | 'release',
): PackedSample | 'dropout' | 'release' {
  if (packed === 'dropout' || packed === 'release') return packed;
  if (typeof packed?.layout !== 'string' || !ArrayBuffer.isView(packed.bytes))
    throw new Error("pack must return { layout, bytes }, 'dropout' or 'release'");
  if (packed.bytes.byteLength > LIMITS.bytes || packed.layout.length > LIMITS.layout)
    throw new Error(`a sample is at most ${LIMITS.bytes} bytes, and its layout ${LIMITS.layout} characters`);
  return packed;
}

/** Undefined if it says nothing new, as a dropout of a signal that isn't on. */
export function sampleAfter(
  before: StreamSample | undefined,
  packed: PackedSample | 'dropout' | 'release',
  time: Ticks,
): StreamSample | undefined {
  if (typeof packed !== 'string') {
    // One string for all, and a copy of the bytes, which may be a view that keeps a large buffer alive.
    const layout = packed.layout === before?.layout ? before.layout : packed.layout;
    const { buffer, byteOffset, byteLength } = packed.bytes;
    return { time, signal: 'on', layout, bytes: new Uint8Array(buffer, byteOffset, byteLength).slice() };
  }
  if (!before || before.signal === 'release' || before.signal === packed) return undefined;
  return { time, signal: packed, layout: before.layout, bytes: before.bytes };
}

function lastPlace(length: number, fits: (place: number) => boolean): number {
  let [low, high] = [-1, length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

export class SampleStream implements Stream {
  readonly samples: StreamSample[] = [];
  problem: string | undefined;
  /** How many were ever added. */
  added = 0;
  /** What `added` was after each of the samples. */
  private readonly serials: number[] = [];

  indexAt(time: number): number {
    const { samples } = this;
    return lastPlace(samples.length, (place) => (samples[place] as StreamSample).time <= time);
  }

  /** It takes the place of all from its time on, which is how a rewind takes samples back. */
  add(sample: StreamSample): void {
    while ((this.samples.at(-1)?.time ?? -Infinity) >= sample.time) {
      this.samples.pop();
      this.serials.pop();
    }
    this.samples.push(sample);
    this.serials.push(++this.added);
  }

  /** Keeps the one that held at the time. */
  dropBefore(time: number): void {
    const count = this.indexAt(time);
    if (count <= 0) return;
    this.samples.splice(0, count);
    this.serials.splice(0, count);
  }

  /** What a copy lacks that was made when `added` was `known`, and what it then knows. */
  since(known: number, most: number): { samples: StreamSample[]; known: number } {
    const { serials } = this;
    const start = lastPlace(serials.length, (place) => (serials[place] as number) <= known) + 1;
    return {
      samples: this.samples.slice(start, start + most),
      known: serials[start + most - 1] ?? this.added,
    };
  }
}
