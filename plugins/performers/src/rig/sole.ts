import { type Quaternion, Vector3 } from 'three';
import type { Body } from '../humanoid/body';
import { of } from '../humanoid/human-pose';
import { type Limb, lengthOf } from './limbs';

const up = new Vector3();

/**
 * How far below its ankle the lowest point of a sole is, when the foot is turned by `rotation`. A skeleton doesn't
 * give the shape of a shoe, so it is a flat diamond from the heel to the tip, in proportion to the toes or the leg.
 */
export function soleDepth(body: Body, leg: Limb, { x, y, z, w }: Quaternion): number {
  const ankle = of(body.rest, leg.end);
  const toes = leg.end + 1;
  const ball = Math.max(body.has[toes] ? of(body.rest, toes).z - ankle.z : 0, lengthOf(leg, body) * 0.12);
  // Which way is up, along the foot's own axes.
  up.set(2 * (x * y + w * z), 1 - 2 * (x * x + z * z), 2 * (y * z - w * x));
  const edge = Math.min(-0.4 * up.z, 1.35 * up.z, 0.6 * up.z - 0.35 * Math.abs(up.x));
  return ankle.y * up.y - edge * ball;
}
