import type { CameraPose, Vec3 } from '@sequoia/sdk';
import { stanceAt } from './flight/path';
import type { Cut, Design } from './model';
import { RADIANS, stanceOf } from './stance';

/** No camera goes through the deck, unless its design says so. */
export const LOWEST = 0.25;

const EASE: Record<NonNullable<Design['easing']>, (share: number) => number> = {
  linear: (share) => share,
  in: (share) => 1 - Math.cos((share * Math.PI) / 2),
  out: (share) => Math.sin((share * Math.PI) / 2),
  both: (share) => (1 - Math.cos(share * Math.PI)) / 2,
};

/** Smooth noise of about ±1: sines whose periods share no beat. */
function drift(time: number, seed: number): number {
  return (
    0.55 * Math.sin(time * 1.13 + seed) +
    0.3 * Math.sin(time * 2.71 + seed * 2.3) +
    0.15 * Math.sin(time * 5.9 + seed * 4.1)
  );
}

/** Where a shot's camera is, `time` seconds into its move, when it frames `subject`. */
export function cameraPose(
  shot: Design,
  cut: Pick<Cut, 'lens' | 'move'>,
  subject: Vec3,
  time: number,
): CameraPose {
  const done = EASE[shot.easing ?? 'out'](Math.min(1, Math.max(0, time) / shot.seconds));
  const travel = shot.amount * done;
  // A move that the cut asks for takes the place of the path too.
  const path = cut.move ? undefined : shot.path;
  const stance = path ? stanceAt(path, done * (path.at(-1)?.at ?? 0)) : stanceOf(shot);
  let { azimuth, elevation, distance } = stance;
  let lens = cut.lens ? cut.lens * (stance.lens / shot.lens) : stance.lens;
  let across = 0;
  let up = stance.rise;
  let roll = stance.roll ?? 0;
  switch (cut.move ?? shot.move) {
    case 'push':
      distance *= 0.68 ** travel;
      break;
    case 'dolly':
      across = (travel - shot.amount / 2) * distance * 0.45;
      break;
    case 'crane':
      elevation = Math.min(89, elevation + travel * 22);
      break;
    case 'orbit':
      azimuth += travel * 60;
      break;
    case 'zoom':
      lens *= 1.8 ** travel;
      break;
    case 'handheld':
      azimuth += drift(time, 1) * 3 * shot.amount;
      elevation += drift(time, 2) * 1.5 * shot.amount;
      across = drift(time, 3) * distance * 0.02 * shot.amount;
      up += drift(time, 4) * distance * 0.008 * shot.amount;
      roll += drift(time, 5) * 2.2 * shot.amount;
      break;
    case 'static':
      break;
  }
  const [sin, cos] = [Math.sin(azimuth * RADIANS), Math.cos(azimuth * RADIANS)];
  const reach = distance * Math.cos(elevation * RADIANS);
  const [x, y, z] = [subject[0] + stance.side, subject[1], subject[2] + stance.depth];
  // A dolly pans back most of the way, so the subject drifts across the frame without leaving it.
  const lookAt: Vec3 = [x + across * cos * 0.3, y + up, z - across * sin * 0.3];
  const height = Math.max(shot.lowest ?? LOWEST, y + stance.rise + distance * Math.sin(elevation * RADIANS));
  return {
    position: [x + reach * sin + across * cos, height, z + reach * cos - across * sin],
    lookAt,
    lens,
    roll,
  };
}
