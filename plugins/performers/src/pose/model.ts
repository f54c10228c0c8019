import { z } from '@sequoia/sdk';
import { HUMAN_BONES } from '../humanoid/bones';

const degrees = (title: string): z.ZodNumber => z.number().min(-180).max(180).meta({ title });

const angles = z
  .tuple([degrees('Bend'), degrees('Side'), degrees('Twist')])
  .default([0, 0, 0])
  .meta({ unit: '°' });

export const poseModel = z.object({
  mode: z.enum(['override', 'add']).default('override').meta({
    title: 'Pose mode',
    description: 'Angles from a T-pose, or from what the tracks before this one do',
  }),
  bones: z.partialRecord(z.enum(HUMAN_BONES), angles).default({}).meta({ title: 'Bone' }),
});

export type BonePose = z.output<typeof poseModel>;

export interface PoseLayer extends BonePose {
  kind: 'pose';
  weight: number;
}
