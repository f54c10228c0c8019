import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import { humanoidGlb, JOINTS } from '../files/humanoid.fixture';
import { readModel } from '../files/read-model';
import { HUMAN_BONES } from '../humanoid/bones';
import plugin from '../main';
import { BONE_GROUPS } from './bone-groups';
import { twinFinder } from './mirror';
import { alias, LEFT_SIDE, namelessGlb, TAILED } from './nameless.fixture';
import { nodeNamed } from './outline';
import { subjectOf } from './subject';

async function open(bytes: Uint8Array) {
  const rehearsal = new Rehearsal();
  const { performer } = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(performer, { file: await rehearsal.addMedia('a.glb', bytes) });
  return {
    rehearsal,
    object,
    run: (name, args = {}) => rehearsal.run(`performer.${name}`, { object: object.id, ...args }),
    subject: () => subjectOf(object, rehearsal.world),
  };
}

const LEFT = {
  ...LEFT_SIDE,
  leftIndexProximal: 'LeftFinger1_0',
  leftMiddleProximal: 'LeftFinger0_0',
};

test('the list has every human bone once', () => {
  expect(BONE_GROUPS.flatMap(({ bones }) => bones).sort()).toEqual([...HUMAN_BONES].sort());
});

test('one side by hand and a mirror make a humanoid of meaningless names', async () => {
  const { run, subject } = await open(namelessGlb());
  for (const [bone, name] of Object.entries(LEFT)) run('mapBone', { bone, node: alias(name) });
  expect(subject().cause).toMatch(/rightUpperArm/);
  expect(subject().build).toBeUndefined();
  run('mirrorBones', { from: 'left' });
  const { cause, build, mapped, file } = subject();
  expect(cause).toBeUndefined();
  expect(build.height).toBeCloseTo(1.64, 2);
  for (const [bone, name] of Object.entries(LEFT))
    expect(file.nodes[mapped[HUMAN_BONES.indexOf(bone.replace('left', 'right'))]].name).toBe(
      alias(name.replace('Left', 'Right')),
    );
  run('resetBones');
  expect(subject().cause).toMatch(/leftUpperArm/);
});

test('a twin is found by its name in any pose, and a node on the middle has none', async () => {
  const names = {
    LeftArm: 'arm.L',
    RightArm: 'arm.R',
    LeftLeg: 'J_L_Knee',
    RightLeg: 'J_R_Knee',
    LeftHand: '左手',
    RightHand: '右手',
  };
  const joints = JOINTS.map(([name, parent, [x, y, z]]) => [
    names[name] ?? name,
    names[parent] ?? parent,
    [x, y, x > 0 ? z + 0.3 : z],
  ]);
  const file = await readModel('a.glb', () => humanoidGlb({ joints }));
  const twinOf = (name) => file.nodes[twinFinder(file)(nodeNamed(file, name))]?.name;
  expect(['arm.L', 'J_R_Knee', '左手', 'RightFoot', 'Spine1'].map(twinOf)).toEqual([
    'arm.R',
    'J_L_Knee',
    '右手',
    'LeftFoot',
    undefined,
  ]);
});

test('a node is one bone’s alone, and a correction that agrees with recognition isn’t kept', async () => {
  const { run, object, subject } = await open(humanoidGlb({ joints: TAILED }));
  run('mapBone', { bone: 'jaw', node: 'Tail0' });
  run('mapBone', { bone: 'leftEye', node: 'Tail0' });
  run('mapBone', { bone: 'head', node: 'Head' });
  run('mapBone', { bone: 'leftHand', node: null });
  expect(object.data.bones).toEqual({ jaw: null, leftEye: 'Tail0', leftHand: null });
  expect(subject().cause).toMatch(/leftHand/);
  run('resetBones', { bone: 'leftHand' });
  expect(object.data.bones).toEqual({ jaw: null, leftEye: 'Tail0' });
  expect(() => run('mapBone', { bone: 'head', node: 'Nose' })).toThrow('The model has no node "Nose"');
});

test('chains are added, tuned, pinned and removed', async () => {
  const { run, object } = await open(humanoidGlb({ joints: TAILED }));
  expect(() => run('setChain', { root: 'Spine1' })).toThrow('is a human bone or carries one');
  expect(() => run('pinNode', { node: 'Tail1', pinned: true })).toThrow('is in none');
  run('setChain', { root: 'Tail0', drag: 0.1 });
  run('setChain', { root: 'Tail2' });
  for (const node of ['Tail1', 'Tail1', 'Tail3']) run('pinNode', { node, pinned: true });
  run('setChain', { root: 'Tail0', gravity: 1 });
  expect(object.data.springs).toMatchObject([
    { root: 'Tail0', drag: 0.1, gravity: 1, pinned: ['Tail1'] },
    { root: 'Tail2', pinned: ['Tail3'] },
  ]);
  run('pinNode', { node: 'Tail1', pinned: false });
  run('removeChain', { root: 'Tail2' });
  expect(object.data.springs).toMatchObject([{ root: 'Tail0', pinned: [] }]);
  expect(() => run('setChain', { root: 'Tail0', drag: 2 })).toThrow();
});

test('what names nodes that another model lacks is reported, and kept through other edits', async () => {
  const { rehearsal, run, object, subject } = await open(humanoidGlb({ joints: TAILED }));
  run('mapBone', { bone: 'jaw', node: 'Tail0' });
  run('setChain', { root: 'Tail1' });
  run('pinNode', { node: 'Tail2', pinned: true });
  const first = object.data.file;
  const wear = (file) => rehearsal.edit(({ show }) => Object.assign(show.objects[0].data, { file }));
  wear(await rehearsal.addMedia('bald.glb', humanoidGlb()));
  expect(subject()).toMatchObject({ strays: ['Tail0', 'Tail1', 'Tail2'], cause: undefined });
  run('mapBone', { bone: 'leftToes', node: null });
  run('mirrorBones', { from: 'left' });
  wear(first);
  expect(subject().strays).toEqual([]);
  expect(object.data).toMatchObject({
    bones: { jaw: 'Tail0', leftToes: null, rightToes: null },
    springs: [{ root: 'Tail1', pinned: ['Tail2'] }],
  });
});
