import type { Vec3 } from '@sequoia/sdk';
import { add } from './vector';

/** A joint's position and its three unit axes. */
export interface Frame {
  at: Vec3;
  x: Vec3;
  y: Vec3;
  z: Vec3;
}

export const ORIGIN: Frame = { at: [0, 0, 0], x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

export function directionIn({ x, y, z }: Frame, a: number, b: number, c: number): Vec3 {
  return [x[0] * a + y[0] * b + z[0] * c, x[1] * a + y[1] * b + z[1] * c, x[2] * a + y[2] * b + z[2] * c];
}

export function pointIn(frame: Frame, a: number, b: number, c: number): Vec3 {
  return add(frame.at, directionIn(frame, a, b, c));
}

/** A frame at `at` with the parent's axes, turned by yaw (Y), then pitch (X), then roll (Z), in radians. */
export function turned(parent: Frame, at: Vec3, pitch: number, yaw: number, roll: number): Frame {
  const sp = Math.sin(pitch);
  const cp = Math.cos(pitch);
  const sy = Math.sin(yaw);
  const cy = Math.cos(yaw);
  const sr = Math.sin(roll);
  const cr = Math.cos(roll);
  return {
    at,
    x: directionIn(parent, cy * cr + sy * sp * sr, cp * sr, cy * sp * sr - sy * cr),
    y: directionIn(parent, sy * sp * cr - cy * sr, cp * cr, sy * sr + cy * sp * cr),
    z: directionIn(parent, sy * cp, -sp, cy * cp),
  };
}
