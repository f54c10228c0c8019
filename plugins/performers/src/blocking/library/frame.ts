import { BONE } from '../../humanoid/bones';

/**
 * A frame of walking is a row of numbers, for a body whose legs are `LEG` long. It has the feet and not the legs, so
 * that frames blend without a foot going through the floor, and any body can be posed to stand just there.
 */
export const LEG = 0.92;
export const FRAME_RATE = 30;

/** A stand. In a clip it is the step to the next frame; once it is placed, where the root is. */
export const ROOT = 0;
/** X, Y and Z of the point between the tops of the legs, from the root. */
export const SEAT = 3;

/**
 * Each foot, left first, begins with its footprint: the stand of the foot if it were laid flat, under the ankle.
 * That stays put while the foot rolls. In a clip it is from the root; once it is placed, on the stage.
 */
export const FEET = [6, 12] as const;
/** How far the foot is off the floor. */
export const LIFT = 3;
/** Radians: up on the ball above 0, and back on the heel below. */
export const PITCH = 4;
/** 1 while it bears weight, or else 0. */
export const PLANTED = 5;

/** A quaternion for each of the `TURNED` bones, whose W is never negative. The hips' is from the root. */
export const TURNS = 18;
const MIDDLE = [BONE.hips, BONE.spine, BONE.chest, BONE.upperChest, BONE.neck, BONE.head];
const LEFT = [BONE.leftShoulder, BONE.leftUpperArm, BONE.leftLowerArm, BONE.leftHand];
const RIGHT = [BONE.rightShoulder, BONE.rightUpperArm, BONE.rightLowerArm, BONE.rightHand];
export const TURNED: readonly number[] = [...MIDDLE, ...LEFT, ...RIGHT];

export const FRAME = TURNS + 4 * TURNED.length;

export interface Clip {
  name: string;
  frames: Float32Array;
  /** Whether its first frame follows its last. */
  loops: boolean;
}

/** For each number of a mirrored frame, which it is made from and by what sign. */
const REFLECTION: readonly (readonly [from: number, sign: number])[] = [
  ...[-1, 1, -1, -1, 1, 1].map((sign, i) => [i, sign] as const),
  ...FEET.toReversed().flatMap((foot) => [-1, 1, -1, 1, 1, 1].map((sign, i) => [foot + i, sign] as const)),
  ...[...MIDDLE, ...RIGHT, ...LEFT].flatMap((bone) =>
    [1, -1, -1, 1].map((sign, i) => [TURNS + 4 * TURNED.indexOf(bone) + i, sign] as const),
  ),
];

export function mirrored({ name, frames, loops }: Clip): Clip {
  const image = new Float32Array(frames.length);
  for (const [to, [from, sign]] of REFLECTION.entries())
    for (let at = 0; at < frames.length; at += FRAME) image[at + to] = (frames[at + from] as number) * sign;
  return { name: `${name}, mirrored`, frames: image, loops };
}
