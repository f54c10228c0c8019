import type { Id, ObjectView, World } from '@sequoia/sdk';
import { calibrate } from '../files/calibrate';
import type { Calibration } from '../files/calibration';
import { type FileClip, type ModelFile, modelFile } from '../files/model-file';
import type { Performer } from '../model';
import type { Clip } from './model';

/** A clip that can be retargeted. */
export interface Motion {
  file: ModelFile;
  calibration: Calibration;
  clip: FileClip;
}

const UNCORRECTED: Performer['bones'] = {};

/** Files from Mixamo have an empty take before the motion, so the first clip is the first with some length. */
export function clipNamed({ clips }: ModelFile, name: string | null): FileClip | undefined {
  if (name !== null) return clips.find((clip) => clip.name === name);
  return clips.find(({ seconds }) => seconds > 0) ?? clips[0];
}

export const fileOf = ({ file }: Pick<Clip, 'file'>, performer: ObjectView): Id | null =>
  file ?? (performer.data as Performer).file;

/** Bones are corrected on a performer, and the corrections serve that model's clips on anyone. */
export function correctionsOf(file: Id, performer: ObjectView, { show }: World): Performer['bones'] {
  const wears = ({ type, data }: Pick<ObjectView, 'type' | 'data'>): boolean =>
    type === performer.type && (data as Performer).file === file;
  const wearer = wears(performer) ? performer : show.objects.find(wears);
  return (wearer?.data as Performer | undefined)?.bones ?? UNCORRECTED;
}

/** Undefined if the file is not read, or has no such clip, or is no humanoid's. */
export function motionOf(data: Clip, performer: ObjectView, world: World): Motion | undefined {
  const id = fileOf(data, performer);
  const file = id === null ? undefined : world.read(id, modelFile);
  const clip = file && clipNamed(file, data.clip);
  if (id === null || !file || !clip) return undefined;
  const calibration = calibrate(file, correctionsOf(id, performer, world));
  return typeof calibration === 'string' ? undefined : { file, calibration, clip };
}
