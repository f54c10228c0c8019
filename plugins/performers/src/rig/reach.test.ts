import { pointAt, seconds } from '@sequoia/sdk';
import fc from 'fast-check';
import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { createJoints, solveJoints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { createPose, setTPose } from '../humanoid/human-pose';
import { MOVES } from '../motion/moves';
import { LIMBS, lengthOf } from './limbs';
import { reachFor } from './reach';
import { between, limbs, meetsTargets, triple, way } from './reach.fixture';
import { BODIES, createStage, span } from './rig.fixture';

const ROOTS = {
  leftHand: 'leftUpperArm',
  rightHand: 'rightUpperArm',
  leftFoot: 'leftUpperLeg',
  rightFoot: 'rightUpperLeg',
};

test.each(Object.keys(BODIES))(
  'a body that is %s meets up to four targets within 1 cm, from any pose',
  (name) => meetsTargets(BODIES[name]),
);

test('a dancer of any size, anywhere and any way round, keeps within 1 cm of a moving target', () => {
  const performers = fc.record({
    height: between(0.5, 4),
    position: triple(-9, 9),
    rotation: triple(-180, 180),
    scale: triple(0.5, 3),
  });
  fc.assert(
    fc.property(
      performers,
      fc.constantFrom(...Object.keys(MOVES)),
      limbs,
      way,
      (data, move, limb, direction) => {
        const stage = createStage();
        const dancer = stage.dancer(data, move);
        const reach = data.height * Math.min(...data.scale) * 0.25;
        const [from, to] = [0, 1].map((i) =>
          stage
            .shown(dancer, seconds(i * 1.3))
            .at(ROOTS[limb])
            .addScaledVector(direction, i ? reach : -reach),
        );
        const speed = to.clone().sub(from).divideScalar(1.3).toArray();
        const { id } = stage.rehearsal.addObject(stage.thing, { at: from.toArray(), speed });
        stage.aim(dancer, { goal: 'reach', limb, object: id });
        expect(stage.shown(dancer, seconds(0)).at(limb).distanceTo(from)).toBeLessThan(0.01);
        expect(stage.shown(dancer, seconds(1.3)).at(limb).distanceTo(to)).toBeLessThan(0.01);
      },
    ),
    { seed: 6, numRuns: 25 },
  );
});

function reaching(...targets) {
  const body = BODIES.tall;
  const pose = setTPose(createPose(), body);
  const shoulder = (limb) => body.rest[limb.upper];
  const length = lengthOf(LIMBS.leftHand, body);
  const reaches = targets.map(([limb, ...xyz]) => ({
    limb,
    target: new Vector3(...xyz).multiplyScalar(length).add(shoulder(limb)),
    weight: 1,
  }));
  reachFor(pose, body, reaches, 0.003, true);
  const { positions } = solveJoints(body, pose, createJoints());
  return {
    positions,
    reaches,
    misses: reaches.map(({ limb, target }) => positions[limb.end].distanceTo(target)),
    lean: pose.rotations[BONE.spine].angleTo(createPose().rotations[0]),
  };
}

test('the back and shoulder help only where the arm falls short, and what is far off is pointed at', () => {
  expect(reaching([LIMBS.leftHand, 0, 0, 0.9]).lean).toBe(0);
  expect(reaching([LIMBS.leftHand, 0, 0, 1.2]).misses[0]).toBeLessThan(0.01);
  const { lean, positions, reaches } = reaching([LIMBS.leftHand, 3, 2, 8]);
  const fromShoulder = (point) => point.clone().sub(positions[BONE.leftUpperArm]);
  expect(lean).toBe(0);
  for (const joint of [BONE.leftLowerArm, BONE.leftHand])
    expect(fromShoulder(positions[joint]).angleTo(fromShoulder(reaches[0].target))).toBeLessThan(0.01);
});

test('one hand’s lean does not pull the other off its target', () => {
  expect(reaching([LIMBS.leftHand, 1.4, 0, 0], [LIMBS.rightHand, -0.95, 0, 0]).misses[1]).toBeLessThan(0.01);
});

test('the elbow stays low and never flips as a target goes round in front', () => {
  let before: Vector3 | undefined;
  for (let angle = 0; angle < 6.3; angle += 0.05) {
    const { positions } = reaching([LIMBS.leftHand, Math.cos(angle) * 0.6, Math.sin(angle) * 0.6, 0.4]);
    const elbow = positions[BONE.leftLowerArm];
    expect(elbow.distanceTo(before ?? elbow)).toBeLessThan(0.03);
    expect(elbow.y).toBeLessThan(Math.max(positions[BONE.leftHand].y, positions[BONE.leftUpperArm].y));
    before = elbow;
  }
});

test('a shift is along the target’s own axes', () => {
  const stage = createStage();
  const dancer = stage.dancer();
  const { id } = stage.rehearsal.addObject(stage.thing, { at: [-0.5, 1.2, 0.2] });
  stage.aim(dancer, { goal: 'reach', object: id, offset: [0, 0.1, 0.2] });
  expect(
    stage
      .shown(dancer)
      .at('rightHand')
      .distanceTo(new Vector3(-0.3, 1.3, 0.2)),
  ).toBeLessThan(0.01);
});

test('a crossfade takes the hand from one target to the other in an arc in front of the body', () => {
  const stage = createStage();
  const dancer = stage.dancer({}, 'sway');
  const points = [
    [-0.5, 1.35, 0.1],
    [0.15, 1.3, 0.25],
  ];
  for (const [i, point] of points.entries())
    stage.rehearsal.addSection(dancer, stage.rig, span(i * 2, i * 2 + 3), { goal: 'reach', point });
  const path = Array.from({ length: 31 }, (_, i) => stage.shown(dancer, seconds(2 + i / 30)).at('rightHand'));
  expect(path[0].distanceTo(new Vector3(...points[0]))).toBeLessThan(0.01);
  expect(path[30].distanceTo(new Vector3(...points[1]))).toBeLessThan(0.01);
  expect(path[15].z).toBeGreaterThan(0.28);
  for (let i = 1; i < path.length; i++) {
    expect(path[i].x).toBeGreaterThan(path[i - 1].x);
    expect(path[i].distanceTo(path[i - 1])).toBeLessThan(0.04);
  }
});

test('a later track takes over the same hand by its weight, and leaves the other', () => {
  const stage = createStage();
  const dancer = stage.dancer();
  stage.aim(dancer, { goal: 'reach', limb: 'leftHand' });
  stage.aim(dancer, { goal: 'reach' });
  stage.aim(dancer, { goal: 'reach', weight: 0.75 });
  expect(dancer.stateAt(0).contacts.map(({ weight }) => weight)).toEqual([1, 0.25, 0.75]);
});

test('two who reach for each other’s hands join them, whoever is asked first', () => {
  const stage = createStage();
  const [a, b] = [-0.4, 0.4].map((x) => stage.dancer({ position: [x, 0, 0] }, 'sway'));
  stage.aim(a, { goal: 'reach', limb: 'leftHand', object: b.id, part: 'rightHand', offset: [0, 0.2, 0] });
  stage.aim(b, { goal: 'reach', limb: 'rightHand', object: a.id, part: 'leftHand', offset: [0, 0.2, 0] });
  stage.aim(b, { goal: 'reach', limb: 'leftHand', object: b.id, part: 'hips', offset: [0.17, 0.05, 0] });
  const ask = ({ id }) => stage.world.ask(id, pointAt, 'hands', seconds(3));
  const first = [ask(a), ask(b)];
  stage.rehearsal.seek(seconds(7));
  expect([ask(b), ask(a)].reverse()).toEqual(first);
  expect(stage.shown(a).at('leftHand').distanceTo(stage.shown(b).at('rightHand'))).toBeLessThan(0.01);
  const { at } = stage.shown(b);
  expect(at('leftHand').distanceTo(at('hips'))).toBeCloseTo(Math.hypot(0.17, 0.05), 2);
});

test('a hand finds another that is itself holding something', () => {
  const stage = createStage();
  const [a, b] = [-0.4, 0.4].map((x) => stage.dancer({ position: [x, 0, 0] }, 'sway'));
  stage.aim(a, { goal: 'reach', limb: 'leftHand', object: b.id, part: 'rightHand' });
  stage.aim(b, { goal: 'reach', point: [0, 1.5, 0.2] });
  expect(
    stage
      .shown(a)
      .at('leftHand')
      .distanceTo(new Vector3(0, 1.5, 0.2)),
  ).toBeLessThan(0.01);
});

test('reaching for what one carries is no endless question', () => {
  const stage = createStage();
  const dancer = stage.dancer();
  const carried = new Vector3(...stage.world.ask(dancer.id, pointAt, 'hands', 0));
  stage.aim(dancer, {
    goal: 'reach',
    object: stage.rehearsal.addObject(stage.thing, { heldBy: dancer.id }).id,
  });
  expect(stage.shown(dancer).at('rightHand').distanceTo(carried)).toBeLessThan(0.01);
});

test('a goal that can’t be met says why, and moves nothing', () => {
  const stage = createStage();
  const dancer = stage.dancer();
  const still = stage.shown(dancer).at('rightHand');
  const { id, name } = stage.rehearsal.addObject(stage.nowhere);
  const problems = [
    { goal: 'reach', object: id },
    { goal: 'reach', object: dancer.id, part: 'rightHand' },
    { goal: 'look', object: dancer.id },
    { goal: 'lookAtCamera' },
    { goal: 'reach', object: 'deleted' },
  ].map((goal) => {
    stage.aim(dancer, goal);
    return stage.rig.section.problem({ data: stage.rig.section.model.parse(goal) }, dancer, stage.world);
  });
  expect(problems.slice(0, 4)).toEqual([
    `${name} has no place on the stage`,
    'A hand can’t reach for itself',
    `${dancer.name} can’t look at their own head`,
    'There is no camera to look at',
  ]);
  expect(stage.shown(dancer).at('rightHand').distanceTo(still)).toBeLessThan(1e-9);
});
