import { type HumanBone, REQUIRED_BONES } from '../humanoid/bones';

interface Row {
  bone: HumanBone;
  title: string;
  /** Which joint of a finger it is, from 1. */
  joint?: number;
}

type Side = 'left' | 'right';

const arm = (side: Side): Row[] => [
  { bone: `${side}Shoulder`, title: 'Shoulder' },
  { bone: `${side}UpperArm`, title: 'Upper arm' },
  { bone: `${side}LowerArm`, title: 'Lower arm' },
  { bone: `${side}Hand`, title: 'Hand' },
];

const leg = (side: Side): Row[] => [
  { bone: `${side}UpperLeg`, title: 'Upper leg' },
  { bone: `${side}LowerLeg`, title: 'Lower leg' },
  { bone: `${side}Foot`, title: 'Foot' },
  { bone: `${side}Toes`, title: 'Toes' },
];

const FINGERS = [
  { finger: 'Index', title: 'Index {0}' },
  { finger: 'Middle', title: 'Middle {0}' },
  { finger: 'Ring', title: 'Ring {0}' },
  { finger: 'Little', title: 'Little {0}' },
] as const;

const fingers = (side: Side): Row[] => [
  ...(['Metacarpal', 'Proximal', 'Distal'] as const).map(
    (part, i): Row => ({ bone: `${side}Thumb${part}`, title: 'Thumb {0}', joint: i + 1 }),
  ),
  ...FINGERS.flatMap(({ finger, title }) =>
    (['Proximal', 'Intermediate', 'Distal'] as const).map(
      (part, i): Row => ({ bone: `${side}${finger}${part}`, title, joint: i + 1 }),
    ),
  ),
];

export const BONE_GROUPS: readonly { title: string; rows: readonly Row[] }[] = [
  {
    title: 'Body',
    rows: [
      { bone: 'hips', title: 'Hips' },
      { bone: 'spine', title: 'Spine' },
      { bone: 'chest', title: 'Chest' },
      { bone: 'upperChest', title: 'Upper chest' },
      { bone: 'neck', title: 'Neck' },
      { bone: 'head', title: 'Head' },
    ],
  },
  { title: 'Left arm', rows: arm('left') },
  { title: 'Left leg', rows: leg('left') },
  { title: 'Right arm', rows: arm('right') },
  { title: 'Right leg', rows: leg('right') },
  {
    title: 'Face',
    rows: [
      { bone: 'leftEye', title: 'Left eye' },
      { bone: 'rightEye', title: 'Right eye' },
      { bone: 'jaw', title: 'Jaw' },
    ],
  },
  { title: 'Left fingers', rows: fingers('left') },
  { title: 'Right fingers', rows: fingers('right') },
];

/** In the order of the list. */
export const LISTED_REQUIRED: readonly HumanBone[] = BONE_GROUPS.flatMap(({ rows }) =>
  rows.map(({ bone }) => bone).filter((bone) => REQUIRED_BONES.includes(bone)),
);

export function boneTitle(bone: HumanBone, t: (text: string, ...values: number[]) => string): string {
  for (const { title, rows } of BONE_GROUPS) {
    const row = rows.find((one) => one.bone === bone);
    if (row) return `${t(title)} · ${t(row.title, row.joint ?? 0)}`;
  }
  return bone;
}
