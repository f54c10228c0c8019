import { type CameraPose, cameraAt, type Vec3, type World } from '@sequoia/sdk';
import { scaleOf, subjectOf, type WeightedTarget } from './follow';
import type { Cut, Design, Rig } from './model';
import { cameraPose } from './moves';

export interface Framing {
  camera: CameraPose;
  /** The subject's height above the deck, in the shot's own metres. */
  ground: number;
}

const scaled = ([x, y, z]: Vec3, by: number): Vec3 => [x * by, y * by, z * by];

/** The target's own camera, or else the first in the song. */
function capturedCamera(targets: readonly WeightedTarget[], world: World): CameraPose | undefined {
  const followed = targets.findLast(({ target, weight }) => weight > 0 && target.object !== null);
  for (const id of [followed?.target.object, ...world.song.bindings.map(({ object }) => object)]) {
    const camera = id && world.ask(id, cameraAt, world.time);
    if (camera) return camera;
  }
  return undefined;
}

/** Places a shot's camera, `time` seconds into its move. Without a captured camera, such a shot frames the performer. */
export function frame(
  rig: Rig,
  shot: Design,
  cut: Pick<Cut, 'lens' | 'move'>,
  targets: readonly WeightedTarget[],
  time: number,
  world: World,
): Framing {
  const captured = shot.subject === 'captured' && capturedCamera(targets, world);
  if (captured)
    return { camera: { ...captured, lens: cut.lens ?? captured.lens }, ground: captured.lookAt[1] };
  const size = scaleOf(rig, shot, targets, world);
  const subject = scaled(subjectOf(rig, shot, targets, world), 1 / size);
  const pose = cameraPose(shot, cut, subject, time);
  return {
    camera: { ...pose, position: scaled(pose.position, size), lookAt: scaled(pose.lookAt, size) },
    ground: subject[1],
  };
}
