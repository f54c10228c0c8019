import fc from 'fast-check';
import { Euler, Vector3 } from 'three';
import { createJoints, solveJoints } from '../humanoid/body';
import { createPose, setTPose } from '../humanoid/human-pose';
import { LIMBS, lengthOf } from './limbs';
import { reachFor } from './reach';

export const between = (min, max) =>
  fc.integer({ min: 0, max: 1000 }).map((n) => min + ((max - min) * n) / 1000);
export const triple = (min, max) => fc.tuple(between(min, max), between(min, max), between(min, max));
export const limbs = fc.constantFrom(...Object.keys(LIMBS));
export const way = triple(-Math.PI, Math.PI).map((xyz) => new Vector3(0, 0, 1).applyEuler(new Euler(...xyz)));

/** Fails unless a body, from any pose, meets within 1 cm up to four targets that its limbs can reach. */
export function meetsTargets(body) {
  const turns = fc.array(triple(-1.2, 1.2), { minLength: 25, maxLength: 25 });
  const aims = fc.uniqueArray(fc.tuple(limbs, way, between(0.25, 1)), {
    minLength: 1,
    selector: ([limb]) => limb,
  });
  fc.assert(
    fc.property(turns, aims, (angles, wanted) => {
      const pose = setTPose(createPose(), body);
      for (const [bone, xyz] of angles.entries()) pose.rotations[bone].setFromEuler(new Euler(...xyz));
      const before = solveJoints(body, pose, createJoints()).positions;
      const reaches = wanted.map(([name, direction, share]) => {
        const limb = LIMBS[name];
        const target = before[limb.upper].clone().addScaledVector(direction, share * lengthOf(limb, body));
        return { limb, target, weight: 1 };
      });
      reachFor(pose, body, reaches, 0.003, true);
      const after = solveJoints(body, pose, createJoints()).positions;
      return reaches.every(({ limb, target }) => after[limb.end].distanceTo(target) < 0.01);
    }),
    { seed: 6, numRuns: 80 },
  );
}
