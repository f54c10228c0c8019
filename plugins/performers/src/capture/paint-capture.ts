import type { Stream, StreamSample } from '@sequoia/sdk';
import type { Painter } from '@sequoia/sdk/view';
import type { Captured } from './model';
import { offsetsOf, turnAt } from './pack-frame';

const MOTION = '#ffffff59';
const DROPOUT = '#f0b04a';
/** The bar is full at this much change of all rotations' parts in a second, which is a lively dance. */
const LIVELY = 40 / 240_000;
/** In pixels. */
const BAR = 2;

interface Summary {
  /** For each sample, the total of all movement up to it, and the count of dropouts. */
  moved: number[];
  dropouts: number[];
  last: StreamSample | undefined;
}

const summaries = new WeakMap<Stream, Summary>();

function movement(from: StreamSample, to: StreamSample): number {
  const offsets = from.layout === to.layout && offsetsOf(from) && offsetsOf(to);
  let sum = 0;
  for (const at of offsets ? offsets.bones : []) {
    if (at < 0) continue;
    // Without their signs, as a rotation and its negative are the same.
    for (let part = at; part < at + 6; part += 2)
      sum += Math.abs(Math.abs(turnAt(to.bytes, part)) - Math.abs(turnAt(from.bytes, part)));
  }
  return sum;
}

/** Carried on as the stream grows, so that the cost of drawing depends on the width alone. */
function summarise(stream: Stream): Summary {
  const summary = summaries.get(stream) ?? { moved: [], dropouts: [], last: undefined };
  summaries.set(stream, summary);
  const { moved, dropouts } = summary;
  const { samples } = stream;
  // A pause in a pass replaces the last sample.
  const known = samples[moved.length - 1] === summary.last ? moved.length : moved.length - 1;
  for (let i = Math.max(0, known); i < samples.length; i++) {
    const [before, sample] = [samples[i - 1], samples[i] as StreamSample];
    moved[i] = (moved[i - 1] ?? 0) + (before ? movement(before, sample) : 0);
    dropouts[i] = (dropouts[i - 1] ?? 0) + (sample.signal === 'dropout' ? 1 : 0);
  }
  summary.last = samples.at(-1);
  return summary;
}

/** How much the performer moves, as a waveform shows loudness, and in amber where the signal had dropped out. */
export const paintCapture: Painter<Captured> = ({ data }, { canvas, box, world, elapsedAt, label }) => {
  const stream = data.file === null ? undefined : world.stream(data.file);
  let lost = false;
  if (stream) {
    const { moved, dropouts } = summarise(stream);
    const { samples } = stream;
    for (let x = Math.floor(box.x); x < box.x + box.width; x += BAR) {
      const first = stream.indexAt(elapsedAt(x));
      const last = Math.min(samples.length - 1, stream.indexAt(elapsedAt(x + BAR)) + 1);
      if (first < 0) continue;
      // A dropout is said after the silence that it begins with.
      if (dropouts[last] !== (dropouts[first - 1] ?? 0)) {
        lost = true;
        canvas.fillStyle = `${DROPOUT}40`;
        canvas.fillRect(x, box.y, BAR, box.height);
        canvas.fillStyle = DROPOUT;
        canvas.fillRect(x, box.y + box.height - 4, BAR, 4);
      } else if (last > first) {
        const time = (samples[last] as StreamSample).time - (samples[first] as StreamSample).time;
        const pace = ((moved[last] ?? 0) - (moved[first] ?? 0)) / time;
        const height = Math.max(1, Math.round(Math.min(1, Math.sqrt(pace / LIVELY)) * (box.height - 18)));
        canvas.fillStyle = MOTION;
        canvas.fillRect(x, box.y + box.height - height, BAR, height);
      }
    }
  }
  canvas.fillStyle = '#f4f5fa';
  const text = [lost ? world.t('{0}, with a dropout', label) : label, label].find(
    (one) => canvas.measureText(one).width + 10 < box.width,
  );
  if (text) canvas.fillText(text, Math.max(0, box.x) + 6, box.y + 10);
};
