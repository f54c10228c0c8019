import { newId, Refusal, type Section, sectionIndex, type TimeRange, ticks } from '@sequoia/sdk';
import { clearRange } from '@sequoia/sdk/internal';
import { ripple } from './edges';
import { type Lane, latest, onLane, type Picked, put } from './lanes';

/** Closes the holes in a range with the section before each; or with the one after, if that one is to `spare`. */
function fillHoles(lane: Lane, ranges: readonly TimeRange[], spare: ReadonlySet<string> = new Set()): void {
  const { sections } = sectionIndex(lane.track);
  for (let i = 0; i <= sections.length; i++) {
    const [before, after] = [sections[i - 1], sections[i]];
    const gap = { start: before?.end ?? 0, end: after?.start ?? lane.song.length };
    const inside = ranges.filter((range) => range.start < gap.end && range.end > gap.start);
    if (gap.end <= gap.start || inside.length === 0) continue;
    const start = ticks(Math.max(gap.start, Math.min(...inside.map((range) => range.start))));
    const end = ticks(Math.min(gap.end, Math.max(...inside.map((range) => range.end))));
    const [touchesBefore, touchesAfter] = [before?.end === start, after?.start === end];
    if (before && touchesBefore && !(touchesAfter && spare.has(before.id)))
      put(lane, { ...latest(lane, before), end });
    else if (after && touchesAfter) put(lane, { ...latest(lane, after), start });
  }
}

/** Among cuts, what is moved covers what it lands on, and its neighbours close up behind it. */
export function move(lane: Picked, by: number): void {
  const { track, sections, song, gapless } = lane;
  const moved = sections.map((one) => ({
    ...one,
    start: onLane(lane, one.start + by),
    end: gapless && one.end + by > song.length ? song.length : onLane(lane, one.end + by),
  }));
  if (gapless) {
    for (const { id } of sections) delete track.sections[id];
    for (const range of runsOf(moved)) clearRange(track, range);
  }
  for (const one of moved) put(lane, one);
  if (gapless) fillHoles(lane, runsOf(sections), new Set(sections.map(({ id }) => id)));
}

/** Moves or copies sections to a track of the same type, where they overlap whatever is there. */
export function carry(from: Picked, to: Lane, by: number, copy = false): void {
  if (from.track.type !== to.track.type)
    throw new Refusal('Sections can go only to a track of the same type');
  if (from.gapless)
    throw new Refusal("Cuts can't be dragged to another track or copied; copy and paste them");
  for (const one of from.sections) {
    if (!copy) delete from.track.sections[one.id];
    put(to, { ...one, id: copy ? newId() : one.id, start: ticks(one.start + by), end: ticks(one.end + by) });
  }
}

/** Sections in time order, as the unbroken stretches that they cover. */
export function runsOf(sections: readonly Section[]): TimeRange[] {
  const runs: TimeRange[] = [];
  for (const { start, end } of sections) {
    const last = runs.at(-1);
    if (last && start <= last.end) last.end = ticks(Math.max(last.end, end));
    else runs.push({ start, end });
  }
  return runs;
}

/** `close` lets a neighbour run on over the hole, among cuts; `ripple` moves what follows up. */
export function remove(lane: Picked, how: 'close' | 'ripple' | 'gap'): void {
  const runs = runsOf(lane.sections);
  for (const { id } of lane.sections) delete lane.track.sections[id];
  if (how === 'close' && lane.gapless) fillHoles(lane, runs);
  if (how === 'ripple') for (const { start, end } of runs.reverse()) ripple(lane, end, ticks(start - end));
}

/** The first section runs on over the others; one by itself, over the next. */
export function join(lane: Picked): void {
  const all = sectionIndex(lane.track).sections;
  const [first, ...picked] = lane.sections;
  const from = all.findIndex(({ id }) => id === first.id) + 1;
  const others = all.slice(from, from + Math.max(1, picked.length));
  if (others.length === 0) throw new Refusal('There is no section after this one to join it to');
  if (picked.some(({ id }, i) => id !== others[i]?.id)) throw new Refusal('Only neighbours can be joined');
  const notes = [...new Set([first, ...others].flatMap((one) => one.notes || []))].join(' / ');
  for (const { id } of others) delete lane.track.sections[id];
  put(lane, {
    ...first,
    end: ticks(Math.max(first.end, ...others.map(({ end }) => end))),
    ...(notes && { notes }),
  });
}
