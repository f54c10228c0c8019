import { type Ticks, toSeconds } from '@sequoia/sdk';
import type { Flock } from './model';

/** Metres from the prop along the floor, and radians that the copy is turned about the vertical. */
export interface Spot {
  x: number;
  z: number;
  yaw: number;
}

const TURN = 2 * Math.PI;
/** Steps of its powers fill an area without clumps, where pure chance would put copies inside each other. */
const PLASTIC = 1.324717957244746;

/** Radians turned at so many turns a minute. */
export const turnedBy = (rpm: number, time: Ticks): number => (TURN * rpm * toSeconds(time)) / 60;

/** From 0 to 1, and always the same for the same two numbers. */
export function chance(seed: number, draw: number): number {
  let bits = Math.imul(seed, 0x9e3779b1) + Math.imul(draw + 1, 0x7feb352d);
  for (const shift of [16, 13]) bits = Math.imul(bits ^ (bits >>> shift), 0x85ebca6b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** From −½ for the first of some to ½ for the last. */
const along = (index: number, count: number): number => (count > 1 ? index / (count - 1) - 0.5 : 0);

function polar(radius: number, angle: number, yaw: number): Spot {
  return { x: radius * Math.sin(angle), z: radius * Math.cos(angle), yaw };
}

function spotOf({ arrangement, count, spread, seed }: Flock, index: number): Spot {
  if (arrangement === 'row') return { x: along(index, count) * spread, z: 0, yaw: 0 };
  if (arrangement === 'ring') return polar(spread / 2, (TURN * index) / count, (TURN * index) / count);
  if (arrangement === 'scatter') {
    const even = (axis: number): number => (chance(seed, -axis) + index / PLASTIC ** axis) % 1;
    return polar((spread / 2) * Math.sqrt(even(1)), TURN * even(2), TURN * chance(seed, index));
  }
  const columns = Math.ceil(Math.sqrt(count));
  const rows = Math.ceil(count / columns);
  const depth = (spread * (rows - 1)) / Math.max(1, columns - 1);
  const x = along(index % columns, columns) * spread;
  return { x, z: along(Math.floor(index / columns), rows) * depth, yaw: 0 };
}

export function arrange(flock: Flock): Spot[] {
  const [sin, cos] = [Math.sin(flock.turned), Math.cos(flock.turned)];
  return Array.from({ length: flock.count }, (_, index) => {
    const { x, z, yaw } = spotOf(flock, index);
    return { x: x * cos + z * sin, z: z * cos - x * sin, yaw: yaw + flock.turned };
  });
}
