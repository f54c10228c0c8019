import type { World } from '@sequoia/sdk';
import type { Matrix4, Quaternion } from 'three';
import { ownShapeOf } from '../avatar/own-shape';
import type { Calibration } from '../files/calibration';
import type { ModelFile } from '../files/model-file';
import type { Performer } from '../model';
import { modelOf } from '../posing/performer-body';
import { outlineOf } from './outline';

/** A model standing still in the performer's space: a humanoid in its T-pose and at its own size, or any other at rest. */
export interface Build {
  file: ModelFile;
  /** Undefined for a model that keeps its own skeleton. */
  calibration: Calibration | undefined;
  /** From the file's space. */
  toBody: Matrix4;
  /** Every node's, from its parent. */
  rotations: readonly Quaternion[];
  height: number;
}

/** Undefined while the figure stands in. */
export function buildOf(performer: Performer, world: World): Build | undefined {
  if (performer.skeleton === 'own') {
    const shape = ownShapeOf(performer, world);
    if (!shape) return undefined;
    const { file, toPerformer: toBody } = shape;
    const { rotations } = outlineOf(file).tree;
    return { file, calibration: undefined, toBody, rotations, height: performer.height };
  }
  const model = modelOf(performer, world);
  if (!model) return undefined;
  const { toBody, tPose, body } = model.calibration;
  return { ...model, toBody, rotations: tPose, height: body.height };
}
