import { type TimeRange, ticks } from '../time/ticks';
import { sameJson } from './same-json';
import { sectionIndex } from './section-index';
import { newId, type Section, type Track } from './show';

/** The part of `section` within a range that overlaps it. Its content stays where it was in time. */
export function clipSection(section: Section, start: number, end: number): Section {
  const part = { ...section };
  if (start > section.start) {
    part.start = ticks(start);
    part.offset = ticks((section.offset ?? 0) + start - section.start);
    delete part.easeIn;
    delete part.dissolve;
  }
  if (end < section.end) {
    part.end = ticks(end);
    delete part.easeOut;
  }
  return part;
}

/** Adds a copy of `section` under a new id, and returns the copy. */
export function addSection(track: Track, section: Omit<Section, 'id'>): Section {
  const added = { ...section, id: newId() };
  track.sections[added.id] = added;
  return added;
}

/** Cuts a section in two at a time strictly inside it, and returns the later part. Its note stays with the earlier. */
export function splitSection(track: Track, section: Section, at: number): Section {
  track.sections[section.id] = clipSection(section, section.start, at);
  const { notes: _notes, ...later } = clipSection(section, at, section.end);
  return addSection(track, later);
}

/** Empties a range, trimming or splitting the sections that reach into it. */
export function clearRange(track: Track, { start, end }: TimeRange): void {
  for (const section of sectionIndex(track).between(start, end)) {
    if (section.end > end) addSection(track, clipSection(section, end, section.end));
    if (section.start < start) track.sections[section.id] = clipSection(section, section.start, start);
    else delete track.sections[section.id];
  }
}

/** Joins the sections that meet at `at` if the later one only carries the earlier one on. */
export function healSeam(track: Track, at: number): void {
  const index = sectionIndex(track);
  const before = index.at(at - 1);
  const after = index.at(at);
  if (!before || !after || before.end !== at || after.start !== at || after.dissolve) return;
  const continues = (after.offset ?? 0) === (before.offset ?? 0) + at - before.start;
  if (!continues || !sameJson(before.data, after.data)) return;
  track.sections[before.id] = {
    ...before,
    end: after.end,
    ...(after.easeOut ? { easeOut: after.easeOut } : {}),
  };
  delete track.sections[after.id];
}
