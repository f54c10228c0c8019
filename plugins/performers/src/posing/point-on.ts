import type { BodyPart } from '@sequoia/sdk';
import { Vector3 } from 'three';
import type { Body, Joints } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { BODY, FIGURE_HEIGHT } from '../motion/skeleton';

/** How far the middle of a head is from its joint to its top, and the chest from the waist to the neck. */
const MID_HEAD = (BODY.head - BODY.neck) / (FIGURE_HEIGHT - BODY.neck);
const MID_CHEST = 0.15 / (BODY.neck - BODY.waist);

const point = new Vector3();

/** Where a part is in the performer's own space. Valid until the next call. */
export function pointOn(body: Body, { positions, rotations }: Joints, part: BodyPart): Vector3 {
  const between = (a: HumanBone, b: HumanBone, share: number): Vector3 =>
    point.lerpVectors(of(positions, BONE[a]), of(positions, BONE[b]), share);
  if (part === 'hands') return between('leftHand', 'rightHand', 0.5);
  if (part === 'feet') return between('leftFoot', 'rightFoot', 0.5);
  if (part === 'chest') return between('spine', body.has[BONE.neck] ? 'neck' : 'head', MID_CHEST);
  if (part === 'hips') return of(positions, BONE.hips);
  return point
    .set(0, (body.height - of(body.rest, BONE.head).y) * MID_HEAD, 0)
    .applyQuaternion(of(rotations, BONE.head))
    .add(of(positions, BONE.head));
}
