import { createStand, outOf, writeStand } from '../../posing/stand';
import { naturalSeconds } from '../route/pace';
import { pathOf } from '../route/path';
import { routeOf } from '../route/route';
import { stepSeconds } from './footsteps';
import { type Clip, FRAME_RATE, mirrored } from './frame';
import { gaitAlong } from './gait';

/** Metres a second, from an amble to a jog, each with the rates at which it turns, in radians a second. */
const STEADY: readonly (readonly [speed: number, ...turns: number[]])[] = [
  [0.15, 0, 0.5],
  [0.3, 0, 0.5, 1.2],
  [0.5, 0, 0.5, 1.2, 2.1],
  [0.7, 0, 0.45, 1, 1.9],
  [0.9, 0, 0.4, 0.9, 1.7],
  [1.1, 0, 0.4, 0.9, 1.6],
  [1.3, 0, 0.4, 0.9, 1.6],
  [1.55, 0, 0.4, 0.9, 1.6],
  [1.85, 0, 0.5, 1.2],
  [2.3, 0, 0.5, 1.2],
  [2.7, 0, 0.5, 1.1],
  [3.1, 0, 0.7],
];

/** From standing to standing: the metres, the speed, and the degrees turned before and after. */
const MOVES: readonly (readonly [metres: number, speed: number, before: number, after: number])[] = [
  [0, 1, 0, 45],
  [0, 1, 0, 90],
  [0, 1, 0, 179],
  [0.4, 0.5, 0, 0],
  [0.9, 0.5, 0, 0],
  [1.6, 1, 0, 0],
  [2.6, 1.5, 0, 0],
  [4, 2.5, 0, 0],
  [1, 0.6, 90, 90],
  [1.9, 1.2, 90, 90],
  [1.7, 1.1, 179, 179],
];

/** One cycle of both feet. */
function steady(speed: number, turning: number): Clip {
  const cycle = Math.round(2 * stepSeconds(speed, turning) * FRAME_RATE);
  const count = 5 * cycle;
  const rows = new Float32Array((count + 1) * 3);
  let root = createStand();
  for (let row = 1; row <= count; row++) {
    root = outOf(root, { x: 0, z: speed / FRAME_RATE, yaw: turning / FRAME_RATE });
    writeStand(rows, row * 3, root);
  }
  const frames = gaitAlong({ rows, seconds: count / FRAME_RATE }, 2 * cycle, cycle);
  return { name: `${speed} m/s, turning ${turning}`, frames, loops: true };
}

function move(metres: number, speed: number, before: number, after: number): Clip {
  const points = metres > 0 ? [{ x: 0, z: metres, by: null, wait: 0 }] : [];
  const course = { from: { x: 0, z: 0, yaw: (-before * Math.PI) / 180 }, points, facing: after };
  const seconds = naturalSeconds(pathOf(course), points, speed);
  const frames = gaitAlong(routeOf({ ...course, seconds }), -8, Math.ceil(seconds * FRAME_RATE) + 24);
  return { name: `${metres} m at ${speed} m/s, turning ${before}° and ${after}°`, frames, loops: false };
}

/** The first is standing still, which is what every walk starts from. */
export function defaultClips(): Clip[] {
  const idle = {
    name: 'Idle',
    frames: gaitAlong({ rows: new Float32Array(6), seconds: 1 }, 0, 2),
    loops: true,
  };
  const cycles = STEADY.flatMap(([speed, ...turns]) =>
    turns.flatMap((turning) => {
      const clip = steady(speed, turning);
      return turning === 0 ? clip : [clip, mirrored(clip)];
    }),
  );
  return [idle, ...cycles, ...MOVES.map((one) => move(...one)).flatMap((clip) => [clip, mirrored(clip)])];
}
