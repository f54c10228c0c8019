import { Quaternion, Vector3 } from 'three';
import { of } from '../../humanoid/human-pose';
import type { FileClip } from '../model-file';
import type { Rig } from './rig';
import { survey } from './survey';

/** In radians. A floor that slopes by less is an error of the capture, and one that slopes by more is a ramp. */
const MAX_SLOPE = 0.035;

export interface Floor {
  /** Makes it level. */
  tilt: Quaternion;
  /** Once it is. */
  level: number;
}

/** The lower quartile, which neither a leap nor a stumble moves. */
const lowOf = (points: readonly Vector3[]): Vector3 =>
  of(
    points.toSorted((a, b) => a.y - b.y),
    Math.floor(points.length / 4),
  );

/** From where the feet come down at one end of their way to where they do at the other. */
function tiltOf(soles: readonly Vector3[], leg: number): Quaternion {
  const farthest = (from: Vector3): Vector3 =>
    soles.reduce((a, b) => (b.distanceTo(from) > a.distanceTo(from) ? b : a));
  const end = farthest(of(soles, 0));
  const along = soles.toSorted((a, b) => a.distanceTo(end) - b.distanceTo(end));
  const third = Math.ceil(along.length / 3);
  const way = lowOf(along.slice(-third))
    .clone()
    .sub(lowOf(along.slice(0, third)));
  const flat = way.clone().setY(0);
  return flat.length() > 2 * leg && Math.abs(way.y) > 0.025 * leg && way.angleTo(flat) < MAX_SLOPE
    ? new Quaternion().setFromUnitVectors(way.normalize(), flat.normalize())
    : new Quaternion();
}

/** What a motion's feet come down on. `rig` stands with its soles at `soles`. */
export function floorOf(rig: Rig, soles: number, clips: readonly FileClip[]): Floor | undefined {
  const joints = (['leftFoot', 'rightFoot', 'leftToes', 'rightToes'] as const)
    .filter((bone) => rig.has(bone))
    .map((bone) => ({ bone, down: new Vector3(0, soles - rig.at(bone).y, 0) }));
  const lowest = survey(rig, clips, (posed) =>
    joints.map(({ bone, down }) => posed.at(bone).add(down)).reduce((a, b) => (b.y < a.y ? b : a)),
  );
  if (lowest.length === 0) return undefined;
  const tilt = tiltOf(lowest, rig.legLength());
  return { tilt, level: lowOf(lowest.map((point) => point.applyQuaternion(tilt))).y };
}
