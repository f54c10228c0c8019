import { type BodyPart, type Id, pointAt, seconds, sizeOf, ticks, type Vec3, type World } from '@sequoia/sdk';
import type { Design, Rig, Target } from './model';
import { leadOf, songTargets } from './song-targets';

/** Where a camera aims with nobody to follow. */
export const STAGE_CENTRE: Vec3 = [0, 1.2, 0];

/**
 * The follow is a weighted average of where the subject was and will be, so it doesn't trail a walk. It needs
 * no history, so a seek frames exactly as playing does. The weights are flat for about a bar, with ramps of
 * about a beat: that cancels a side step as well as the bounce, where a bell curve would follow the step.
 */
const WINDOW = seconds(2.4);
const SAMPLES = 16;
const TAPS = Array.from({ length: SAMPLES }, (_, i) => ({
  ago: WINDOW * ((i + 0.5) / SAMPLES - 0.5),
  weight: Math.min(i + 1, 4, SAMPLES - i),
}));

/** How long a camera takes to pan to a new target. */
export const PAN = seconds(0.7);

/** The share of a pan that is done this long after the target changed. */
export function panned(since: number): number {
  const t = Math.max(0, Math.min(1, since / PAN));
  return t * t * (3 - 2 * t);
}

export interface WeightedTarget {
  target: Target;
  weight: number;
}

function weightedMean(points: readonly { point: Vec3 | undefined; weight: number }[]): Vec3 | undefined {
  let [x, y, z, total] = [0, 0, 0, 0];
  for (const { point, weight } of points) {
    if (!point || !Number.isFinite(point[0] + point[1] + point[2])) continue;
    x += point[0] * weight;
    y += point[1] * weight;
    z += point[2] * weight;
    total += weight;
  }
  return total > 0 ? [x / total, y / total, z / total] : undefined;
}

function damped(world: World, objects: readonly Id[], part: BodyPart): Vec3 | undefined {
  return weightedMean(
    objects.flatMap((id) =>
      TAPS.map(({ ago, weight }) => ({
        point: world.ask(id, pointAt, part, ticks(world.time - ago)),
        weight,
      })),
    ),
  );
}

/** Whom a shot frames for a target. A target that is gone, or not in this song, counts as the group. */
export function framed(rig: Rig, shot: Design, target: Target, world: World): readonly Id[] {
  if (shot.subject === 'stage') return [];
  if (target.object !== null && world.object(target.object)?.binding) return [target.object];
  if (shot.subject === 'group') return songTargets(rig, world);
  const lead = leadOf(rig, world);
  return lead === undefined ? [] : [lead];
}

/** The point that a shot aims at. */
export function subjectOf(rig: Rig, shot: Design, targets: readonly WeightedTarget[], world: World): Vec3 {
  const points = targets.map(({ target, weight }) => ({
    point: weight > 0 ? damped(world, framed(rig, shot, target, world), target.part ?? shot.part) : undefined,
    weight,
  }));
  return weightedMean(points) ?? STAGE_CENTRE;
}

/** The factor on all of a shot's distances. A group's shots frame a formation, which is no wider for being tall. */
export function scaleOf(rig: Rig, shot: Design, targets: readonly WeightedTarget[], world: World): number {
  if (shot.subject === 'stage' || shot.subject === 'group') return 1;
  let [sum, total] = [0, 0];
  for (const { target, weight } of targets) {
    if (weight <= 0) continue;
    const [id] = framed(rig, shot, target, world);
    const size = id === undefined ? undefined : world.ask(id, sizeOf, target.part ?? shot.part);
    sum += weight * (size !== undefined && size > 0 && size < Infinity ? size : 1);
    total += weight;
  }
  return total > 0 ? sum / total : 1;
}
