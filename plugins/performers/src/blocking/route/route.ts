import { MathUtils } from 'three';
import { of } from '../../humanoid/human-pose';
import type { Stand } from '../../posing/stand';
import type { WalkPlan } from '../model';
import { effortAt, paceOf } from './pace';
import { type Path, pathOf } from './path';
import { smoothed } from './smooth';

const { clamp, lerp, smoothstep } = MathUtils;

const ROWS_A_SECOND = 30;

/** Where someone is meant to be, and facing, at even steps of time. */
export interface Trajectory {
  /** Rows of x, z and a yaw that never wraps. The first is at 0, and the last at `seconds`. */
  rows: Float32Array;
  seconds: number;
}

export interface Route extends Trajectory {
  path: Path;
  /** When each point is reached. */
  passes: number[];
  /** The first point whose time can't be kept. */
  late: number | undefined;
}

/** It holds its ends. */
export function standAt({ rows, seconds }: Trajectory, time: number, into: Stand): Stand {
  const last = rows.length / 3 - 1;
  const exact = clamp(time / seconds, 0, 1) * last;
  const row = Math.min(Math.floor(exact), last - 1);
  const at = row * 3;
  into.x = lerp(rows[at] as number, rows[at + 3] as number, exact - row);
  into.z = lerp(rows[at + 1] as number, rows[at + 4] as number, exact - row);
  into.yaw = lerp(rows[at + 2] as number, rows[at + 5] as number, exact - row);
  return into;
}

function build(plan: WalkPlan): Route {
  const { from, points, seconds } = plan;
  const path = pathOf(plan);
  const { samples, legs } = path;
  const { runs, turns, late } = paceOf(path, points, seconds);
  const steps = Math.ceil(seconds * ROWS_A_SECOND);
  const rows = new Float32Array((steps + 1) * 3);
  const passes: number[] = [];
  let [run, sample] = [0, 0];
  for (let row = 0; row <= steps; row++) {
    const time = (seconds * row) / steps;
    while (run < runs.length - 1 && time >= of(runs, run).end) run++;
    const effort = runs.length > 0 ? effortAt(of(runs, run), time) : 0;
    while (sample < samples.length - 2 && of(samples, sample + 1).effort < effort) sample++;
    const a = of(samples, sample);
    const b = samples[sample + 1] ?? a;
    const share = b.effort > a.effort ? (effort - a.effort) / (b.effort - a.effort) : 0;
    let yaw = from.yaw + lerp(a.bend, b.bend, share);
    for (const { angle, start, end } of turns) yaw += angle * smoothstep(time, start, end);
    rows[row * 3] = lerp(a.x, b.x, share);
    rows[row * 3 + 1] = lerp(a.z, b.z, share);
    rows[row * 3 + 2] = yaw;
    while (passes.length < legs.length && of(samples, of(legs, passes.length).end).effort <= effort + 1e-6)
      passes.push(time);
  }
  return { rows: smoothed(rows, 3, 3), seconds, path, passes, late };
}

const routes = new WeakMap<WalkPlan, Route>();

export function routeOf(plan: WalkPlan): Route {
  const route = routes.get(plan) ?? build(plan);
  routes.set(plan, route);
  return route;
}
