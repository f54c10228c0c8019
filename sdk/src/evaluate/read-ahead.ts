import type { SectionIndex } from '../model/section-index';
import type { Section } from '../model/show';

/** Holds what was read, so that the compiler can't leave the reading out. */
const read = { sum: 0 };

/** Room for this many fields a track. Any more go unread. */
const FIELDS = 3;

/**
 * Brings into the processor's cache what a jump to a time will need of each track. It changes no result.
 *
 * After a jump a track waits for memory several times, and each address is known only from the one before.
 * Here each short loop takes one such step for all the tracks, so that their waits overlap.
 */
export function readAhead(indexes: readonly SectionIndex[], time: number): void {
  // A new list, since storing an object in an old one has V8 read the head of the object's page: one more wait.
  const values = new Array<unknown>(indexes.length * (1 + FIELDS));
  readSections(indexes, time, values);
  readData(values, indexes.length);
}

/** Leaves the data of each track's section in `values`. */
function readSections(indexes: readonly SectionIndex[], time: number, values: unknown[]): void {
  const count = indexes.length;
  let sum = 0;
  for (let i = 0; i < count; i++) (indexes[i] as SectionIndex).guess(time);
  for (let i = 0; i < count; i++) values[i] = (indexes[i] as SectionIndex).fingered;
  for (let i = 0; i < count; i++) {
    const section = values[i] as Section | undefined;
    if (section === undefined) continue;
    // Without a branch, which would often be mispredicted and have to wait.
    const index = indexes[i] as SectionIndex;
    index.nudge(+(section.end <= time) - +(section.start > time));
    values[i] = index.fingered;
  }
  for (let i = 0; i < count; i++) {
    const section = values[i] as Section | undefined;
    if (section === undefined) continue;
    sum += +(section.end > time);
    values[i] = section.data;
  }
  for (let i = 0; i < count; i++) if (typeof values[i] === 'object') sum++;
  read.sum = sum;
}

/** Reads the fields of the first `count` values, and the first entry of those that are lists. */
function readData(values: unknown[], count: number): void {
  let end = count;
  for (let i = 0; i < count; i++) {
    const data = values[i] as Record<string, unknown>;
    if (typeof data === 'object' && !Array.isArray(data))
      for (const key in data) if (end < values.length) values[end++] = data[key];
  }
  let lists = 0;
  for (let i = count; i < end; i++) if (Array.isArray(values[i])) values[lists++] = values[i];
  for (let i = 0; i < lists; i++) values[i] = (values[i] as unknown[])[0];
  for (let i = 0; i < lists; i++) if (typeof values[i] === 'number') read.sum++;
}
