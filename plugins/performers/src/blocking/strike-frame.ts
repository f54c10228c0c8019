import { Euler, Quaternion, Vector3 } from 'three';
import { legLength } from '../animation/sample-clip';
import { type Body, createJoints, solveJoints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import { createStand, readStand, type Stand, within } from '../posing/stand';
import { LIMBS } from '../rig/limbs';
import { solveLimb } from '../rig/two-bone';
import { footOf, rolledAnkle } from './library/foot-roll';
import { FEET, LEG, LIFT, PITCH, ROOT, SEAT, TURNED, TURNS } from './library/frame';

const UP = new Vector3(0, 1, 0);
const ACROSS = new Vector3(1, 0, 0);
const LEGS = [LIMBS.leftFoot, LIMBS.rightFoot];
/** The most that the hips sink to keep a foot in reach, as a share of the leg. */
const DEEPEST = 0.12;

const joints = createJoints();
const [root, print] = [createStand(), createStand()];
const ankles = [new Vector3(), new Vector3()];
const soles = [new Quaternion(), new Quaternion()];
const [seat, restSeat, hip] = [new Vector3(), new Vector3(), new Vector3()];
const turn = new Quaternion();
const euler = new Euler(0, 0, 0, 'YXZ');

/** Poses any body as a placed frame has it, seen from `origin`. It leaves the fingers, the eyes and the face alone. */
export function strikeFrame(frame: Float32Array, origin: Stand, body: Body, pose: HumanPose): void {
  const { rest } = body;
  const { rotations } = pose;
  const size = legLength(body) / LEG;
  for (let n = 0; n < TURNED.length; n++)
    of(rotations, of(TURNED, n))
      .fromArray(frame, TURNS + 4 * n)
      .normalize();
  within(origin, readStand(frame, ROOT, root));
  const pelvis = of(rotations, BONE.hips).premultiply(turn.setFromAxisAngle(UP, root.yaw));
  seat.fromArray(frame, SEAT).applyQuaternion(turn);
  seat.set(seat.x + root.x, seat.y, seat.z + root.z).multiplyScalar(size);
  restSeat.lerpVectors(of(rest, BONE.leftUpperLeg), of(rest, BONE.rightUpperLeg), 0.5);

  let sink = 0;
  for (let side = 0; side < 2; side++) {
    const { upper, lower, end } = of(LEGS, side);
    const foot = of(FEET, side);
    const pitch = frame[foot + PITCH] as number;
    const lift = frame[foot + LIFT] as number;
    within(origin, readStand(frame, foot, print));
    const ankle = rolledAnkle(footOf(body), pitch, of(ankles, side)).applyAxisAngle(UP, print.yaw);
    ankle.set(ankle.x + print.x * size, ankle.y + lift * size, ankle.z + print.z * size);
    of(soles, side).setFromEuler(euler.set(pitch, print.yaw, 0));
    // The knee points most of the way that the foot does, and the toes lie on the floor until they leave it.
    of(rotations, upper).setFromAxisAngle(UP, 0.7 * (print.yaw - root.yaw));
    of(rotations, lower).identity();
    of(rotations, end + 1).setFromAxisAngle(ACROSS, -Math.max(0, pitch) * Math.max(0, 1 - lift / 0.07));

    const reach =
      0.998 * (of(rest, upper).distanceTo(of(rest, lower)) + of(rest, lower).distanceTo(of(rest, end)));
    hip.subVectors(of(rest, upper), restSeat).applyQuaternion(pelvis).add(seat).sub(ankle);
    const over = hip.y - Math.sqrt(Math.max(0, reach ** 2 - hip.x ** 2 - hip.z ** 2));
    // A foot that is well off the floor may fall short.
    sink = Math.max(sink, over - lift * size);
  }
  pose.hips.subVectors(of(rest, BONE.hips), restSeat).applyQuaternion(pelvis).add(seat);
  pose.hips.y -= Math.min(sink, DEEPEST * legLength(body));

  solveJoints(body, pose, joints, BONE.rightToes);
  for (let side = 0; side < 2; side++) {
    const leg = of(LEGS, side);
    of(joints.rotations, leg.end).copy(of(soles, side));
    solveLimb(pose, joints, leg, of(ankles, side));
  }
}
