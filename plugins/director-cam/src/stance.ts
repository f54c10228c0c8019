import type { CameraPose, Vec3 } from '@sequoia/sdk';
import type { Design, Stance } from './model';

export const RADIANS = Math.PI / 180;

export function stanceOf({
  azimuth,
  elevation,
  distance,
  rise,
  side = 0,
  depth = 0,
  lens,
  roll,
}: Design | Stance): Stance {
  return { azimuth, elevation, distance, rise, side, depth, lens, ...(roll !== undefined && { roll }) };
}

/** The unit vector from what the camera aims at to the camera. */
export function backward({ azimuth, elevation }: Stance): Vec3 {
  const level = Math.cos(elevation * RADIANS);
  return [
    Math.sin(azimuth * RADIANS) * level,
    Math.sin(elevation * RADIANS),
    Math.cos(azimuth * RADIANS) * level,
  ];
}

/** The roll that cancels the twist which a change of azimuth gives a tilted camera. Straight down, that is all of it. */
export function rollLike(turn: number, { elevation }: Stance): number {
  return turn * Math.sin(elevation * RADIANS);
}

/** Where the camera is, in metres from the subject. */
export function positionOf(stance: Stance): Vec3 {
  const [x, y, z] = backward(stance);
  const { side, rise, depth, distance } = stance;
  return [side + x * distance, rise + y * distance, depth + z * distance];
}

/** The stance that gives a pose. Of the azimuths that would do, it has the one nearest to `near`. */
export function stanceFor({ position, lookAt, lens, roll }: CameraPose, subject: Vec3, near: number): Stance {
  const [x, y, z] = [position[0] - lookAt[0], position[1] - lookAt[1], position[2] - lookAt[2]];
  const azimuth = Math.atan2(x, z) / RADIANS;
  return {
    azimuth: azimuth + 360 * Math.round((near - azimuth) / 360),
    elevation: Math.atan2(y, Math.hypot(x, z)) / RADIANS,
    distance: Math.hypot(x, y, z),
    side: lookAt[0] - subject[0],
    rise: lookAt[1] - subject[1],
    depth: lookAt[2] - subject[2],
    lens,
    ...(roll !== 0 && { roll }),
  };
}

/** To three decimals, which nobody can see and which keeps a show file readable. */
export function rounded<Numbers extends Record<string, number>>(numbers: Numbers): Numbers {
  const entries = Object.entries(numbers).map(([name, value]) => [name, Math.round(value * 1000) / 1000 + 0]);
  return Object.fromEntries(entries) as Numbers;
}
