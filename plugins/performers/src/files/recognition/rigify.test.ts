import { expect, it } from 'vitest';
import { BONE } from '../../humanoid/bones';
import { humanoidGlb, type Joint } from '../humanoid.fixture';
import { calibrated, posed, read, rounded } from '../reading.fixture';

/** As Blender exports a generated rig: the limbs and the face hang from controls, and not from the spine. */
const joints: Joint[] = [
  ['root', null, [0, 0, 0]],
  ['torso', 'root', [0, 1, 0]],
  ['head', 'torso', [0, 1.5, 0]],
  ['DEF-jaw', 'head', [0, 1.5, 0.05]],
  ...[0.95, 1.05, 1.15, 1.3, 1.44, 1.48, 1.52].map(
    (y, i): Joint => [
      `DEF-spine${i ? `.00${i}` : ''}`,
      i > 1 ? `DEF-spine.00${i - 1}` : i ? 'DEF-spine' : 'root',
      [0, y, 0],
    ],
  ),
  ...(['L', 'R'] as const).flatMap((side): Joint[] => {
    const x = side === 'L' ? 1 : -1;
    return [
      [`ORG-shoulder.${side}`, 'torso', [x * 0.04, 1.4, 0]],
      [`DEF-shoulder.${side}`, 'torso', [x * 0.04, 1.4, 0]],
      [`DEF-upper_arm.${side}`, `ORG-shoulder.${side}`, [x * 0.17, 1.4, 0]],
      [`DEF-forearm.${side}`, `DEF-upper_arm.${side}`, [x * 0.45, 1.4, 0]],
      [`DEF-hand.${side}`, `DEF-forearm.${side}`, [x * 0.7, 1.4, 0]],
      [`DEF-thigh.${side}`, 'torso', [x * 0.09, 0.9, 0]],
      [`DEF-shin.${side}`, `DEF-thigh.${side}`, [x * 0.09, 0.5, 0]],
      [`DEF-foot.${side}`, `DEF-shin.${side}`, [x * 0.09, 0.08, 0]],
    ];
  }),
];

it('joins a Rigify rig’s loose chains, and keeps its rest and its motion', async () => {
  const clips = [
    { seconds: 1, fps: 2, at: (time: number) => ({ turns: { 'ORG-shoulder.L': [0, 0, 90 * time] } }) },
  ];
  const file = await read('a.glb', humanoidGlb({ joints, clips }));
  const { nodes, body } = calibrated(file);
  expect(
    [BONE.hips, BONE.head, BONE.jaw, BONE.leftShoulder].map((bone) => file.nodes[nodes[bone]].name),
  ).toEqual(['DEF-spine', 'DEF-spine.006', 'DEF-jaw', 'DEF-shoulder.L']);
  expect(rounded(body.rest[BONE.leftHand].clone().sub(body.rest[BONE.hips]))).toEqual([0.7, 0.45, 0]);
  const at = posed(file, 1);
  expect(rounded(at('leftHand').sub(at('leftUpperArm')))).toEqual([0, 0.53, 0]);
});
