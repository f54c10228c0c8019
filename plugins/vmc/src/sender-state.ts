import type { CaptureFrame } from '@sequoia/plugin-performers';
import type { Bone, Said } from './protocol';

/** As many, and as long, as a frame may hold. */
const SHAPES = { most: 128, longestName: 64 };
/** An ankle's height as a share of that from it to the hips, which no message gives. */
const ANKLE = 0.1;
/** The cosine of half of 10°. */
const STRAIGHT = 0.9962;
const LEG = ['leftUpperLeg', 'leftLowerLeg', 'leftFoot'] as const;

/** The latest of all that a sender has said. Its messages come one by one, and not each of them in every frame. */
export class SenderState {
  /** False while the sender says that it has no avatar, or has lost the performer. */
  tracking = true;
  private readonly latest: CaptureFrame = {};
  private readonly drops = new Map<Bone, number>();
  private readonly shapes = new Map<string, number>();
  private standing: number | undefined;

  /** Returns whether the frame has changed. */
  hear(said: Said): boolean {
    const { latest, shapes } = this;
    if (said.kind === 'status') this.tracking = said.tracking;
    if (said.kind === 'status' || !this.tracking) return false;
    if (said.kind === 'shape') {
      const fits = said.name !== '' && said.name.length <= SHAPES.longestName;
      if (shapes.has(said.name) || (fits && shapes.size < SHAPES.most)) shapes.set(said.name, said.weight);
      return false;
    }
    if (said.kind === 'apply') {
      if (shapes.size > 0) latest.face = Object.fromEntries(shapes);
      return shapes.size > 0;
    }
    const { position, rotation } = said;
    if (said.kind === 'root') latest.root = { position, rotation };
    else if (said.kind === 'camera') latest.camera = { position, rotation, fov: said.fov };
    else {
      latest.bones ??= {};
      latest.bones[said.bone] = rotation;
      this.drops.set(said.bone, -position[1]);
      // Senders of rotations alone put zeros here, and no hips are at their root.
      if (said.bone === 'hips' && position.some((metres) => metres !== 0)) latest.hips = position;
    }
    return true;
  }

  frame(): CaptureFrame {
    const hipHeight = this.hipHeight();
    const { bones } = this.latest;
    return { ...this.latest, ...(bones && { bones: { ...bones } }), ...(hipHeight && { hipHeight }) };
  }

  /** From the lengths of the avatar's leg, until it is first seen to stand straight. */
  private hipHeight(): number | undefined {
    const { hips, bones } = this.latest;
    const leg = LEG.reduce((sum, bone) => sum + (this.drops.get(bone) ?? Number.NaN), 0);
    if (!(leg > 0.05 && leg < 50) || !hips) return undefined;
    const estimate = leg * (1 + ANKLE);
    // Another avatar has been loaded.
    if (this.standing && Math.abs(this.standing / estimate - 1) > ANKLE) this.standing = undefined;
    const straight = [bones?.leftUpperLeg, bones?.leftLowerLeg].every(
      (turn) => turn && Math.abs(turn[3]) > STRAIGHT,
    );
    if (straight && Math.abs(hips[1] / estimate - 1) <= ANKLE) this.standing ??= hips[1];
    return this.standing ?? estimate;
  }
}
