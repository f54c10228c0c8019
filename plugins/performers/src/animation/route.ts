import { type Id, type ObjectView, type Section, sectionIndex, type Track, type World } from '@sequoia/sdk';
import { MathUtils } from 'three';
import { fileOf, type Motion, motionOf } from './clip-source';
import { type ClipTime, clipTime } from './clip-time';
import { MARK, mirrored, placed, repeated, taking } from './footing';
import type { Clip, Footing } from './model';
import { bearingAt, lapOf, pathAt } from './root-motion';

/** Where one section's clip is laid on the stage. */
export interface Course {
  motion: Motion;
  /** Of the floor of its first lap. */
  origin: Footing;
  /** Where it stays, if it is played in place. */
  spot: Footing | undefined;
}

const sided = ({ mirror }: Clip, footing: Footing): Footing => (mirror ? mirrored(footing) : footing);

const lapFloor = (data: Clip, motion: Motion, origin: Footing, { laps }: ClipTime): Footing =>
  laps === 0 ? origin : placed(origin, repeated(sided(data, lapOf(motion).move), laps));

/** Where the clip's floor is at an instant. */
export function floorAt(data: Clip, { motion, origin, spot }: Course, time: ClipTime): Footing {
  const floor = lapFloor(data, motion, origin, time);
  if (!spot) return floor;
  const gone = placed(floor, sided(data, pathAt(motion, time.seconds)));
  return { x: floor.x + spot.x - gone.x, z: floor.z + spot.z - gone.z, yaw: floor.yaw };
}

const zeroOf = ({ start, offset }: Section): number => start - (offset ?? 0);

/** Where the performer is at a time of the song. */
export function standing(section: Section<Clip>, course: Course, at: number): Footing {
  const { data } = section;
  const time = clipTime(data, course.motion.clip, at - zeroOf(section));
  return placed(floorAt(data, course, time), sided(data, bearingAt(course.motion, time.seconds)));
}

const ROUTED = ['file', 'clip', 'speed', 'loop', 'reverse', 'mirror', 'travel', 'starts', 'turn'] as const;

/** Whether they are two parts of one section that was split, which must not move the later one. */
const carriesOn = (a: Section<Clip>, b: Section<Clip>): boolean =>
  zeroOf(a) === zeroOf(b) && ROUTED.every((key) => a.data[key] === b.data[key]);

function courseOf(section: Section<Clip>, motion: Motion, before?: [Section<Clip>, Course]): Course {
  if (before && carriesOn(before[0], section)) return before[1];
  const { data, start, offset = 0 } = section;
  const own = standing(section, { motion, origin: MARK, spot: undefined }, start);
  let from = data.starts === 'asRecorded' ? own : MARK;
  const wentBack = before?.[0].data.ends === 'backToTheMark' && before[0].end < start;
  if (data.starts === 'afterPrevious' && before && !wentBack)
    from = standing(...before, Math.min(start, before[0].end));
  const origin = taking(own, { ...from, yaw: from.yaw + MathUtils.degToRad(data.turn) });
  if (data.travel === 'rootMotion') return { motion, origin, spot: undefined };
  const time = clipTime(data, motion.clip, offset);
  const spot = placed(lapFloor(data, motion, origin, time), sided(data, pathAt(motion, time.seconds)));
  return { motion, origin, spot };
}

interface Route {
  courses: Map<Id, Course>;
  /** A section for each file that was used, and what it then gave. */
  basis: [data: Clip, motion: Motion | undefined][];
}

function planRoute(track: Track, performer: ObjectView, world: World): Route {
  const courses = new Map<Id, Course>();
  const basis = new Map<Id | null, Route['basis'][number]>();
  let before: [Section<Clip>, Course] | undefined;
  for (const section of sectionIndex(track).sections as readonly Section<Clip>[]) {
    const { data } = section;
    if (data.body === 'upper') continue;
    const motion = motionOf(data, performer, world);
    const file = fileOf(data, performer);
    if (!basis.get(file)?.[1]) basis.set(file, [data, motion]);
    if (!motion) continue;
    before = [section, courseOf(section, motion, before)];
    courses.set(section.id, before[1]);
  }
  return { courses, basis: [...basis.values()] };
}

/** By the track, and then by the performer's data, as a nested song may be played by several. */
const routes = new WeakMap<Track, WeakMap<object, Route>>();

/** The course of each section of a track that moves a whole humanoid. One may start where another leaves off. */
export function routeOf(track: Track, performer: ObjectView, world: World): ReadonlyMap<Id, Course> {
  const key = performer.data as object;
  const known = routes.get(track)?.get(key);
  const holds = known?.basis.every(([data, was]) => {
    const motion = motionOf(data, performer, world);
    return motion?.clip === was?.clip && motion?.calibration === was?.calibration;
  });
  if (known && holds) return known.courses;
  const route = planRoute(track, performer, world);
  routes.set(track, (routes.get(track) ?? new WeakMap()).set(key, route));
  return route.courses;
}
