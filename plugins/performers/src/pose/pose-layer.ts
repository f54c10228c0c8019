import type { Vec3 } from '@sequoia/sdk';
import type { Quaternion } from 'three';
import { BONE, type HumanBone } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import type { Sampler } from '../posing/layer';
import { boneTurn } from './bone-turn';
import type { BonePose, PoseLayer } from './model';

type Turns = readonly { bone: number; turn: Quaternion }[];

const known = new WeakMap<BonePose['bones'], Turns>();

function turnsOf(bones: BonePose['bones']): Turns {
  const turns = (Object.entries(bones) as [HumanBone, Vec3][]).map(([name, degrees]) => ({
    bone: BONE[name],
    turn: boneTurn(name, degrees),
  }));
  known.set(bones, turns);
  return turns;
}

export const samplePose: Sampler<PoseLayer> = ({ mode, bones }, { rotations }) => {
  for (const { bone, turn } of known.get(bones) ?? turnsOf(bones)) {
    if (mode === 'add') of(rotations, bone).multiply(turn);
    else of(rotations, bone).copy(turn);
  }
};
