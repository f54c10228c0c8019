import { type BodyPart, type Place, placePoint, type Vec3 } from '@sequoia/sdk';
import type { Performer } from '../model';
import { pointIn } from './frame';
import type { Pose } from './pose';
import { BODY, FIGURE_HEIGHT, solveArm, solveFoot, solveTorso } from './skeleton';
import { mix, scale } from './vector';

function pointOn(pose: Pose, part: BodyPart): Vec3 {
  if (part === 'feet') return mix(solveFoot(pose, 1).at, solveFoot(pose, -1).at, 0.5);
  const torso = solveTorso(pose);
  if (part === 'head') return pointIn(torso.head, 0, BODY.head - BODY.neck, 0);
  if (part === 'chest') return pointIn(torso.chest, 0, 0.15, 0);
  if (part === 'hips') return torso.hips.at;
  return mix(solveArm(pose, torso, 1)[2].at, solveArm(pose, torso, -1)[2].at, 0.5);
}

/** Where a part is on the stage. `hands` is between the wrists, and `feet` between the ankles. */
export function bodyPoint({ height }: Performer, place: Place, pose: Pose, part: BodyPart): Vec3 {
  return placePoint(place, scale(pointOn(pose, part), height / FIGURE_HEIGHT));
}
