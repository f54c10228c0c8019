import { seconds } from '@sequoia/sdk';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createStage } from '../animation/animation.fixture';
import { humanoidBvh } from '../files/humanoid.fixture';
import { boneTitle, OFFERED_BONES } from '../humanoid/bone-title';
import { HUMAN_BONES } from '../humanoid/bones';
import { boneTurn } from './bone-turn';

const [LEFT, RIGHT, UP, DOWN, FRONT, BACK] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
];

test.each([
  ['head', [90, 0, 0], UP, FRONT],
  ['spine', [0, 90, 0], UP, LEFT],
  ['head', [0, 0, 90], FRONT, LEFT],
  ['leftUpperArm', [90, 0, 0], LEFT, FRONT],
  ['rightUpperArm', [0, 90, 0], RIGHT, UP],
  ['rightUpperArm', [0, 0, 90], DOWN, FRONT],
  ['rightLowerArm', [90, 0, 0], RIGHT, FRONT],
  ['leftHand', [90, 0, 0], LEFT, DOWN],
  ['rightIndexProximal', [90, 0, 0], RIGHT, DOWN],
  ['rightUpperLeg', [90, 0, 0], DOWN, FRONT],
  ['rightUpperLeg', [0, 90, 0], DOWN, RIGHT],
  ['leftUpperLeg', [0, 0, 90], FRONT, LEFT],
  ['leftLowerLeg', [90, 0, 0], DOWN, BACK],
  ['leftFoot', [90, 0, 0], FRONT, DOWN],
  ['rightEye', [0, 90, 0], FRONT, LEFT],
])('%s at %j takes %j to %j', (bone, degrees, from, to) => {
  const turned = new Vector3(...from).applyQuaternion(boneTurn(bone, degrees));
  expect(turned.distanceTo(new Vector3(...to))).toBeLessThan(1e-9);
});

test('a section overrides or adds by its weight, and leaves other bones alone', async () => {
  const { rehearsal, play, pose, at } = createStage();
  const turns = { Head: [20, 0, 0], Neck: [5, 0, 0], Spine: [8, 0, 0] };
  play(0, 20, {
    file: await rehearsal.addMedia('bow.bvh', humanoidBvh({ seconds: 1, at: () => ({ turns }) })),
  });
  const bones = { head: [40, 0, 0], neck: [-15, 0, 0] };
  pose(0, 5, { bones }, { easeIn: seconds(4) });
  pose(5, 14, { bones, mode: 'add' }, { easeIn: seconds(4) });
  pose(12, 16, { bones: { spine: [28, 0, 0] } });
  const bends = (time) => ['head', 'neck', 'spine'].map((bone) => at(time).turn(bone)[0]);
  expect([1, 4.5, 7, 10, 13].map(bends)).toEqual([
    [25, 0, 8],
    [40, -15, 8],
    [40, -2.5, 8],
    [60, -10, 8],
    [40, -2.5, 18],
  ]);
});

test('every bone is offered, under words of its own', () => {
  const { world } = createStage().rehearsal;
  const titles = OFFERED_BONES.map((bone) => boneTitle(bone, world));
  expect(new Set(titles).size).toBe(HUMAN_BONES.length);
  expect(boneTitle('rightRingDistal', world)).toBe('Right ring finger 3');
});
