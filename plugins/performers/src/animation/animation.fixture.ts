import { type Placement, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Euler, MathUtils } from 'three';
import { createJoints, solveJoints } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { createPose } from '../humanoid/human-pose';
import plugin from '../main';
import { bodyOf } from '../posing/performer-body';
import { poseAt } from '../posing/pose-at';

const rounded = (values: number[], places: number): number[] =>
  values.map((n) => Number(n.toFixed(places)) + 0);

/** One performer, with times in seconds. Sections have no eases unless they are given some. */
export function createStage(data = {}) {
  const rehearsal = new Rehearsal();
  const types = rehearsal.load('performers', plugin);
  const object = rehearsal.addObject(types.performer, data);
  const add =
    (track) =>
    (start: number, end: number, given = {}, placement: Partial<Placement> = {}) =>
      rehearsal.addSection(
        object,
        track,
        { start: seconds(start), end: seconds(end), easeIn: seconds(0), easeOut: seconds(0), ...placement },
        given,
      );
  return {
    rehearsal,
    types,
    object,
    play: add(types.animation),
    pose: add(types.pose),
    change: (changes) => rehearsal.edit(({ show }) => void Object.assign(show.objects[0].data, changes)),
    at(time: number) {
      rehearsal.seek(seconds(time));
      const { world } = rehearsal;
      const pose = poseAt(object, object.state, world, world.time, createPose());
      const joints = solveJoints(bodyOf(object.data, world), pose, createJoints());
      return {
        pose,
        joints,
        /** Metres, to the centimetre. */
        place: (bone: HumanBone) => rounded(joints.positions[BONE[bone]].toArray(), 2),
        /** Degrees about X, Y and Z from its parent. */
        turn(bone: HumanBone) {
          const { x, y, z } = new Euler().setFromQuaternion(pose.rotations[BONE[bone]], 'YXZ');
          return rounded([x, y, z].map(MathUtils.radToDeg), 1);
        },
      };
    },
  };
}
