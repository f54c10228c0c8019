/** Samples as bytes, in files and on the wire. docs/files.md has the format, which every later release must read. */
import type { Ticks } from '../time/ticks';
import type { StreamSample } from './stream';

/** By their numbers. A record of any other kind is skipped. */
const KINDS = ['layout', 'on', 'dropout', 'release'] as const;
const HEAD = 5;
const TIME = 8;
/** The layout is said again this often, so that reading can carry on beyond a damaged stretch. */
const RESTATE_EVERY = 256;

export class RecordWriter {
  private layout: string | undefined;
  private sinceLayout = 0;

  write(samples: readonly StreamSample[]): Uint8Array {
    const records: { kind: (typeof KINDS)[number]; time?: number; bytes: Uint8Array }[] = [];
    for (const { layout, signal, time, bytes } of samples) {
      if (layout !== this.layout || ++this.sinceLayout >= RESTATE_EVERY) {
        records.push({ kind: 'layout', bytes: new TextEncoder().encode(layout) });
        this.layout = layout;
        this.sinceLayout = 0;
      }
      records.push({ kind: signal, time, bytes });
    }
    const lengths = records.map(({ time, bytes }) => (time === undefined ? 0 : TIME) + bytes.length);
    const all = new Uint8Array(lengths.reduce((sum, length) => sum + HEAD + length, 0));
    const view = new DataView(all.buffer);
    let at = 0;
    for (const [i, { kind, time, bytes }] of records.entries()) {
      const length = lengths[i] as number;
      view.setUint8(at, KINDS.indexOf(kind));
      view.setUint32(at + 1, length, true);
      if (time !== undefined) view.setFloat64(at + HEAD, time, true);
      at += HEAD + length;
      all.set(bytes, at - bytes.length);
    }
    return all;
  }
}

export class RecordReader {
  private layout: string | undefined;

  /** The samples' bytes are views of `all`. Those that come before any layout are left out. */
  read(all: Uint8Array): StreamSample[] {
    const view = new DataView(all.buffer, all.byteOffset, all.length);
    const samples: StreamSample[] = [];
    for (let at = 0; at + HEAD <= all.length; ) {
      const signal = KINDS[view.getUint8(at)];
      const start = at + HEAD;
      at = start + view.getUint32(at + 1, true);
      if (at > all.length) break;
      if (signal === 'layout') {
        const layout = new TextDecoder().decode(all.subarray(start, at));
        if (layout !== this.layout) this.layout = layout;
      } else if (signal && this.layout !== undefined && at - start >= TIME) {
        const time = view.getFloat64(start, true) as Ticks;
        if (Number.isFinite(time))
          samples.push({ time, signal, layout: this.layout, bytes: all.subarray(start + TIME, at) });
      }
    }
    return samples;
  }
}
