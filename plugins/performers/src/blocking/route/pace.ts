import { of } from '../../humanoid/human-pose';
import type { WalkPoint } from '../model';
import type { Path } from './path';

/** Seconds that it takes to get up to speed, or to stop. */
const RAMP = 0.8;
/** Seconds of standing: before the first step, and after arriving, while the other foot comes up. */
const [POISE, SETTLE] = [0.2, 0.4];
/** Seconds of a turn that are made on the move. */
const OVERLAP = 0.7;
/** The most of a hurried walk that goes on standing, turning and gathering speed. */
const SPARE = 0.6;

/** A stretch of the path with no stop and no set time within it. Its speeds are in effort a second. */
interface Run {
  from: number;
  effort: number;
  start: number;
  end: number;
  speedIn: number;
  speedOut: number;
}

interface Turn {
  angle: number;
  start: number;
  end: number;
}

export interface Pace {
  runs: Run[];
  turns: Turn[];
  /** The first point whose time or pause can't be kept, as it leaves no time for the rest. */
  late: number | undefined;
}

/** What a run needs besides its effort, in seconds. */
interface Stage {
  point: number;
  from: number;
  effort: number;
  turn: number;
  stops: boolean;
  wait: number;
  lead: number;
  ramps: number;
  tail: number;
}

const standingFor = (turn: number): number => Math.max(0, 0.5 + Math.abs(turn) / 2.6 - OVERLAP);
const sum = (stages: readonly Stage[], each: (stage: Stage) => number): number =>
  stages.reduce((total, stage) => total + each(stage), 0);
const overhead = ({ lead, ramps, tail }: Stage): number => lead + ramps + tail;

function stagesOf({ samples, legs, lastTurn }: Path, points: readonly WalkPoint[]): Stage[] {
  const stages: Stage[] = [];
  let first = 0;
  for (const [point, { end, stops }] of legs.entries()) {
    if (!stops && of(points, point).by === null) continue;
    const before = stages.at(-1);
    const from = before ? before.from + before.effort : 0;
    const { turn } = of(legs, first);
    const wait = points[first - 1]?.wait ?? 0;
    stages.push({
      point,
      from,
      effort: of(samples, end).effort - from,
      turn,
      stops,
      wait,
      lead: Math.max(0, standingFor(turn) - wait) + (before ? 0 : POISE),
      ramps: (Number(before?.stops ?? true) + Number(stops)) * (RAMP / 2),
      tail: point === legs.length - 1 ? standingFor(lastTurn) + SETTLE : 0,
    });
    first = point + 1;
  }
  return stages;
}

/** How long a path takes at an unhurried `speed`. */
export function naturalSeconds(path: Path, points: readonly WalkPoint[], speed: number): number {
  const stages = stagesOf(path, points);
  if (stages.length === 0) return POISE + OVERLAP + standingFor(path.lastTurn) + SETTLE;
  return sum(stages, (stage) => stage.wait + overhead(stage) + stage.effort / speed);
}

const average = ({ effort, start, end }: Run): number => effort / (end - start);

/** Shares the time out, so that the speed is even between one set time and the next. The last point's is the end. */
export function paceOf(path: Path, points: readonly WalkPoint[], seconds: number): Pace {
  const pace: Pace = { runs: [], turns: [], late: undefined };
  const { runs, turns } = pace;
  const stages = stagesOf(path, points);
  let now = 0;
  let pending: Stage[] = [];
  for (const stage of stages) {
    pending.push(stage);
    const by = stage === stages.at(-1) ? seconds : of(points, stage.point).by;
    if (by === null) continue;
    if (by <= now + 1e-6 || (by >= seconds - 1e-6 && stage !== stages.at(-1))) {
      pace.late ??= stage.point;
      if (stage !== stages.at(-1)) continue;
    }
    const waits = sum(pending, ({ wait }) => wait);
    const patience = waits < by - now ? 1 : (by - now) / waits / 2;
    if (patience < 1) pace.late ??= stage.point;
    const free = by - now - waits * patience;
    const extra = sum(pending, overhead);
    const hurry = Math.min(1, (SPARE * free) / extra);
    // A little for each, so that a run which goes nowhere takes the time when there is no other.
    const effort = sum(pending, (one) => one.effort + 1e-4);
    for (const one of pending) {
      const start = now + one.wait * patience + one.lead * hurry;
      const end = start + one.ramps * hurry + ((free - extra * hurry) * (one.effort + 1e-4)) / effort;
      const turning = Math.max(now, start - standingFor(one.turn) * (one.wait > 0 ? 1 : hurry));
      turns.push({ angle: one.turn, start: turning, end: Math.min(end, start + OVERLAP) });
      runs.push({ from: one.from, effort: one.effort, start, end, speedIn: 0, speedOut: 0 });
      now = end;
    }
    pending = [];
  }
  for (const [i, run] of runs.entries()) {
    const next = runs[i + 1];
    if (!next || of(stages, i).stops) continue;
    // The harmonic mean, which is never so high that the slower run would have to go backwards.
    run.speedOut = next.speedIn = 2 / (1 / average(run) + 1 / average(next));
  }
  const last = runs.at(-1);
  const arrived = last?.end ?? Math.min(POISE + OVERLAP, seconds / 2);
  turns.push({
    angle: path.lastTurn,
    start: Math.max(last?.start ?? 0, arrived - OVERLAP),
    end: Math.min(arrived + standingFor(path.lastTurn), (arrived + 3 * seconds) / 4),
  });
  return pace;
}

/** The effort spent by a time. The speed ramps to a cruise, and from it. */
export function effortAt({ from, effort, start, end, speedIn, speedOut }: Run, time: number): number {
  if (time <= start) return from;
  if (time >= end) return from + effort;
  const ramp = Math.min(RAMP, (end - start) / 2);
  const cruise = (effort - (ramp * (speedIn + speedOut)) / 2) / (end - start - ramp);
  const covered = (span: number, edge: number): number => {
    const rising = Math.min(span, ramp);
    return edge * rising + ((cruise - edge) * rising ** 2) / (2 * ramp) + cruise * (span - rising);
  };
  return from + (time < end - ramp ? covered(time - start, speedIn) : effort - covered(end - time, speedOut));
}
