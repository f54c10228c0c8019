import type { BodyPart, World } from '@sequoia/sdk';
import { Box3, Matrix4, Vector3 } from 'three';
import { type ModelFile, modelFile } from '../files/model-file';
import type { Performer } from '../model';

/** A model that keeps its own skeleton, stood on the performer's mark at their height. */
export interface OwnShape {
  file: ModelFile;
  /** From the file's space. */
  toPerformer: Matrix4;
  /** Of its bounds at rest, in metres. */
  size: Vector3;
}

/** Something flatter or thinner than this is fitted by its length, or it would cover the stage. */
const MOST_LENGTH = 4;

/** In heights. */
export const LEVELS: Readonly<Record<BodyPart, number>> = {
  head: 0.65,
  chest: 0.6,
  hips: 0.5,
  hands: 0.5,
  feet: 0,
};

/** Bounds don't say where a head is, so a close shot stands back by this much to hold it wherever it is. */
const STAND_BACK: Partial<Record<BodyPart, number>> = { head: 2.4, chest: 1.6 };

/** The height of a figure that shots of a part would frame alike. The picture is wider than it is high. */
export function framedHeight({ size }: OwnShape, part: BodyPart): number {
  return Math.max(size.y, size.x / 1.5, size.z / 1.5) * (STAND_BACK[part] ?? 1);
}

const shapes = new WeakMap<Performer, OwnShape>();

/** Undefined for a humanoid, and while the figure stands in. */
export function ownShapeOf(performer: Performer, world: World): OwnShape | undefined {
  if (performer.skeleton !== 'own' || performer.file === null) return undefined;
  const file = world.read(performer.file, modelFile);
  if (!file?.bounds) return undefined;
  const known = shapes.get(performer);
  if (known?.file === file) return known;

  const bounds = new Box3(new Vector3(...file.bounds.min), new Vector3(...file.bounds.max));
  const size = bounds.getSize(new Vector3());
  const scale = performer.height / (Math.max(size.y, size.x / MOST_LENGTH, size.z / MOST_LENGTH) || 1);
  const foot = bounds.getCenter(new Vector3()).setY(bounds.min.y).multiplyScalar(-scale);
  const shape = {
    file,
    toPerformer: new Matrix4().makeScale(scale, scale, scale).setPosition(foot),
    size: size.multiplyScalar(scale),
  };
  shapes.set(performer, shape);
  return shape;
}
