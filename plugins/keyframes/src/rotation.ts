import type { Rotation } from '@sequoia/sdk';
import { Euler, MathUtils, Quaternion } from 'three';

const NO_TURN: Rotation = [0, 0, 0, 1];

const dot = (a: Rotation, b: Rotation): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];

const sum = (a: Rotation, ofA: number, b: Rotation, ofB: number): Rotation => [
  a[0] * ofA + b[0] * ofB,
  a[1] * ofA + b[1] * ofB,
  a[2] * ofA + b[2] * ofB,
  a[3] * ofA + b[3] * ofB,
];

/** In the order that a `Place` has them. */
export function fromDegrees(degrees: readonly number[]): Rotation {
  const [x = 0, y = 0, z = 0] = degrees.map(MathUtils.degToRad);
  return new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ')).toArray();
}

/** The same turn in at most 180°. Exactly half a turn keeps its direction. */
export const shortWay = (degrees: number): number =>
  Math.abs(degrees) <= 180 ? degrees : degrees - 360 * Math.round(degrees / 360);

/** Of all the angles that give a rotation, those nearest to `near`, so that a curve of them doesn't jump. */
export function toDegrees(rotation: Rotation, near: readonly number[] = []): number[] {
  const euler = new Euler().setFromQuaternion(new Quaternion(...rotation).normalize(), 'YXZ');
  const [x = 0, y = 0, z = 0] = [euler.x, euler.y, euler.z].map(MathUtils.radToDeg);
  const away = (angles: number[]): number[] => angles.map((angle, i) => shortWay(angle - (near[i] ?? 0)));
  const [upright, flipped] = [away([x, y, z]), away([180 - x, y + 180, z + 180])];
  const nearer = Math.hypot(...flipped) < Math.hypot(...upright) ? flipped : upright;
  return nearer.map((angle, i) => angle + (near[i] ?? 0));
}

/** `other`, negated if `from` and `to` are more than half a turn apart as they are written. */
export const facing = (from: Rotation, to: Rotation, other: Rotation = to): Rotation =>
  dot(from, to) < -1e-9 ? sum(other, -1, other, 0) : other;

/**
 * Unlike three's, it never picks the way round itself, and `amount` may pass 1. Rounding can't then send half a
 * turn one way and the next half back.
 */
export function slerp(a: Rotation, b: Rotation, amount: number): Rotation {
  const angle = Math.acos(MathUtils.clamp(dot(a, b), -1, 1));
  const sine = Math.sin(angle);
  if (sine < 1e-7) return a;
  return sum(a, Math.sin((1 - amount) * angle) / sine, b, Math.sin(amount * angle) / sine);
}

/** `rotation` after the turn from `first` to `last` has been made some more times. */
export function carriedOn(rotation: Rotation, first: Rotation, last: Rotation, times: number): Rotation {
  const turn = new Quaternion(...last).multiply(new Quaternion(...first).invert()).toArray();
  const turns = slerp(NO_TURN, facing(NO_TURN, turn), times);
  return new Quaternion(...turns)
    .multiply(new Quaternion(...rotation))
    .normalize()
    .toArray();
}
