import {
  type Id,
  playingTracks,
  type Section,
  type SectionIndex,
  sectionIndex,
  type Ticks,
  type Track,
  ticks,
  toSeconds,
  type World,
} from '@sequoia/sdk';
import { MathUtils } from 'three';
import type { Performer } from '../model';
import type { Stand } from '../posing/stand';
import { LONGEST_WALK, type Walk, type WalkPlan } from './model';
import { arrivalOf } from './route/path';

/** One walk of a track. The parts of a section that has been split are still one. */
export interface Scheduled {
  plan: WalkPlan;
  start: Ticks;
  end: Ticks;
  arrival: Stand;
  before: Scheduled | undefined;
  after: Scheduled | undefined;
}

/** A track's walks by their sections' ids, earliest first. */
export type Schedule = ReadonlyMap<Id, Scheduled>;

export const markOf = ({ position, rotation }: Performer): Stand => ({
  x: position[0],
  z: position[2],
  yaw: MathUtils.degToRad(rotation[1]),
});

const sameStand = (a: Stand, b: Stand): boolean => a.x === b.x && a.z === b.z && a.yaw === b.yaw;

function carriesOn(before: Section<Walk>, { start, offset, data }: Section<Walk>): boolean {
  return (
    before.end === start &&
    offset === (before.offset ?? 0) + start - before.start &&
    JSON.stringify(before.data) === JSON.stringify(data)
  );
}

/** By a section's data, so that an edit of one walk leaves the others solved. Copies of a section share their data. */
const plans = new WeakMap<Walk, WalkPlan[]>();
const KEPT_PLANS = 4;

function planOf(walk: Walk, from: Stand, seconds: number): WalkPlan {
  const known = plans.get(walk) ?? [];
  const same = known.find((plan) => plan.seconds === seconds && sameStand(plan.from, from));
  if (same) return same;
  const plan = { ...walk, from, seconds };
  plans.set(walk, [plan, ...known].slice(0, KEPT_PLANS));
  return plan;
}

function build({ sections }: SectionIndex<Walk>, mark: Stand): Schedule {
  const groups: [Section<Walk>, ...Section<Walk>[]][] = [];
  for (const [i, section] of sections.entries()) {
    const previous = sections[i - 1];
    if (previous && carriesOn(previous, section)) groups.at(-1)?.push(section);
    else groups.push([section]);
  }
  const schedule = new Map<Id, Scheduled>();
  let before: Scheduled | undefined;
  for (const parts of groups) {
    const [{ start, data }] = parts;
    const { end } = parts.at(-1) ?? parts[0];
    const plan = planOf(data, before?.arrival ?? mark, Math.min(LONGEST_WALK, toSeconds(ticks(end - start))));
    const walk: Scheduled = { plan, start, end, arrival: arrivalOf(plan), before, after: undefined };
    if (before) before.after = walk;
    for (const { id } of parts) schedule.set(id, walk);
    before = walk;
  }
  return schedule;
}

/** By the performer too, as the track of a nested song may be played by several. */
const schedules = new WeakMap<SectionIndex, WeakMap<Performer, Schedule>>();

/** Each walk starts where the one before it ends, and the first on the performer's mark. */
export function scheduleOf(track: Track, performer: Performer): Schedule {
  const index = sectionIndex(track) as SectionIndex<Walk>;
  const byPerformer = schedules.get(index) ?? new WeakMap<Performer, Schedule>();
  const known = byPerformer.get(performer);
  if (known) return known;
  const schedule = build(index, markOf(performer));
  schedules.set(index, byPerformer.set(performer, schedule));
  return schedule;
}

/** The track of the cued song that has a section, and the object that it is on. */
export function findSection(world: World, section: Id): { object: Id; track: Track } | undefined {
  for (const binding of world.song.bindings) {
    const track = playingTracks(binding).find(({ sections }) => Object.hasOwn(sections, section));
    if (track && binding.object) return { object: binding.object, track };
  }
  return undefined;
}
