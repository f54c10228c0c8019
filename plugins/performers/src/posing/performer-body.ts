import type { World } from '@sequoia/sdk';
import { FIGURE_BODY } from '../figure/figure-body';
import { calibrate } from '../files/calibrate';
import type { Calibration } from '../files/calibration';
import { type ModelFile, modelFile } from '../files/model-file';
import { type Body, scaledTo } from '../humanoid/body';
import type { Performer } from '../model';

export interface PerformerModel {
  file: ModelFile;
  calibration: Calibration;
}

const models = new WeakMap<Calibration, PerformerModel>();
const bodies = new WeakMap<Performer, { from: Body; body: Body }>();

/** Undefined while the figure stands in: there is no file, it isn't read yet, or it is no humanoid with surfaces. */
export function modelOf(performer: Performer, world: World): PerformerModel | undefined {
  const file = performer.file === null ? undefined : world.read(performer.file, modelFile);
  if (!file?.bounds) return undefined;
  const calibration = calibrate(file, performer.bones);
  if (typeof calibration === 'string') return undefined;
  if (!models.has(calibration)) models.set(calibration, { file, calibration });
  return models.get(calibration);
}

/** A performer's proportions at their height: the model's, or the figure's while that stands in. */
export function bodyOf(performer: Performer, world: World): Body {
  const from = modelOf(performer, world)?.calibration.body ?? FIGURE_BODY;
  const known = bodies.get(performer);
  if (known?.from === from) return known.body;
  const body = scaledTo(from, performer.height);
  bodies.set(performer, { from, body });
  return body;
}
