import { type Stream, type StreamSample, seconds } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';
import type { Body } from '../humanoid/body';
import { BONE } from '../humanoid/bones';
import { type HumanPose, of } from '../humanoid/human-pose';
import { numberAt, type Offsets, offsetsOf, turnAt, weightAt } from './pack-frame';

/** Frames that are further apart are not a motion: the earlier is held, and gives way in the last `CATCH_UP`. */
const LONGEST_GAP = seconds(0.25);
const CATCH_UP = seconds(0.03);
/** Within a root or a camera. */
const ROTATION = 12;
const FOV = 20;

const [later, turn, place] = [new Quaternion(), new Quaternion(), new Vector3()];

function rotationAt(bytes: Uint8Array, at: number, into: Quaternion): Quaternion {
  return into
    .set(turnAt(bytes, at), turnAt(bytes, at + 2), turnAt(bytes, at + 4), turnAt(bytes, at + 6))
    .normalize();
}

/** What a stream of frames has at one instant. A part that only one of the two frames around it has is the earlier's. */
export class FrameBlend {
  private from!: Uint8Array;
  private to!: Uint8Array;
  private a!: Offsets;
  private b!: Offsets;
  private amount = 0;

  /** False if it has nothing there. With `held`, a source that had let go counts as where it was left. */
  seek(stream: Stream | undefined, time: number, held: boolean): boolean {
    if (!stream) return false;
    const index = Math.max(0, stream.indexAt(time));
    const [from, next]: (StreamSample | undefined)[] = [stream.samples[index], stream.samples[index + 1]];
    const a = from && (held || from.signal !== 'release') ? offsetsOf(from) : undefined;
    if (!from || !a) return false;
    const b = next && offsetsOf(next);
    const to = next && b ? next : from;
    const gap = to.time - from.time;
    const span = gap > LONGEST_GAP || from.signal !== 'on' ? Math.min(gap, CATCH_UP) : gap;
    this.amount = span > 0 ? Math.max(0, 1 - (to.time - time) / span) : 0;
    this.from = from.bytes;
    this.to = to.bytes;
    this.a = a;
    this.b = b ?? a;
    return true;
  }

  /** Leaves alone what was never sent. */
  strike(pose: HumanPose, body: Body): void {
    const { a, b, from, to, amount } = this;
    for (let bone = 0; bone < a.bones.length; bone++) {
      const at = of(a.bones, bone);
      if (at >= 0) this.rotation(at, of(b.bones, bone), 0, of(pose.rotations, bone));
    }
    const scale = this.scaleTo(body);
    if (a.hips >= 0) this.position(a.hips, b.hips, pose.hips).multiplyScalar(scale);
    if (a.root >= 0) {
      this.rotation(a.root, b.root, ROTATION, turn);
      pose.hips.applyQuaternion(turn).addScaledVector(this.position(a.root, b.root, place), scale);
      of(pose.rotations, BONE.hips).premultiply(turn);
    }
    for (const [name, at] of a.face) {
      const [weight, next] = [weightAt(from, at), b.face.get(name)];
      pose.face.set(name, next === undefined ? weight : weight + (weightAt(to, next) - weight) * amount);
    }
  }

  /** In the performer's own space. Returns its vertical field of view in degrees, or undefined if none was sent. */
  camera(body: Body, position: Vector3, rotation: Quaternion): number | undefined {
    const { a, b } = this;
    if (a.camera < 0) return undefined;
    this.position(a.camera, b.camera, position).multiplyScalar(this.scaleTo(body));
    this.rotation(a.camera, b.camera, ROTATION, rotation);
    return this.number(a.camera, b.camera, FOV);
  }

  /** By the hips, so that the feet of any body come down on the floor, and its strides fit its legs. */
  private scaleTo(body: Body): number {
    const { a, b } = this;
    return a.hipHeight < 0 ? 1 : of(body.rest, BONE.hips).y / this.number(a.hipHeight, b.hipHeight, 0);
  }

  private number(a: number, b: number, within: number): number {
    const value = numberAt(this.from, a + within);
    return b < 0 ? value : value + (numberAt(this.to, b + within) - value) * this.amount;
  }

  private position(a: number, b: number, into: Vector3): Vector3 {
    return into.set(this.number(a, b, 0), this.number(a, b, 4), this.number(a, b, 8));
  }

  private rotation(a: number, b: number, within: number, into: Quaternion): void {
    rotationAt(this.from, a + within, into);
    if (b >= 0 && this.amount > 0) into.slerp(rotationAt(this.to, b + within, later), this.amount);
  }
}
