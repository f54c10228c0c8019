const SIDES = ['left', 'right'] as const;
const FINGERS = ['Index', 'Middle', 'Ring', 'Little'] as const;

type Paired =
  | 'Eye'
  | 'UpperLeg'
  | 'LowerLeg'
  | 'Foot'
  | 'Toes'
  | 'Shoulder'
  | 'UpperArm'
  | 'LowerArm'
  | 'Hand'
  | `Thumb${'Metacarpal' | 'Proximal' | 'Distal'}`
  | `${(typeof FINGERS)[number]}${'Proximal' | 'Intermediate' | 'Distal'}`;

/** The 55 bones of a humanoid, as VRM 1.0 names them. */
export type HumanBone =
  'hips' | 'spine' | 'chest' | 'upperChest' | 'neck' | 'head' | 'jaw' | `${(typeof SIDES)[number]}${Paired}`;

function lineage(): Map<HumanBone, HumanBone | undefined> {
  const parents = new Map<HumanBone, HumanBone | undefined>([['hips', undefined]]);
  const chain = (from: HumanBone, ...bones: HumanBone[]): void => {
    for (const [i, bone] of bones.entries()) parents.set(bone, bones[i - 1] ?? from);
  };
  chain('hips', 'spine', 'chest', 'upperChest', 'neck', 'head', 'jaw');
  for (const side of SIDES) {
    chain('head', `${side}Eye`);
    chain('hips', `${side}UpperLeg`, `${side}LowerLeg`, `${side}Foot`, `${side}Toes`);
    chain('upperChest', `${side}Shoulder`, `${side}UpperArm`, `${side}LowerArm`, `${side}Hand`);
  }
  for (const side of SIDES) {
    chain(`${side}Hand`, `${side}ThumbMetacarpal`, `${side}ThumbProximal`, `${side}ThumbDistal`);
    for (const finger of FINGERS)
      chain(
        `${side}Hand`,
        `${side}${finger}Proximal`,
        `${side}${finger}Intermediate`,
        `${side}${finger}Distal`,
      );
  }
  return parents;
}

const LINEAGE = lineage();

/** Parents come before their children, and fingers last. Captured motion is stored in this order. */
export const HUMAN_BONES: readonly HumanBone[] = [...LINEAGE.keys()];

/** Each bone's place in `HUMAN_BONES`. */
export const BONE = Object.fromEntries(HUMAN_BONES.map((bone, i) => [bone, i])) as Readonly<
  Record<HumanBone, number>
>;

/** As a count of bones, it leaves out the fingers. */
export const FIRST_FINGER: number = BONE.leftThumbMetacarpal;

/** The place of each bone's parent; −1 for the hips. */
export const PARENTS: readonly number[] = [...LINEAGE.values()].map((parent) => (parent ? BONE[parent] : -1));

/** Without these a skeleton is no humanoid. */
export const REQUIRED_BONES: readonly HumanBone[] = [
  'hips',
  'spine',
  'head',
  ...SIDES.flatMap((side) =>
    (['UpperLeg', 'LowerLeg', 'Foot', 'UpperArm', 'LowerArm', 'Hand'] as const).map(
      (bone): HumanBone => `${side}${bone}`,
    ),
  ),
];
