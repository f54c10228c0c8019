import { Quaternion, Vector3 } from 'three';
import type { Body } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import type { Footing } from './model';
import { legLength } from './sample-clip';

/** Where a performer sways and dances their steps: where the last clip or walk left them, in their own space. */
export interface Stay {
  footing: Footing;
  /** Ticks since it was decided. Tracks of nested songs have times of their own, so ages are what can be compared. */
  age: number;
}

/** A section decides it from its middle on. It is then at full weight, which hides the change. */
export const middleOf = ({ start, end }: { start: number; end: number }): number => (start + end) / 2;

/** The latest wins, whatever the order of the tracks. */
export function stayAt(state: { stay: Stay | null }, footing: Footing, age: number): void {
  if (!state.stay || age <= state.stay.age) state.stay = { footing, age };
}

const UP = new Vector3(0, 1, 0);
const turn = new Quaternion();

/** Takes a pose from the origin to a footing. */
export function moveTo(pose: HumanPose, { x, z, yaw }: Footing, body: Body): void {
  turn.setFromAxisAngle(UP, yaw);
  of(pose.rotations, BONE.hips).premultiply(turn);
  pose.hips.applyQuaternion(turn);
  pose.hips.x += x * legLength(body);
  pose.hips.z += z * legLength(body);
}
