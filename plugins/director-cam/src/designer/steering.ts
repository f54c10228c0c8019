import { LENS, STEEPEST, type Stance } from '../model';
import { LOWEST } from '../moves';
import { backward, positionOf, RADIANS } from '../stance';

export const AXES = ['forward', 'right', 'up', 'pan', 'tilt', 'zoom'] as const;

/** How far to go along each axis, in seconds at full speed. */
export type Motion = Partial<Record<(typeof AXES)[number], number>>;

/** Degrees a second, round the aim and, with a 35 mm lens, on the spot. */
const ORBIT = 45;
const LOOK = 30;
/** The distance and the lens grow or shrink by e to this power each second, so they feel alike near and far. */
const DOLLY = 0.6;
const ZOOM = 0.6;
const DISTANCE = { min: 0.4, max: 80 };

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/**
 * `forward`, `right` and `up` move the camera and keep its aim, so the subject stays in frame. `pan` and
 * `tilt` turn it on the spot. `ground` is the subject's height above the deck, which the camera stays over.
 */
export function steer(from: Stance, motion: Motion, ground: number): Stance {
  const { forward = 0, right = 0, up = 0, pan = 0, tilt = 0, zoom = 0 } = motion;
  const distance = clamp(from.distance * Math.exp(-forward * DOLLY), DISTANCE.min, DISTANCE.max);
  const lowest = Math.asin(clamp((LOWEST - ground - from.rise) / distance, -1, 1)) / RADIANS;
  const moved = {
    ...from,
    distance,
    azimuth: from.azimuth + right * ORBIT,
    elevation: clamp(Math.max(lowest, from.elevation + (up * ORBIT) / 2), -STEEPEST, STEEPEST),
    lens: clamp(from.lens * Math.exp(zoom * ZOOM), LENS.min, LENS.max),
  };
  if (pan === 0 && tilt === 0) return moved;
  const rate = (LOOK * 35) / Math.max(24, moved.lens);
  const turned = {
    ...moved,
    azimuth: moved.azimuth - pan * rate,
    elevation: clamp(moved.elevation - tilt * rate, -STEEPEST, STEEPEST),
  };
  const [[x, y, z], [dx, dy, dz]] = [positionOf(moved), backward(turned)];
  return { ...turned, side: x - dx * distance, rise: y - dy * distance, depth: z - dz * distance };
}
