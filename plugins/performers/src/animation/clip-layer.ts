import { Quaternion } from 'three';
import { calibrate } from '../files/calibrate';
import { modelFile } from '../files/model-file';
import type { Body } from '../humanoid/body';
import { BONE, HUMAN_BONES, type HumanBone, PARENTS } from '../humanoid/bones';
import { createPose, type HumanPose, of } from '../humanoid/human-pose';
import type { Sampler } from '../posing/layer';
import type { ClipLayer } from './model';
import { type Lap, lapOf } from './root-motion';
import { legLength, sampleClip, seatOf } from './sample-clip';
import { moveTo } from './stay';

/** Each bone's twin on the other side, or itself. */
const TWINS = HUMAN_BONES.map(
  (bone) => BONE[bone.replace(/^left|^right/, (side) => (side === 'left' ? 'right' : 'left')) as HumanBone],
);
const TWIN_FACES = new Map([
  ['blinkLeft', 'blinkRight'],
  ['blinkRight', 'blinkLeft'],
  ['lookLeft', 'lookRight'],
  ['lookRight', 'lookLeft'],
]);

const isUpper = (bone: number): boolean => bone === BONE.spine || (bone > 0 && isUpper(of(PARENTS, bone)));
const UPPER = HUMAN_BONES.map((_, bone) => isUpper(bone));

const sampled = createPose();
const turn = new Quaternion();

function closeSeam(pose: HumanPose, { turns, rise }: Lap, seam: number, body: Body): void {
  pose.hips.add(seatOf(body, pose));
  for (let bone = 0; bone < HUMAN_BONES.length; bone++) {
    turn.identity().slerp(of(turns, bone), Math.abs(seam));
    of(pose.rotations, bone).multiply(seam > 0 ? turn.invert() : turn);
  }
  pose.hips.sub(seatOf(body, pose));
  pose.hips.y -= seam * rise * legLength(body);
}

export const sampleClipLayer: Sampler<ClipLayer> = (layer, pose, { world, body }) => {
  const file = world.read(layer.file, modelFile);
  const clip = file?.clips[layer.clip];
  if (!file || !clip) return;
  const calibration = calibrate(file, layer.corrections);
  if (typeof calibration === 'string') return;
  const { mirror, upper, footing } = layer;

  if (sampled.face.size > 0) sampled.face.clear();
  sampleClip(file, calibration, clip, layer.seconds, body, sampled);
  if (layer.seam !== 0) closeSeam(sampled, lapOf({ file, calibration, clip }), layer.seam, body);

  const side = mirror ? -1 : 1;
  for (let bone = 0; bone < HUMAN_BONES.length; bone++) {
    if (upper && !UPPER[bone]) continue;
    const { x, y, z, w } = of(sampled.rotations, mirror ? of(TWINS, bone) : bone);
    of(pose.rotations, bone).set(x, side * y, side * z, w);
  }
  for (const [name, weight] of sampled.face) pose.face.set((mirror && TWIN_FACES.get(name)) || name, weight);
  if (upper) return;

  pose.hips.copy(sampled.hips).setX(side * sampled.hips.x);
  moveTo(pose, footing, body);
};
