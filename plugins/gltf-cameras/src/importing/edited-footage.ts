import { type CameraPose, frames, type ImportedCamera, type Rate } from '@sequoia/sdk';
import { MathUtils, Matrix4, Vector3 } from 'three';
import type { Edit } from '../file/edit-model';
import { poseOf, rotationOf } from '../optics';
import { addRun, type Footage, type Key } from './footage';
import type { SceneCamera } from './scene-camera';

function between(from: CameraPose, to: CameraPose, share: number): CameraPose {
  const position = new Vector3(...from.position).lerp(new Vector3(...to.position), share);
  const rotation = rotationOf(from).clone().slerp(rotationOf(to), share);
  const world = new Matrix4().makeRotationFromQuaternion(rotation).setPosition(position);
  return poseOf(world, MathUtils.lerp(from.lens, to.lens, share)) ?? from;
}

/** Our own export, as the cameras and the cuts that it was made from. `count` is its length in frames of `rate`. */
export function editedFootage(program: SceneCamera, edit: Edit, count: number, rate: Rate): Footage {
  const fps = edit.rate.num / edit.rate.den;
  const ratio = (edit.rate.num * rate.den) / (edit.rate.den * rate.num);
  const cameras = new Map<string, ImportedCamera & { path: Key[] }>();
  const cuts = edit.cuts.flatMap(({ frame, camera: name, bank, slot, ...details }, i) => {
    const next = edit.cuts[i + 1]?.frame ?? Infinity;
    const [first, end] = [Math.round(frame / ratio), Math.min(count, Math.round(next / ratio))];
    if (end <= first) return [];
    // At another rate a frame falls between two of the file's, but never between two shots.
    const poses = Array.from({ length: end - first }, (_, n) => {
      const at = MathUtils.clamp((first + n) * ratio, frame, next - 1);
      const pose = program.poseAt(Math.floor(at) / fps);
      return at % 1 === 0 ? pose : between(pose, program.poseAt(Math.ceil(at) / fps), at % 1);
    });
    const camera = cameras.get(name) ?? { name, bank, slot, path: [] };
    cameras.set(name, camera);
    addRun(camera.path, first, poses, rate);
    return { ...details, camera: name, start: frames(first, rate), end: frames(end, rate) };
  });
  return { cameras: [...cameras.values()], cuts };
}
