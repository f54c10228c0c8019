import fc from 'fast-check';
import { Euler, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { FIGURE_BODY } from '../figure/figure-body';
import { createJoints, type Joints, solveJoints } from '../humanoid/body';
import { createPose, type HumanPose, of, setTPose } from '../humanoid/human-pose';
import { LIMBS, lengthOf } from './limbs';
import { solveLimb } from './two-bone';

const leg = LIMBS.leftFoot;
const jointsOf = (pose: HumanPose): Joints => solveJoints(FIGURE_BODY, pose, createJoints());
const at = (pose: HumanPose, bone: number): Vector3 => of(jointsOf(pose).positions, bone);

function standing(knee: number, sideways = 0): HumanPose {
  const pose = setTPose(createPose(), FIGURE_BODY);
  of(pose.rotations, leg.upper).setFromEuler(new Euler(-knee / 2, 0, 0));
  of(pose.rotations, leg.lower).setFromEuler(new Euler(knee, 0, sideways));
  return pose;
}

function raised(pose: HumanPose, by: number): HumanPose {
  solveLimb(pose, jointsOf(pose), leg, at(pose, leg.end).add(new Vector3(0, by, 0)));
  return pose;
}

describe('the two-bone solver', () => {
  it('meets a reachable target from any pose, and leaves the hand or foot turned as it was', () => {
    const angle = fc.integer({ min: -300, max: 300 }).map((n) => n / 100);
    const turn = fc.tuple(angle, angle, angle).map((xyz) => new Euler(...xyz));
    const share = fc.integer({ min: 20, max: 100 }).map((n) => n / 100);
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.values(LIMBS)),
        turn,
        turn,
        turn,
        share,
        (limb, a, b, way, far) => {
          const pose = standing(0);
          of(pose.rotations, limb.upper).setFromEuler(a);
          of(pose.rotations, limb.lower).setFromEuler(b);
          const joints = jointsOf(pose);
          const turned = of(joints.rotations, limb.end).clone();
          const target = new Vector3(0, 0, far * lengthOf(limb, FIGURE_BODY))
            .applyEuler(way)
            .add(at(pose, limb.upper));
          solveLimb(pose, joints, limb, target);
          expect(at(pose, limb.end).distanceTo(target)).toBeLessThan(0.0031);
          expect(at(pose, limb.end).distanceTo(of(joints.positions, limb.end))).toBeLessThan(1e-6);
          expect(of(jointsOf(pose).rotations, limb.end).angleTo(turned)).toBeLessThan(1e-4);
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  it.each([0, 0.05, 1.2])('leaves alone a knee at %f that is where it should be', (knee) => {
    const still = at(standing(knee, 0.04), leg.lower);
    expect(at(raised(standing(knee, 0.04), 0), leg.lower).distanceTo(still)).toBeLessThan(1e-5);
  });

  it.each([
    ['straight', 0, 0],
    ['locked beyond straight', -0.15, 0],
    ['a little askew', 0, 0.04],
  ])('bends forwards a knee that is %s', (_, knee, sideways) => {
    const moved = at(raised(standing(knee, sideways), 0.2), leg.lower).sub(at(standing(0), leg.lower));
    expect(moved.z).toBeGreaterThan(0.2);
    expect(Math.abs(moved.x)).toBeLessThan(0.02);
  });

  it('keeps the plane of a clear bend', () => {
    const normal = (pose: HumanPose): Vector3 =>
      at(pose, leg.lower)
        .sub(at(pose, leg.upper))
        .cross(at(pose, leg.end).sub(at(pose, leg.upper)));
    const pose = standing(0.6, 0.6);
    solveLimb(pose, jointsOf(pose), leg, at(pose, leg.end).lerp(at(pose, leg.upper), 0.4));
    expect(normal(pose).angleTo(normal(standing(0.6, 0.6)))).toBeLessThan(1e-4);
  });

  it('straightens without a snap', () => {
    const knees = Array.from({ length: 200 }, (_, mm) => at(raised(standing(1), -mm / 1000), leg.lower));
    const steps = knees.slice(1).map((knee, i) => knee.distanceTo(of(knees, i)));
    expect(Math.max(...steps)).toBeLessThan(0.005);
    expect(knees.at(-1)?.z).toBeLessThan(0.01);
  });
});
