import type { CameraPose, Vec3 } from '@sequoia/sdk';
import type { Cut, Shot } from './model';

const RADIANS = Math.PI / 180;
/** No camera goes through the deck. */
const LOWEST = 0.25;

/** Smooth noise of about ±1: sines whose periods share no beat. */
function drift(time: number, seed: number): number {
  return (
    0.55 * Math.sin(time * 1.13 + seed) +
    0.3 * Math.sin(time * 2.71 + seed * 2.3) +
    0.15 * Math.sin(time * 5.9 + seed * 4.1)
  );
}

/** Where a shot's camera is, `time` seconds into its move, when it frames `subject`. */
export function cameraPose(shot: Shot, cut: Cut, subject: Vec3, time: number): CameraPose {
  // Already moving at the cut, as an operator would be, and settling gently.
  const travel = shot.amount * Math.sin((Math.min(1, Math.max(0, time) / shot.seconds) * Math.PI) / 2);
  let { azimuth, elevation, distance } = shot;
  let lens = cut.lens ?? shot.lens;
  let across = 0;
  let up = shot.rise;
  let roll = 0;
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
      roll = drift(time, 5) * 2.2 * shot.amount;
      break;
    case 'static':
      break;
  }
  const [sin, cos] = [Math.sin(azimuth * RADIANS), Math.cos(azimuth * RADIANS)];
  const reach = distance * Math.cos(elevation * RADIANS);
  const [x, y, z] = subject;
  // A dolly pans back most of the way, so the subject drifts across the frame without leaving it.
  const lookAt: Vec3 = [x + across * cos * 0.3, y + up, z - across * sin * 0.3];
  const height = Math.max(LOWEST, y + shot.rise + distance * Math.sin(elevation * RADIANS));
  return {
    position: [x + reach * sin + across * cos, height, z + reach * cos - across * sin],
    lookAt,
    lens,
    roll,
  };
}
