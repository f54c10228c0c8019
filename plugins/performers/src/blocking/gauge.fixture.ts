import { Vector3 } from 'three';
import { type Body, createJoints, solveJoints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { createPose, of } from '../humanoid/human-pose';
import { createStand } from '../posing/stand';
import { footOf } from './library/foot-roll';
import { FRAME, FRAME_RATE, ROOT } from './library/frame';
import { defaultLibrary } from './library/library-of';
import { placeFrame } from './matching/solved-walk';
import { type Route, standAt } from './route/route';
import { strikeFrame } from './strike-frame';

/** Writes the placed frame of a time. Times only go forwards. */
export type Gait = (seconds: number, into: Float32Array) => unknown;

/** Not a multiple of the library's rate, so that what lies between its frames is measured too. */
const RATE = 70;
/** A heel or a ball lower than this, in metres for a leg of the library's length, is on the floor. */
const CONTACT = 0.01;
const STAGE = createStand();

export interface Gauged {
  /** Metres that feet moved while on the floor. */
  slide: number;
  /** The mean number of feet on the floor. */
  contact: number;
  /** The furthest that the hips were, across the floor, from where the route has them at that time. */
  stray: number;
  /** The deepest that a heel or a ball went into the floor. */
  sunk: number;
  /** The furthest that the hips were below their height at rest. */
  crouch: number;
}

/** Poses a body all along a route, and measures its joints on the stage. It knows nothing of what was meant to be planted. */
export function gauge(gait: Gait, route: Route, body: Body, size: number): Gauged {
  const [pose, joints, frame, wanted] = [
    createPose(),
    createJoints(),
    new Float32Array(FRAME),
    createStand(),
  ];
  const { ankle, ball, ballHeight, heel } = footOf(body);
  const marks = [new Vector3(0, -ankle, -heel), new Vector3(0, ballHeight - ankle, ball)];
  const result: Gauged = { slide: 0, contact: 0, stray: 0, sunk: 0, crouch: 0 };
  const count = Math.floor(route.seconds * RATE);
  let before: Vector3[][] = [];
  for (let n = 0; n <= count; n++) {
    gait(n / RATE, frame);
    strikeFrame(frame, STAGE, body, pose);
    const { positions, rotations } = solveJoints(body, pose, joints, BONE.rightToes);
    standAt(route, n / RATE, wanted);
    result.stray = Math.max(result.stray, Math.hypot(pose.hips.x - wanted.x, pose.hips.z - wanted.z));
    result.crouch = Math.max(result.crouch, of(body.rest, BONE.hips).y - pose.hips.y);
    const feet = [BONE.leftFoot, BONE.rightFoot].map((bone) =>
      marks.map((mark) => mark.clone().applyQuaternion(of(rotations, bone)).add(of(positions, bone))),
    );
    for (const [side, earlier] of before.entries()) {
      const now = of(feet, side);
      const moves = [0, 1].flatMap((i) => {
        const [a, b] = [of(earlier, i), of(now, i)];
        result.sunk = Math.max(result.sunk, i * ballHeight - b.y);
        return Math.max(a.y, b.y) - i * ballHeight < CONTACT * size ? Math.hypot(a.x - b.x, a.z - b.z) : [];
      });
      if (moves.length === 0) continue;
      // The stiller of the two, as a foot that rolls or pivots on one of them doesn't slide.
      result.slide += Math.min(...moves);
      result.contact += 1 / count;
    }
    before = feet;
  }
  return result;
}

/**
 * Each straight cycle of the built-in library, looped along a route. It is played by the distance covered, so its
 * rate is right at every instant, and on a straight line its feet don't slide at all.
 */
export function loopedWalks(route: Route, size: number): Gait[] {
  const cycles = defaultLibrary().builtIn.filter(
    ({ loops, frames }) => loops && frames[ROOT + 2] === 0 && (frames[ROOT + 1] as number) * FRAME_RATE > 0.1,
  );
  return cycles.map(({ frames }) => {
    const count = frames.length / FRAME;
    let last = standAt(route, 0, createStand());
    let phase = 0;
    return (seconds, into) => {
      const now = standAt(route, seconds, createStand());
      phase += Math.hypot(now.x - last.x, now.z - last.z) / size / (frames[ROOT + 1] as number);
      last = now;
      const [a, b] = [(Math.floor(phase) % count) * FRAME, (Math.floor(phase + 1) % count) * FRAME];
      for (let n = 0; n < FRAME; n++)
        into[n] = (frames[a + n] as number) * (1 - (phase % 1)) + (frames[b + n] as number) * (phase % 1);
      placeFrame(into, { x: now.x / size, z: now.z / size, yaw: now.yaw });
    };
  });
}
