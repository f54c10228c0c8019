import { type BodyPart, type Place, placePoint, type Vec3 } from '@sequoia/sdk';
import type { Performer } from '../model';
import { pointIn } from './frame';
import type { Pose } from './pose';
import { BODY, FIGURE_HEIGHT, solveFoot, solveTorso } from './skeleton';
import { mix, scale } from './vector';

type Part = Exclude<BodyPart, 'hands'>;

function pointOn(pose: Pose, part: Part): Vec3 {
  if (part === 'feet') return mix(solveFoot(pose, 1).at, solveFoot(pose, -1).at, 0.5);
  const torso = solveTorso(pose);
  if (part === 'head') return pointIn(torso.head, 0, BODY.head - BODY.neck, 0);
  return part === 'chest' ? pointIn(torso.chest, 0, 0.15, 0) : torso.hips.at;
}

/** Where a part of the dancing figure is on the stage. */
export function dancePoint({ height }: Performer, place: Place, pose: Pose, part: Part): Vec3 {
  return placePoint(place, scale(pointOn(pose, part), height / FIGURE_HEIGHT));
}
