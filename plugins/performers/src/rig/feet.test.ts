import { seconds } from '@sequoia/sdk';
import fc from 'fast-check';
import { Euler, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { FIGURE_BODY } from '../figure/figure-body';
import { createJoints, solveJoints } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { createPose, setTPose } from '../humanoid/human-pose';
import { standOnFloor } from './feet';
import { LIMBS } from './limbs';
import { between, triple } from './reach.fixture';
import { BODIES, createStage, solesOf } from './rig.fixture';
import { soleDepth } from './sole';

const body = FIGURE_BODY;

function stood(height, turns = {}, weight = 1) {
  const pose = setTPose(createPose(), body);
  pose.hips.y += height;
  for (const [bone, xyz] of Object.entries(turns)) pose.rotations[BONE[bone]].setFromEuler(new Euler(...xyz));
  standOnFloor(pose, body, 0, weight, 0.003);
  return { pose, soles: solesOf(pose, body), joints: solveJoints(body, pose, createJoints()) };
}

test('the figure’s toe is where its shoe ends', () => {
  const pointed = new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2);
  expect(soleDepth(body, LIMBS.leftFoot, new Quaternion())).toBeCloseTo(0.09);
  expect(soleDepth(body, LIMBS.leftFoot, pointed)).toBeCloseTo(0.15, 2);
});

test.each(Object.keys(BODIES))('no foot of a body that is %s is below the floor', (name) => {
  const turns = fc.array(triple(-0.7, 0.7), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(turns, between(-0.4, 0.1), between(-1, 1), (angles, height, floor) => {
      const pose = setTPose(createPose(), BODIES[name]);
      for (const [bone, xyz] of angles.entries()) pose.rotations[bone].setFromEuler(new Euler(...xyz));
      pose.hips.y += height;
      standOnFloor(pose, BODIES[name], floor, 1, 0.003);
      expect(Math.min(...solesOf(pose, BODIES[name]))).toBeGreaterThan(floor - 0.004);
    }),
    { seed: 6, numRuns: 100 },
  );
});

test.each([-0.2, -0.02, 0.03])('a body that is %f m out is stood on the floor', (height) => {
  const { pose, soles } = stood(height);
  for (const sole of soles) expect(sole).toBeCloseTo(0, 3);
  expect(pose.hips.y).toBeCloseTo(body.rest[BONE.hips].y, 3);
  expect(stood(height, {}, 0.5).soles[0]).toBeCloseTo(height / 2, 3);
});

test('a planted foot that tilts a little is laid flat, and one on its toes stays so', () => {
  const { joints, soles } = stood(0, { leftFoot: [0.1, 0, 0.05], rightFoot: [0.7, 0, 0] });
  const tilt = (bone) =>
    new Vector3(0, 1, 0).applyQuaternion(joints.rotations[BONE[bone]]).angleTo(new Vector3(0, 1, 0));
  expect(tilt('leftFoot')).toBeCloseTo(0);
  expect(tilt('rightFoot')).toBeCloseTo(0.7);
  for (const sole of soles) expect(sole).toBeCloseTo(0, 2);
});

test('a jump leaves the floor smoothly, and a raised foot stays up', () => {
  const heights = Array.from({ length: 101 }, (_, i) => stood(i * 0.002).soles[0]);
  expect(heights.at(-1)).toBeCloseTo(0.2, 5);
  for (let i = 1; i < heights.length; i++) expect(Math.abs(heights[i] - heights[i - 1])).toBeLessThan(0.006);
  const lifted = { leftUpperLeg: [-0.5, 0, 0], leftLowerLeg: [1, 0, 0], leftFoot: [-0.5, 0, 0] };
  expect(stood(0, lifted).soles[0]).toBeCloseTo(stood(0, lifted, 0).soles[0], 3);
});

test('the floor’s height is in metres above the performer’s position, whatever their scale', () => {
  const stage = createStage();
  const dancer = stage.dancer({ position: [0, 1, 0], scale: [2, 2, 2] }, 'sway');
  stage.aim(dancer, { goal: 'feetOnFloor', floor: 0.3 });
  const { at } = stage.shown(dancer, seconds(1));
  expect(Math.min(at('leftFoot').y, at('rightFoot').y)).toBeCloseTo(1.3 + 0.18, 2);
});
