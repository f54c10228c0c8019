import { Refusal } from '@sequoia/sdk';
import { HUMAN_BONES } from '../humanoid/bones';
import { calibrate } from './calibrate';
import type { ModelFile } from './model-file';

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));

/** What `sequoia inspect` reports. */
export function describeModel(file: ModelFile): Record<string, unknown> {
  if (file.unfit) throw new Refusal(file.unfit);
  const { kind, nodes, humanBones, clips, faces, facts } = file;
  const calibration = calibrate(file);
  const mapped = HUMAN_BONES.filter((bone) => bone in humanBones);
  return {
    kind,
    joints: nodes.filter(({ joint }) => joint).length,
    humanBones: mapped.length,
    clips: clips.map(({ name, seconds }) => ({ name, seconds: rounded(seconds, 6) })),
    nodes: nodes.length,
    ...facts,
    faces,
    ...(typeof calibration === 'string'
      ? { notHumanoid: calibration }
      : {
          height: rounded(calibration.body.height, 3),
          unmapped: HUMAN_BONES.filter((bone) => !(bone in humanBones)),
        }),
    bones: Object.fromEntries(mapped.map((bone) => [bone, nodes[humanBones[bone] ?? -1]?.name])),
  };
}
