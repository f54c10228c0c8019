import {
  createSection,
  createTrack,
  definePlugin,
  placePoint,
  pointAt,
  seconds,
  toSeconds,
  z,
} from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { Quaternion, Vector3 } from 'three';
import { FIGURE_BODY } from '../figure/figure-body';
import { createJoints, scaledTo, solveJoints } from '../humanoid/body';
import { BONE, HUMAN_BONES, PARENTS, REQUIRED_BONES } from '../humanoid/bones';
import { createPose } from '../humanoid/human-pose';
import plugin from '../main';
import { bodyOf } from '../posing/performer-body';
import { poseAt } from '../posing/pose-at';
import { LIMBS } from './limbs';
import { applyLooks } from './look';
import { soleDepth } from './sole';

/** A thing that drifts at a steady speed, or that is wherever another's hands are. */
const things = definePlugin((builder) => {
  const triple = z.array(z.number()).default([0, 0, 0]);
  const thing = builder.registerBinding('thing', {
    model: z.object({ at: triple, speed: triple, heldBy: z.string().default('') }),
    restState: () => ({ rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] }),
  });
  builder.registerQuery(thing, pointAt, ({ data }, world, _, time) =>
    data.heldBy
      ? world.ask(data.heldBy, pointAt, 'hands', time)
      : data.at.map((start, axis) => start + data.speed[axis] * toSeconds(time)),
  );
  return { thing, nowhere: builder.registerBinding('nowhere', { restState: () => ({}) }) };
});

export const span = (start = 0, end = 60, more = {}) => ({
  start: seconds(start),
  end: seconds(end),
  ...more,
});

export function createStage() {
  const rehearsal = new Rehearsal();
  const handles = { ...rehearsal.load('performers', plugin), ...rehearsal.load('things', things) };
  const { world } = rehearsal;
  return {
    ...handles,
    rehearsal,
    world,
    dancer(data = {}, move = 'groove') {
      const object = rehearsal.addObject(handles.performer, data);
      rehearsal.addSection(object, handles.dance, span(), { move });
      return object;
    },
    /** On a track of its own. */
    aim(object, goal, placement = span()) {
      const section = createSection(handles.rig, { easeIn: 0, easeOut: 0, ...placement }, goal);
      rehearsal.edit(({ song }) => {
        song.bindings
          .find((one) => one.object === object.id)
          .tracks.push(createTrack(handles.rig, [section]));
      });
    },
    /** The performer as drawn: where each joint is on the stage, and which way it faces. */
    shown(object, time = world.time) {
      const state = { ...object.stateAt(time) };
      const pose = poseAt(object, state, world, time, createPose());
      applyLooks(pose, object, state, world, time);
      const { positions, rotations } = solveJoints(bodyOf(object.data, world), pose, createJoints());
      return {
        pose,
        at: (bone) => new Vector3(...placePoint(state, positions[BONE[bone]].toArray())),
        facing: (bone) =>
          new Vector3(0, 0, 1)
            .applyQuaternion(rotations[BONE[bone]])
            .applyQuaternion(new Quaternion(...state.rotation)),
      };
    },
  };
}

function bare(body) {
  const has = HUMAN_BONES.map((bone) => REQUIRED_BONES.includes(bone));
  const rest = [];
  for (const [i, at] of body.rest.entries()) rest.push(has[i] ? at : rest[PARENTS[i]]);
  return { ...body, has, rest };
}

export const BODIES = {
  short: scaledTo(FIGURE_BODY, 0.9),
  tall: scaledTo(FIGURE_BODY, 2.4),
  'with no optional bones': bare(FIGURE_BODY),
};

/** How high the lowest point of each sole is, the left's first. */
export function solesOf(pose, body) {
  const { positions, rotations } = solveJoints(body, pose, createJoints());
  return [LIMBS.leftFoot, LIMBS.rightFoot].map(
    (leg) => positions[leg.end].y - soleDepth(body, leg, rotations[leg.end]),
  );
}
