import type { World } from '@sequoia/sdk';
import { HUMAN_BONES, type HumanBone } from './bones';

/** By a bone's name without its side, in the order that they are offered. */
const PARTS: Readonly<Record<string, string>> = {
  head: 'Head',
  neck: 'Neck',
  upperChest: 'Upper chest',
  chest: 'Chest',
  spine: 'Spine',
  hips: 'Hips',
  Shoulder: 'shoulder',
  UpperArm: 'upper arm',
  LowerArm: 'forearm',
  Hand: 'hand',
  UpperLeg: 'thigh',
  LowerLeg: 'shin',
  Foot: 'foot',
  Toes: 'toes',
  Eye: 'eye',
  jaw: 'Jaw',
  Thumb: 'thumb {0}',
  Index: 'index finger {0}',
  Middle: 'middle finger {0}',
  Ring: 'ring finger {0}',
  Little: 'little finger {0}',
};

const partOf = (bone: HumanBone): string =>
  bone.replace(/^left|^right|Metacarpal|Proximal|Intermediate|Distal/g, '');

export const OFFERED_BONES: readonly HumanBone[] = Object.keys(PARTS).flatMap((part) =>
  HUMAN_BONES.filter((bone) => partOf(bone) === part),
);

type Words = Pick<World, 't'>;

/** In everyday words, without its side. A finger's bones are numbered from the palm. */
export function partTitle(bone: HumanBone, words: Words): string {
  const part = partOf(bone);
  const joint = (OFFERED_BONES.filter((one) => partOf(one) === part).indexOf(bone) % 3) + 1;
  return words.t(PARTS[part] ?? part, joint);
}

export function boneTitle(bone: HumanBone, words: Words): string {
  const part = partTitle(bone, words);
  if (bone.startsWith('left')) return words.t('Left {0}', part);
  return bone.startsWith('right') ? words.t('Right {0}', part) : part;
}
