import type { Ticks, World } from '@sequoia/sdk';
import { MathUtils, Matrix3, type Object3D, Quaternion, Vector3 } from 'three';
import { ownLayersOf } from '../avatar/own-clips';
import { isLive } from '../capture/monitor';
import { createJoints, type Joints, solveJoints } from '../humanoid/body';
import { createPose, of } from '../humanoid/human-pose';
import type { PerformerState, PerformerView } from '../model';
import { bodyOf } from '../posing/performer-body';
import { poseAt } from '../posing/pose-at';
import { applyLooks } from '../rig/look';
import { type Build, buildOf } from '../skeleton/build';
import { ownJoints } from './own-joints';
import { planSprings, type SpringPlan } from './plan';
import { Simulation } from './simulation';
import { createStance, setStance } from './stance';
import { Stepper } from './stepper';

/** The steps of a pre-roll: a second's worth, or down to a third of that for a model whose steps are dear. */
const PRE_ROLL = { longest: 60, shortest: 20 };
/** For a whole pre-roll, in tests of a link against a collider. Moving a link costs about as much as ten. */
const BUDGET = 100_000;

/**
 * Turns the swinging nodes of a model that has just been posed to `joints`. `nodes` are by their places in its file.
 * Returns whether they would swing on although the show stood still.
 */
export type Swing = (world: World, nodes: readonly (Object3D | undefined)[], joints: Joints) => boolean;

function preRollFor({ links }: SpringPlan): number {
  const work = links.reduce((sum, { colliders }) => sum + 10 + colliders.length, 0);
  return MathUtils.clamp(Math.floor(BUDGET / work), PRE_ROLL.shortest, PRE_ROLL.longest);
}

const axis = new Vector3();
const turn = new Quaternion();
const pose = createPose();
const posed = createJoints();

function swingFor(object: PerformerView, build: Build): Swing | undefined {
  const { file, calibration, toBody, rotations } = build;
  const plan = planSprings(build, object.data.springs);
  if (plan.links.length === 0) return undefined;
  const stepper = new Stepper(
    new Simulation(build, plan, object.data.height / build.height),
    preRollFor(plan),
  );
  /** Takes an axis from the performer's space to that of each link's parent, which may be mirrored. */
  const toParents = plan.links.map(({ node }) => {
    const parent = plan.matrices[of(file.nodes, node).parent] ?? toBody;
    return new Matrix3().setFromMatrix4(parent).invert().multiplyScalar(Math.sign(parent.determinant()));
  });
  const [present, other] = [createStance(plan.anchors.length), createStance(plan.anchors.length)];
  const own = calibration ? undefined : ownJoints(build, plan);
  const jointsAt = (state: Readonly<PerformerState>, world: World, time: Ticks): Joints => {
    if (own) return own(ownLayersOf(object.data, state));
    poseAt(object, state, world, time, pose);
    applyLooks(pose, object, state, world, time);
    return solveJoints(bodyOf(object.data, world), pose, posed);
  };

  return (world, nodes, joints) => {
    const { time, clock, pass, show } = world;
    setStance(present, object.state, own ? jointsAt(object.state, world, time) : joints);
    const moment = { time, clock, pass, show, live: isLive(object, world) };
    const restless = stepper.advance(moment, present, (at) => {
      const state = { ...object.stateAt(at) };
      return setStance(other, state, jointsAt(state, world, at));
    });
    for (const [link, { node }] of plan.links.entries()) {
      const { x, y, z, w } = of(stepper.turns, link);
      const sine = axis.set(x, y, z).length();
      axis.applyMatrix3(of(toParents, link)).setLength(sine);
      nodes[node]?.quaternion.multiplyQuaternions(turn.set(axis.x, axis.y, axis.z, w), of(rotations, node));
    }
    return restless;
  };
}

/** For one presenter, whose performer's model and springs don't change. The model's file may be read again. */
export function createSprings(object: PerformerView): Swing {
  let known: { file: Build['file']; swing: Swing | undefined } | undefined;
  return (world, nodes, joints) => {
    const build = object.data.swings ? buildOf(object.data, world) : undefined;
    if (!build) return false;
    if (known?.file !== build.file) known = { file: build.file, swing: swingFor(object, build) };
    return known.swing?.(world, nodes, joints) ?? false;
  };
}
