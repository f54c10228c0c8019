import { boneTitle, partTitle } from '../humanoid/bone-title';
import { HUMAN_BONES, type HumanBone, REQUIRED_BONES } from '../humanoid/bones';

interface Group {
  title: string;
  bones: readonly HumanBone[];
  /** A bone's name in the list, which has no room to repeat the side that the title gives. */
  name: typeof boneTitle;
}

const group = (title: string, pattern: RegExp, name = partTitle): Group => ({
  title,
  bones: HUMAN_BONES.filter((bone) => pattern.test(bone)),
  name,
});

export const BONE_GROUPS: readonly Group[] = [
  group('Body', /^(?!left|right|jaw)/),
  group('Left arm', /^left.*(?:Shoulder|Arm|Hand)/),
  group('Left leg', /^left.*(?:Leg|Foot|Toes)/),
  group('Right arm', /^right.*(?:Shoulder|Arm|Hand)/),
  group('Right leg', /^right.*(?:Leg|Foot|Toes)/),
  group('Face', /Eye|jaw/, boneTitle),
  group('Left fingers', /^left(?:Thumb|Index|Middle|Ring|Little)/),
  group('Right fingers', /^right(?:Thumb|Index|Middle|Ring|Little)/),
];

/** In the order of the list. */
export const LISTED_REQUIRED: readonly HumanBone[] = BONE_GROUPS.flatMap(({ bones }) =>
  bones.filter((bone) => REQUIRED_BONES.includes(bone)),
);
