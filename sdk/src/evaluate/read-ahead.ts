import type { SectionIndex } from '../model/section-index';

/** Holds what was read, so that the compiler can't leave the reading out. */
const read = { sum: 0, values: [] as unknown[] };

/**
 * Brings into the processor's cache what a jump to a time will need of each track. It changes no result.
 *
 * After a jump a track waits for memory about ten times, and each address is known only from the one before.
 * Here each short loop takes one such step for all the tracks, so that their waits overlap.
 */
export function readAhead(indexes: readonly SectionIndex[], time: number): void {
  readSections(indexes, time);
  readData(indexes.length);
}

/** Leaves the data of each track's section in `values`. */
function readSections(indexes: readonly SectionIndex[], time: number): void {
  const { values } = read;
  const count = indexes.length;
  let sum = 0;
  for (let i = 0; i < count; i++) (indexes[i] as SectionIndex).guess(time);
  for (let i = 0; i < count; i++) {
    const { finger, starts, ends, outer, sections } = indexes[i] as SectionIndex;
    if (finger < 0) continue;
    sum += (starts[finger] as number) + (ends[finger] as number) + (outer[finger] as number);
    values[i] = sections[finger];
  }
  for (let i = 0; i < count; i++) {
    const index = indexes[i] as SectionIndex;
    const found = index.lastStarted(time);
    values[i] = found < 0 ? undefined : index.sections[found];
  }
  for (let i = 0; i < count; i++) values[i] = (values[i] as { data: unknown } | undefined)?.data;
  for (let i = 0; i < count; i++) if (typeof values[i] === 'object') sum++;
  read.sum = sum;
}

/** Reads the fields of the first `count` values, and the first entry of those that are lists. */
function readData(count: number): void {
  const { values } = read;
  let fields = count;
  for (let i = 0; i < count; i++) {
    const data = values[i] as Record<string, unknown>;
    if (typeof data === 'object' && !Array.isArray(data))
      for (const key in data) values[fields++] = data[key];
  }
  let lists = fields;
  for (let i = count; i < fields; i++) if (Array.isArray(values[i])) values[lists++] = values[i];
  for (let i = fields; i < lists; i++) values[i] = (values[i] as unknown[])[0];
  for (let i = fields; i < lists; i++) if (typeof values[i] === 'number') read.sum++;
}
