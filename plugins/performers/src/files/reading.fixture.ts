import { Vector3 } from 'three';
import { sampleClip } from '../animation/sample-clip';
import { type Body, createJoints, solveJoints } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { createPose } from '../humanoid/human-pose';
import { calibrate } from './calibrate';
import type { Calibration } from './calibration';
import type { ModelFile } from './model-file';
import { readModel } from './read-model';

export const read = (name: string, contents: Uint8Array | string): Promise<ModelFile> =>
  readModel(name, (companion) => {
    if (companion) throw new Error(`${companion} is missing`);
    return typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  });

export function calibrated(file: ModelFile): Calibration {
  const calibration = calibrate(file);
  if (typeof calibration === 'string') throw new Error(calibration);
  return calibration;
}

/** Where a joint is at a time in a file's first clip, on its own body or on another. */
export function posed(
  file: ModelFile,
  seconds: number,
  body: Body = calibrated(file).body,
): (bone: HumanBone) => Vector3 {
  const pose = sampleClip(file, calibrated(file), file.clips[0], seconds, body, createPose());
  const { positions } = solveJoints(body, pose, createJoints());
  return (bone) => positions[BONE[bone]].clone();
}

/** To the millimetre, without −0. */
export const rounded = (values: Iterable<number>): number[] =>
  Array.from(values, (value) => Math.round(value * 1000) / 1000 + 0);

export const degreesBetween = (a: Vector3, ...b: [number, number, number]): number =>
  (a.angleTo(new Vector3(...b)) * 180) / Math.PI;
