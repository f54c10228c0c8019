import { Quaternion, Vector3 } from 'three';
import type { Calibration } from '../files/calibration';
import type { FileClip, ModelFile } from '../files/model-file';
import type { Body } from '../humanoid/body';
import { BONE, HUMAN_BONES, PARENTS } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import { type ClipRig, createClipRig, type Link } from './clip-rig';
import { clipStart } from './clip-start';
import { RELAXED } from './fingers';
import { sampleChannel } from './sample-channel';

const value = [0, 0, 0, 0];
const rotation = new Quaternion();
const [vector, seat] = [new Vector3(), new Vector3()];
/** Each bone's turn from the T-pose, in the performer's space. */
const turns = HUMAN_BONES.map(() => new Quaternion());

/** How high the joints of the hips are. Steps and heights go by this, so that any build keeps its feet on the floor. */
export const legLength = (body: Body): number => of(body.rest, BONE.leftUpperLeg).y;

/** From the hips' bone, which riggers put at any height, to between the tops of the legs. */
export function seatOf({ rest }: Body, pose: HumanPose): Vector3 {
  return seat
    .lerpVectors(of(rest, BONE.leftUpperLeg), of(rest, BONE.rightUpperLeg), 0.5)
    .sub(of(rest, BONE.hips))
    .applyQuaternion(of(pose.rotations, BONE.hips));
}

const localValue = (
  { node, channels }: Link,
  property: 'position' | 'rotation' | 'scale',
  seconds: number,
): number[] => {
  const channel = channels[property];
  return channel ? sampleChannel(channel, seconds, value) : (node[property] as unknown as number[]);
};

/** The pose on the file's own body. */
function strike(rig: ClipRig, { toBody }: Calibration, seconds: number, into: HumanPose): void {
  for (const link of rig.links) {
    rotation.fromArray(localValue(link, 'rotation', seconds));
    link.rotation.multiplyQuaternions(link.parent?.rotation ?? rig.turn, rotation);
  }
  for (let bone = 0; bone < HUMAN_BONES.length; bone++) {
    const source = rig.bones[bone];
    const [turn, local] = [of(turns, bone), of(into.rotations, bone)];
    const above = turns[of(PARENTS, bone)] ?? rotation.identity();
    if (source) {
      turn.multiplyQuaternions(source.link.rotation, source.unturn).normalize();
      local.copy(above).invert().multiply(turn);
    } else {
      turn.multiplyQuaternions(above, local.copy(of(RELAXED, bone)));
    }
  }

  into.hips.set(0, 0, 0);
  for (let link = rig.bones[BONE.hips]?.link; link; link = link.parent)
    into.hips
      .multiply(vector.fromArray(localValue(link, 'scale', seconds)))
      .applyQuaternion(rotation.fromArray(localValue(link, 'rotation', seconds)))
      .add(vector.fromArray(localValue(link, 'position', seconds)));
  into.hips.applyMatrix4(toBody);
}

interface Prepared {
  rig: ClipRig;
  start: number;
}

const prepared = new WeakMap<Calibration, WeakMap<FileClip, Prepared>>();

function prepare(file: ModelFile, calibration: Calibration, clip: FileClip): Prepared {
  const clips = prepared.get(calibration) ?? new WeakMap<FileClip, Prepared>();
  const made = { rig: createClipRig(file, calibration, clip), start: clipStart(clip) };
  prepared.set(calibration, clips.set(clip, made));
  return made;
}

/**
 * One instant of a clip on any body, travelling and facing as the file has it. Each bone is turned in the
 * performer's space as its node is, so nodes between human bones count. The clip's faces are set, and others kept.
 */
export function sampleClip(
  file: ModelFile,
  calibration: Calibration,
  clip: FileClip,
  seconds: number,
  body: Body,
  into: HumanPose,
): HumanPose {
  const { rig, start } = prepared.get(calibration)?.get(clip) ?? prepare(file, calibration, clip);
  const time = Math.max(start, seconds);
  strike(rig, calibration, time, into);
  into.hips
    .add(seatOf(calibration.body, into))
    .multiplyScalar(legLength(body) / legLength(calibration.body))
    .sub(seatOf(body, into));
  for (const keys of clip.face)
    if (keys.times.length > 0)
      into.face.set(keys.name, Math.min(1, Math.max(0, of(sampleChannel(keys, time, value), 0))));
  return into;
}
