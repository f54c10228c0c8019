import { Euler, Quaternion } from 'three';
import { BONE, FIRST_FINGER, HUMAN_BONES, PARENTS } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';

/** Radians at each joint of a hand that hangs loose. The little finger curls most. */
const CURL = { Index: 0.22, Middle: 0.3, Ring: 0.37, Little: 0.44 } as const;

function relaxed(): Quaternion[] {
  const rotations = HUMAN_BONES.map(() => new Quaternion());
  for (const [side, sign] of [
    ['left', 1],
    ['right', -1],
  ] as const) {
    for (const joint of ['Proximal', 'Distal'] as const)
      of(rotations, BONE[`${side}Thumb${joint}`]).setFromEuler(new Euler(0, sign * 0.25, 0));
    for (const finger of Object.keys(CURL) as (keyof typeof CURL)[])
      for (const joint of ['Proximal', 'Intermediate', 'Distal'] as const)
        of(rotations, BONE[`${side}${finger}${joint}`]).setFromEuler(new Euler(0, 0, -sign * CURL[finger]));
  }
  return rotations;
}

/** Each bone's rotation when a motion says nothing of it. */
export const RELAXED: readonly Quaternion[] = relaxed();

/** The three bones of the finger that a bone is in. */
export function fingerOf(bone: number): number[] {
  let root = bone;
  while (of(PARENTS, root) >= FIRST_FINGER) root = of(PARENTS, root);
  return [root, root + 1, root + 2];
}
