import type { World } from '@sequoia/sdk';
import { calibrate } from '../files/calibrate';
import { modelFile } from '../files/model-file';
import type { PerformerView } from '../model';

/** Why a file that could be read isn't what is drawn. */
export function modelProblem({ data }: Pick<PerformerView, 'data'>, world: World): string | undefined {
  const file = data.file === null ? undefined : world.read(data.file, modelFile);
  if (!file) return undefined;
  if (file.unfit) return `The figure stands in, as its model is no humanoid: ${file.unfit}`;
  if (!file.bounds) return 'Its file holds only motion, so the figure stands in';
  const calibration = data.skeleton === 'humanoid' && calibrate(file, data.bones);
  if (typeof calibration !== 'string') return undefined;
  return Object.keys({ ...file.humanBones, ...data.bones }).length === 0
    ? 'The figure stands in, as no human bone was recognised. Map the bones, or set Skeleton to Own'
    : `The figure stands in, as its model is no humanoid: ${calibration}`;
}
