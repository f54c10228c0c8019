import { outOf } from '../posing/stand';
import type { Footing } from './model';

export const MARK: Footing = { x: 0, z: 0, yaw: 0 };

/** Where `inner` is, given that it is measured from `outer`. */
export const placed = (outer: Footing, { x, z, yaw }: Footing): Footing => outOf(outer, { x, z, yaw });

/** The move of the floor that takes one footing to another. */
export function taking(from: Footing, to: Footing): Footing {
  const yaw = to.yaw - from.yaw;
  const turned = placed({ x: 0, z: 0, yaw }, from);
  return { x: to.x - turned.x, z: to.z - turned.z, yaw };
}

export const mirrored = ({ x, z, yaw }: Footing): Footing => ({ x: -x, z, yaw: -yaw });

/** A move made some times over, or undone. The steps lie on a circle, so any count costs the same. */
export function repeated(move: Footing, times: number): Footing {
  const half = move.yaw / 2;
  const chord = Math.abs(Math.sin(half)) < 1e-9 ? times : Math.sin(times * half) / Math.sin(half);
  const { x, z } = placed({ x: 0, z: 0, yaw: (times - 1) * half }, move);
  return { x: x * chord, z: z * chord, yaw: times * move.yaw };
}
