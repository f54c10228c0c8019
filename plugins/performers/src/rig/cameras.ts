import { type OnAir, seconds, type Ticks, ticks, type World } from '@sequoia/sdk';
import { MathUtils, Vector3 } from 'three';
import type { Sight } from './gaze';

const { smoothstep } = MathUtils;

/** When, after a cut, the eyes and the head set off for the new camera, and when they arrive. */
const EYES = [0, seconds(0.14)] as const;
const HEAD = [seconds(0.06), seconds(0.55)] as const;
/** How many cuts back a head may still be turning from. */
const MOST_CUTS = 3;
/** Springs ask about sixty earlier times at once, and placing a camera is dear. So it is placed this often. */
const GRID = seconds(0.25);
const MOST_KEPT = 64;

const NOTHING: OnAir = { picture: [] };
const kept = new WeakMap<World, { from: unknown[]; byTime: Map<number, OnAir> }>();

/** Asks what is on program at a time, and remembers until there is an edit, a seek or a cut. */
function programOf(world: World): (time: number) => OnAir {
  const now = world.program() ?? NOTHING;
  const from = [world.show, world.song, world.pass, now.age === undefined || world.time - now.age];
  const known = kept.get(world);
  const good = known && known.byTime.size < MOST_KEPT && known.from.every((part, i) => part === from[i]);
  const byTime = good ? known.byTime : new Map<number, OnAir>();
  kept.set(world, { from, byTime });
  return (time) => {
    if (time === world.time) return now;
    const onAir = byTime.get(time) ?? world.program(ticks(time)) ?? NOTHING;
    byTime.set(time, onAir);
    return onAir;
  };
}

/** Two times between which there is no cut, with `time` from the first up to the second. */
function around(program: (time: number) => OnAir, time: number): [number, number] {
  const start = Math.floor(time / GRID) * GRID;
  let end = start + GRID;
  const cutBefore = (): number => end - (program(end).age ?? Infinity);
  if (cutBefore() > time) end = cutBefore() - 1;
  if (cutBefore() > time) return [time, time];
  return [Math.max(start, cutBefore()), end];
}

/** The cameras on program, and those that were until a moment ago, each where it was when it was cut from. */
export function cameraSights(world: World, time: Ticks): Sight[] {
  const program = programOf(world);
  const sights: Sight[] = [];
  let [at, eyesLeft, headLeft]: [number, number, number] = [time, 1, 1];
  for (let cuts = 0; headLeft > 0; cuts++) {
    const [start, end] = cuts > 0 || time === world.time ? [at, at] : around(program, at);
    const { age } = program(end);
    const since = age === undefined || cuts === MOST_CUTS ? Infinity : time - end + age;
    const [eyes, head] = [eyesLeft * smoothstep(since, ...EYES), headLeft * smoothstep(since, ...HEAD)];
    const later = end > start ? (at - start) / (end - start) : 1;
    for (const edge of new Set([start, end])) {
      for (const { camera, weight } of program(edge).picture) {
        const share = weight * (edge === end ? later : 1 - later);
        sights.push({ point: new Vector3(...camera.position), eyes: eyes * share, head: head * share });
      }
    }
    [at, eyesLeft, headLeft] = [time - since - 1, eyesLeft - eyes, headLeft - head];
  }
  return sights;
}
