import { Box3, Matrix4, Quaternion, Vector3 } from 'three';
import { HUMAN_BONES, type HumanBone, PARENTS } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { restAxes } from './calibrating/axes';
import { type Corrections, faultOf, mapBones } from './calibrating/bone-map';
import { floorOf } from './calibrating/floor';
import { Rig } from './calibrating/rig';
import { ankleHeight, crownHeight, unitOf } from './calibrating/size';
import { straighten } from './calibrating/t-pose';
import type { Calibration } from './calibration';
import type { ModelFile } from './model-file';
import { NodeTree } from './node-tree';

const FEET: readonly HumanBone[] = ['leftFoot', 'rightFoot', 'leftToes', 'rightToes'];

function measure(file: ModelFile, corrections: Corrections): Calibration | string {
  const nodes = mapBones(file, corrections);
  const rig = new Rig(new NodeTree(file.nodes), nodes);
  const fault = faultOf(rig.tree, nodes);
  if (fault) return fault;
  if (!(rig.legLength() > 0 && rig.upward().cross(rig.leftward()).length() > 0.1))
    return 'its bones do not lie in the shape of a body';
  rig.axes.copy(restAxes(rig.upward(), rig.leftward()));

  const turn = new Matrix4().makeRotationFromQuaternion(rig.axes);
  const box =
    file.bounds &&
    new Box3(new Vector3(...file.bounds.min), new Vector3(...file.bounds.max)).applyMatrix4(turn);
  const ankle = ankleHeight(rig, box ? [box.min.y, 0] : [0]);
  const crown = crownHeight(rig, box?.max.y);
  const soles = (): number => Math.min(rig.at('leftFoot').y, rig.at('rightFoot').y) - ankle;
  const restFloor = soles();

  const declared = file.kind === 'vrm' || file.kind === 'vrma';
  if (!declared) straighten(rig, box !== undefined);
  const origin = rig.at('hips').setY(soles());
  const height = rig.at('head').y + crown - origin.y;
  const unit = unitOf(file, height);
  const rest: Vector3[] = [];
  for (const [i, bone] of HUMAN_BONES.entries())
    rest.push(rig.has(bone) ? rig.at(bone).sub(origin).multiplyScalar(unit) : of(rest, of(PARENTS, i)));
  if (!(height > 0 && rest.every((at) => Number.isFinite(at.length()))))
    return 'its bones do not lie in the shape of a body';
  const tPose = rig.tree.rotations.map((rotation) => rotation.clone());
  const tRotations = HUMAN_BONES.map((bone) => (rig.has(bone) ? rig.rotation(bone) : new Quaternion()));

  const heights = new Map(
    FEET.filter((bone) => rig.has(bone)).map((bone) => [bone, rig.at(bone).y - origin.y]),
  );
  const floor = (box || declared ? undefined : floorOf(rig, file.clips, heights)) ?? restFloor;
  const toBody = new Matrix4().compose(
    origin.setY(floor).multiplyScalar(-unit),
    rig.axes,
    new Vector3().setScalar(unit),
  );
  return {
    nodes,
    toBody,
    tPose,
    tRotations,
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
