import type { HumanBone } from '../../humanoid/bones';
import type { ModelFile } from '../model-file';
import type { Side } from './bone-name';
import type { Skeleton } from './skeleton';

const FINGERS = ['Thumb', 'Index', 'Middle', 'Ring', 'Little'] as const;

/** The bones of the palm, which some schemes name after their fingers. */
const PALM = /\b(?:metacarpal|meta|carpal|palm|in hand|mc)\b/;

/** The fingers beneath a hand. One of a single bone is left out: that is the noise in CMU's motions. */
export function fingersOf(skeleton: Skeleton, hand: number, side: Side): ModelFile['humanBones'] {
  const bones = skeleton.under(hand).filter((node) => skeleton.isBone(node));
  const digitOf = (node: number): number => Number(/finger (\d)/.exec(skeleton.name(node).words)?.[1]);
  // 3ds Max counts fingers from 0, and Rokoko from 1.
  const digits = new Set(bones.map(digitOf));
  const thumb = !digits.has(0) && digits.has(5) ? 1 : 0;
  const fingerOf = (node: number): string | undefined => {
    const { part, words } = skeleton.name(node);
    if (part === 'finger') return FINGERS[digitOf(node) - thumb]?.toLowerCase();
    return /\bfirst\b/.test(words) ? 'thumb' : part;
  };
  const found: ModelFile['humanBones'] = {};
  for (const finger of FINGERS) {
    const own = bones.filter(
      (node) =>
        fingerOf(node) === finger.toLowerCase() &&
        (finger === 'Thumb' || !PALM.test(skeleton.name(node).words)),
    );
    const last = own.at(-1);
    let line = last === undefined ? [] : skeleton.path(last, hand).filter((node) => own.includes(node));
    const [first] = line;
    if (first === undefined || line.length < 2) continue;
    if (finger !== 'Thumb' && line.length > 3 && / 0+$/.test(skeleton.name(first).words))
      line = line.slice(1);
    const joints =
      finger === 'Thumb'
        ? ['Metacarpal', 'Proximal', 'Distal'].slice(-line.length)
        : ['Proximal', 'Intermediate', 'Distal'];
    for (const [i, joint] of joints.slice(0, line.length).entries())
      found[`${side}${finger}${joint}` as HumanBone] = line[i];
  }
  return found;
}
