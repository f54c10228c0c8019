import type { Engine, Work } from './work';

/** The limit: flat arrays and a cursor for each track, with no objects, templates, overlaps or weights. */
export function typedArrays({ rows }: Work): Engine {
  const ramps = rows.flat();
  const starts = Float64Array.from(ramps, ({ start }) => start);
  const ends = Float64Array.from(ramps, ({ end }) => end);
  const froms = Float64Array.from(ramps, ({ from }) => from);
  const slopes = Float64Array.from(ramps, ({ start, end, from, to }) => (to - from) / (end - start));
  const each = ramps.length / rows.length;
  const cursors = Int32Array.from(rows, (_, track) => track * each);
  const values = new Float64Array(rows.length);
  const step = (time: number): void => {
    for (let track = 0; track < values.length; track++) {
      let i = cursors[track] as number;
      while ((ends[i] as number) <= time) i++;
      cursors[track] = i;
      values[track] = (froms[i] as number) + (slopes[i] as number) * (time - (starts[i] as number));
    }
  };
  const seek = (time: number): void => {
    for (let track = 0; track < values.length; track++) {
      let low = track * each;
      for (let high = low + each; low < high; ) {
        const middle = (low + high) >>> 1;
        if ((ends[middle] as number) <= time) low = middle + 1;
        else high = middle;
      }
      cursors[track] = low;
    }
    step(time);
  };
  return { name: 'Typed arrays', step, seek, value: (track) => values[track] };
}
