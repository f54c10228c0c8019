import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { moveTo } from '../animation/stay';
import { COLLAR, RAISE, sideName } from '../figure/figure-body';
import { BONE, FIRST_FINGER, type HumanBone } from '../humanoid/bones';
import { type HumanPose, of, setTPose } from '../humanoid/human-pose';
import type { DanceLayer } from '../model';
import type { PoseContext, Sampler } from '../posing/layer';
import type { Arm } from './arms';
import { dancePose } from './dance';
import type { Frame } from './frame';
import type { Pose } from './pose';
import { BODY, FIGURE_HEIGHT, type Side, solveArm, solveLeg, solveTorso, type Torso } from './skeleton';

const NONE = new Quaternion();
const matrix = new Matrix4();
const euler = new Euler(0, 0, 0, 'YXZ');
const [above, here, parent] = [new Quaternion(), new Quaternion(), new Quaternion()];
const offset = new Vector3();

function rotationOf({ x, y, z }: Frame, into: Quaternion): Quaternion {
  return into.setFromRotationMatrix(
    matrix.set(x[0], y[0], z[0], 0, x[1], y[1], z[1], 0, x[2], y[2], z[2], 0, 0, 0, 0, 1),
  );
}

/** Turns bones one after another to their frames. `above` is the rotation that the first hangs from. */
function chain(into: HumanPose, bones: readonly HumanBone[], frames: readonly Frame[], raise = NONE): void {
  for (const [i, bone] of bones.entries()) {
    rotationOf(of(frames, i), here).multiply(parent.copy(raise).invert());
    of(into.rotations, BONE[bone]).multiplyQuaternions(above.invert(), here);
    above.copy(here);
  }
}

/** Gives half of a bone's turn to the next, for a body that bends in more places than the figure. */
function share(into: HumanPose, bone: HumanBone, next: HumanBone): void {
  of(into.rotations, BONE[next]).copy(of(into.rotations, BONE[bone]).slerp(NONE, 0.5));
}

function curlFingers(into: HumanPose, { curl }: Arm, side: Side): void {
  const name = sideName(side);
  const turn = (bone: HumanBone, pitch: number, yaw: number, roll: number): void => {
    here.setFromEuler(euler.set(pitch, yaw, roll));
    of(into.rotations, BONE[bone])
      .copy(RAISE[side])
      .multiply(here)
      .multiply(RAISE[-side as Side]);
  };
  turn(`${name}ThumbProximal`, curl[2] * 0.35, -side * curl[2] * 0.9, 0);
  for (const [place, finger] of (['Index', 'Middle', 'Ring', 'Little'] as const).entries()) {
    const i = Math.min(place, 2);
    const bend = of(curl, i);
    turn(`${name}${finger}Proximal`, (i - 0.7) * (1 - bend) * (0.1 + curl[2] * 0.25), 0, -side * bend * 1.45);
    turn(`${name}${finger}Intermediate`, 0, 0, -side * bend * 1.7);
    turn(`${name}${finger}Distal`, 0, 0, -side * bend * 0.8);
  }
}

function poseSide(into: HumanPose, pose: Pose, torso: Torso, side: Side): void {
  const name = sideName(side);
  rotationOf(torso.hips, above);
  chain(into, [`${name}UpperLeg`, `${name}LowerLeg`, `${name}Foot`], solveLeg(pose, torso, side));

  const arm = side > 0 ? pose.leftArm : pose.rightArm;
  const shrug = Math.asin((Math.max(0, arm.hand[1]) * 0.05) / (BODY.shoulderOut - COLLAR));
  const shoulder = of(into.rotations, BONE[`${name}Shoulder`]).setFromEuler(euler.set(0, 0, side * shrug));
  rotationOf(torso.chest, above).multiply(shoulder);
  chain(
    into,
    [`${name}UpperArm`, `${name}LowerArm`, `${name}Hand`],
    solveArm(pose, torso, side),
    RAISE[side],
  );
}

/** Puts any body in the pose of some dance steps. Their weights leave the rest to a gentle sway on `beat`. */
export function strikeDance(
  into: HumanPose,
  { body, count }: PoseContext,
  steps: DanceLayer['steps'],
  beat: number,
): void {
  // By the legs and not the height, so that the feet of a body of any build come down on the floor.
  const legs = of(body.rest, BONE.leftUpperLeg);
  const size = legs.y / BODY.leg;
  const pose = dancePose({ height: size * FIGURE_HEIGHT }, { steps }, beat);
  const torso = solveTorso(pose);
  setTPose(into, body);
  above.identity();
  chain(into, ['hips', 'spine', 'neck'], [torso.hips, torso.chest, torso.head]);
  share(into, 'spine', 'chest');
  share(into, 'neck', 'head');
  poseSide(into, pose, torso, 1);
  poseSide(into, pose, torso, -1);
  if (count > FIRST_FINGER) {
    curlFingers(into, pose.leftArm, 1);
    curlFingers(into, pose.rightArm, -1);
  }

  offset.copy(into.hips).sub(legs).setX(0);
  offset.y -= (BODY.hips - BODY.leg) * size;
  into.hips
    .set(...torso.hips.at)
    .multiplyScalar(size)
    .add(offset.applyQuaternion(of(into.rotations, BONE.hips)));
  into.face.set('happy', pose.joy);
  if (pose.wink !== 0)
    into.face.set(pose.wink > 0 ? 'blinkLeft' : 'blinkRight', Math.min(1, Math.abs(pose.wink)));
}

export const sampleDance: Sampler<DanceLayer> = ({ steps }, pose, context) => {
  strikeDance(pose, context, steps, 0);
  if (context.stay) moveTo(pose, context.stay.footing, context.body);
};
