import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { BONE, HUMAN_BONES, PARENTS } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { standingTurn, worldTurn } from './calibrating/axes';
import { type Corrections, faultOf, mapBones } from './calibrating/bone-map';
import { floorOf } from './calibrating/floor';
import { Rig } from './calibrating/rig';
import { ankleHeight, crownHeight, unitOf } from './calibrating/size';
import { straighten } from './calibrating/t-pose';
import type { Calibration } from './calibration';
import type { ModelFile } from './model-file';
import { NodeTree } from './node-tree';

const SHAPELESS = 'its bones do not lie in the shape of a body';

/** Some motions lay every bone along one axis, so that their rest is a heap. */
function isFolded(rig: Rig): boolean {
  const back = rig.between('hips', 'head');
  return (
    rig.leftward().cross(rig.upward()).length() < 0.1 ||
    rig.between('leftFoot', 'leftUpperLeg').dot(back) <= 0 ||
    rig.between('rightFoot', 'rightUpperLeg').dot(back) <= 0
  );
}

function measure(file: ModelFile, corrections: Corrections): Calibration | string {
  const nodes = mapBones(file, corrections);
  const rig = new Rig(new NodeTree(file.nodes), nodes);
  const fault = faultOf(rig.tree, nodes);
  if (fault) return fault;
  const { bounds, clips } = file;
  // These rest in a T-pose by their specification.
  const declared = file.kind === 'vrm' || file.kind === 'vrma';
  const captured = !declared && !bounds;
  if (captured && clips[0] && isFolded(rig)) rig.strike(clips[0], 0);
  if (!(rig.legLength() > 0 && rig.upward().cross(rig.leftward()).length() > 0.1)) return SHAPELESS;
  rig.axes.copy(captured ? worldTurn(rig, clips) : standingTurn(rig));
  if (captured) rig.turn('hips', standingTurn(rig));

  const turn = new Matrix4().makeRotationFromQuaternion(rig.axes);
  const box = bounds && new Box3(new Vector3(...bounds.min), new Vector3(...bounds.max)).applyMatrix4(turn);
  const ankle = ankleHeight(rig, box ? [box.min.y, 0] : [0]);
  const crown = crownHeight(rig, box?.max.y);
  const soles = (): number => Math.min(rig.at('leftFoot').y, rig.at('rightFoot').y) - ankle;
  const restLevel = soles();

  if (!declared) straighten(rig, !captured);
  const origin = rig.at('hips').setY(soles());
  const height = rig.at('head').y + crown - origin.y;
  const unit = unitOf(file, height);
  const rest: Vector3[] = [];
  for (const [i, bone] of HUMAN_BONES.entries())
    rest.push(rig.has(bone) ? rig.at(bone).sub(origin).multiplyScalar(unit) : of(rest, of(PARENTS, i)));
  const stands = height > 0 && of(rest, BONE.leftUpperLeg).y > 0;
  if (!stands || !rest.every((at) => Number.isFinite(at.length()))) return SHAPELESS;

  // A rest that stands on 0 shows where the floor is, and its clips may fly or swim. A BVH's rest is nowhere.
  const grounded = file.kind !== 'bvh' && Math.abs(restLevel) < 1e-3 * height;
  const floor = captured && !grounded ? floorOf(rig, origin.y, clips) : undefined;
  if (floor) {
    rig.axes.premultiply(floor.tilt);
    rig.turn('hips', floor.tilt.clone().invert());
  }
  // Where a motion rests says nothing of where it plays.
  const shift = captured ? new Vector3(0, floor?.level ?? restLevel, 0) : origin.setY(restLevel);
  return {
    nodes,
    toBody: new Matrix4().compose(shift.multiplyScalar(-unit), rig.axes, new Vector3().setScalar(unit)),
    tPose: rig.tree.rotations,
    tRotations: HUMAN_BONES.map((bone) => (rig.has(bone) ? rig.rotation(bone) : new Quaternion())),
    body: { rest, has: nodes.map((node) => node >= 0), height: height * unit },
  };
}

const NONE: Corrections = {};

/** How many sets of corrections are remembered for a file. */
const REMEMBERED = 32;

const known = new WeakMap<
  ModelFile,
  { byObject: WeakMap<Corrections, Calibration | string>; byValue: Map<string, Calibration | string> }
>();

/** Relates a file's skeleton to the normalised humanoid, or says why it can't. Equal corrections give the same object. */
export function calibrate(file: ModelFile, corrections: Corrections = NONE): Calibration | string {
  let results = known.get(file);
  if (!results) {
    results = { byObject: new WeakMap(), byValue: new Map() };
    known.set(file, results);
  }
  const { byObject, byValue } = results;
  let result = byObject.get(corrections);
  if (result) return result;
  const key = JSON.stringify(Object.entries(corrections).sort());
  result = byValue.get(key) ?? measure(file, corrections);
  if (byValue.size >= REMEMBERED) byValue.clear();
  byValue.set(key, result);
  byObject.set(corrections, result);
  return result;
}
