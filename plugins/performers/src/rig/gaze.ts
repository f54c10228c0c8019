import { Euler, MathUtils, Quaternion, Vector3 } from 'three';
import { type Body, createJoints, solveJoints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';

const { clamp, degToRad, smoothstep } = MathUtils;

/** Something looked at, in the performer's space, with how much the eyes and the head turn to it. */
export interface Sight {
  point: Vector3;
  eyes: number;
  head: number;
}

/** How far each turns from the one beneath it. */
const CHEST = { yaw: degToRad(25) };
const HEAD = { yaw: degToRad(65), pitch: degToRad(40) };
const EYES = { yaw: degToRad(30), pitch: degToRad(22) };
const FARTHEST = CHEST.yaw + HEAD.yaw + EYES.yaw;
/** Shares of a turn that is within those limits. The eyes make up the rest. */
const SHARES = { chest: 0.2, head: 0.68, nod: 0.75 };

const NONE = new Quaternion();
const joints = createJoints();
const [origin, way, focus] = [new Vector3(), new Vector3(), new Vector3()];
const [chest, inverse, turn, now] = [new Quaternion(), new Quaternion(), new Quaternion(), new Quaternion()];
const euler = new Euler(0, 0, 0, 'YXZ');

const within = (angle: number, limit: number): number => clamp(angle, -limit, limit);
const facing = (yaw: number, pitch: number, roll = 0): Quaternion =>
  turn.setFromEuler(euler.set(-pitch, yaw, roll, 'YXZ'));

/** Where the eyes are from the head's joint, at rest. */
function eyesOf({ rest, has, height }: Body, into: Vector3): Vector3 {
  const head = of(rest, BONE.head);
  if (!has[BONE.leftEye] || !has[BONE.rightEye]) return into.set(0, (height - head.y) * 0.35, 0);
  return into.lerpVectors(of(rest, BONE.leftEye), of(rest, BONE.rightEye), 0.5).sub(head);
}

function locateEyes(body: Body, pose: HumanPose): void {
  const { positions, rotations } = solveJoints(body, pose, joints, BONE.jaw);
  eyesOf(body, origin).applyQuaternion(of(rotations, BONE.head)).add(of(positions, BONE.head));
}

/**
 * The mean bearing of some sights from the chest. Angles are blended, so the head goes from one to another by the
 * front. One that goes behind is given up by degrees, and has no pull left by the time it changes sides.
 */
function bearing(
  sights: readonly Sight[],
  by: 'eyes' | 'head',
): Record<'yaw' | 'pitch' | 'distance' | 'weight', number> {
  let [yaw, pitch, distance, weight] = [0, 0, 0, 0];
  for (const sight of sights) {
    const far = way.subVectors(sight.point, origin).length();
    way.applyQuaternion(inverse.copy(chest).invert()).normalize();
    const round = Math.atan2(way.x, way.z);
    // Straight above or below, the least move changes the bearing by any amount.
    const level = smoothstep(Math.hypot(way.x, way.z), 0.05, 0.5);
    const pull = sight[by] * (1 - smoothstep(Math.abs(round), degToRad(115), Math.PI) * level);
    yaw += pull * within(round, FARTHEST) * level * (1 - smoothstep(Math.abs(round), degToRad(135), Math.PI));
    pitch += pull * Math.asin(clamp(way.y, -1, 1));
    distance += pull * far;
    weight += pull;
  }
  const total = weight || 1;
  return { yaw: yaw / total, pitch: pitch / total, distance: distance / total, weight: Math.min(1, weight) };
}

/** Turns chest, neck, head and eyes. `twists`, from 0 to 1, is how free the chest is to help. */
export function gazeAt(pose: HumanPose, body: Body, sights: readonly Sight[], twists: number): void {
  const { rotations } = pose;
  locateEyes(body, pose);
  chest.copy(of(joints.rotations, BONE.upperChest));
  const head = bearing(sights, 'head');
  const eyes = bearing(sights, 'eyes');
  focus
    .set(0, 0, eyes.distance)
    .applyQuaternion(facing(eyes.yaw, eyes.pitch))
    .applyQuaternion(chest)
    .add(origin);

  const twist = within(head.yaw * SHARES.chest, CHEST.yaw) * twists;
  const back = body.has[BONE.upperChest] ? BONE.upperChest : body.has[BONE.chest] ? BONE.chest : BONE.spine;
  of(rotations, back).multiply(facing(twist * head.weight, 0));

  // The tilt of the head is the animation's, and stays.
  const neck = of(rotations, BONE.neck);
  now.multiplyQuaternions(neck, of(rotations, BONE.head));
  const roll = euler.setFromQuaternion(now, 'YXZ').z;
  const yaw = within(head.yaw * (SHARES.chest + SHARES.head) - twist, HEAD.yaw);
  now.slerp(facing(yaw, within(head.pitch * SHARES.nod, HEAD.pitch), roll), head.weight);
  neck.slerp(turn.copy(now).slerp(NONE, 0.6), head.weight);
  of(rotations, BONE.head).copy(neck).invert().multiply(now);

  locateEyes(body, pose);
  way
    .subVectors(focus, origin)
    .applyQuaternion(inverse.copy(of(joints.rotations, BONE.head)).invert())
    .normalize();
  // Beyond the shoulder, the side that the target is on decides, and never the side of the back of the head.
  facing(
    within(Math.atan2(way.x, Math.max(way.z, 0.2)), EYES.yaw),
    within(Math.asin(clamp(way.y, -1, 1)), EYES.pitch),
  );
  of(rotations, BONE.leftEye).slerp(turn, eyes.weight);
  of(rotations, BONE.rightEye).slerp(turn, eyes.weight);
}
