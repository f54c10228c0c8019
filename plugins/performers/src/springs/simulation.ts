import {
  VRMSpringBoneCollider,
  VRMSpringBoneColliderShapeCapsule,
  VRMSpringBoneColliderShapePlane,
  VRMSpringBoneJoint,
} from '@pixiv/three-vrm';
import { type Ticks, ticks, toSeconds } from '@sequoia/sdk';
import { Object3D, Quaternion, Vector3 } from 'three';
import { of } from '../humanoid/human-pose';
import type { Build } from '../skeleton/build';
import { lineOf } from '../skeleton/outline';
import type { Collider } from './collider';
import type { SpringPlan } from './plan';
import type { Stance } from './stance';

/** A sixtieth of a second. VRM's drag is a share for each step, and models are tuned at this rate. */
export const STEP: Ticks = ticks(4000);
/** Hips, or whatever is the first anchor, that go further than this share of the height in one step were put there. */
const TELEPORT = 0.2;

const travel = new Vector3();
const hips = new Vector3();
const inverse = new Quaternion();

/**
 * three-vrm's spring bones on a skeleton of their own, which has only what swings and what carries it. Like the
 * humanoid's, its bones have the performer's axes at rest. It has the model's own size, because three-vrm's radii
 * and forces don't scale; travel on the stage is scaled to it.
 */
export class Simulation {
  /** Each link's turn from its rest. */
  readonly turns: readonly Quaternion[];
  readonly anchorCount: number;
  private readonly root = new Object3D();
  private readonly anchors = new Map<number, Object3D>();
  private readonly colliders = new Map<Collider, VRMSpringBoneCollider>();
  private readonly joints: VRMSpringBoneJoint[];
  private readonly height: number;
  private readonly stood = new Vector3();
  private readonly hipsWere = new Vector3();

  /** `size` is the performer's height over the model's own. */
  constructor(
    { file, height }: Build,
    { links, anchors, matrices }: SpringPlan,
    private readonly size: number,
  ) {
    this.height = height;
    this.anchorCount = anchors.length;
    const restOf = (node: number): Vector3 => new Vector3().setFromMatrixPosition(of(matrices, node));
    const bones = new Map(links.map(({ node }) => [node, new Object3D()]));
    /** The nearest thing that moves, from a node upwards, and where it is at rest. */
    const carrierOf = (node: number): [Object3D, Vector3] => {
      for (const one of lineOf(file, node)) {
        const bone = anchors.indexOf(one);
        const carrier = bone >= 0 ? this.anchorFor(bone) : bones.get(one);
        if (carrier) return [carrier, restOf(one)];
      }
      return [this.root, new Vector3()];
    };
    const hang = (object: Object3D, node: number, at: Vector3): void => {
      const [carrier, origin] = carrierOf(node);
      object.position.subVectors(at, origin);
      carrier.add(object);
    };
    const colliderFor = (collider: Collider): VRMSpringBoneCollider => {
      const known = this.colliders.get(collider);
      if (known) return known;
      const made = new VRMSpringBoneCollider(
        collider.shape === 'plane'
          ? new VRMSpringBoneColliderShapePlane({ normal: collider.normal })
          : new VRMSpringBoneColliderShapeCapsule({
              ...collider,
              tail: collider.tail.clone().sub(collider.at),
            }),
      );
      // Its type is that of an older three, whose `updateWorldMatrix` returned nothing.
      hang(made as unknown as Object3D, collider.node, collider.at);
      this.colliders.set(collider, made);
      return made;
    };
    this.joints = links.map((link) => {
      const bone = bones.get(link.node) as Object3D;
      const tail = new Object3D();
      hang(bone, of(file.nodes, link.node).parent, restOf(link.node));
      hang(tail, link.node, link.tail);
      bone.updateMatrix();
      const settings = {
        stiffness: link.stiffness,
        dragForce: link.drag,
        gravityPower: link.gravity,
        gravityDir: new Vector3(...link.gravityDir),
        hitRadius: link.radius,
      };
      const joint = new VRMSpringBoneJoint(bone, tail, settings, [
        { colliders: link.colliders.map(colliderFor) },
      ]);
      if (file.nodes[link.center]) joint.center = carrierOf(link.center)[0];
      joint.setInitState();
      return joint;
    });
    this.turns = this.joints.map(({ bone }) => bone.quaternion);
  }

  /** Puts every link at its rest, standing still. */
  reset(stance: Stance): void {
    this.root.position.set(0, 0, 0);
    this.hipsWere.set(0, 0, 0);
    this.stood.copy(stance.position);
    this.stand(stance);
    for (const joint of this.joints) joint.reset();
  }

  step(stance: Stance): void {
    this.stand(stance);
    for (const collider of this.colliders.values()) collider.updateWorldMatrix(true, false);
    // Not by three-vrm's manager, which measures a bone to where its child was a step ago, so that speed stretches it.
    for (const joint of this.joints) {
      const { bone, child } = joint;
      bone.matrixWorld.multiplyMatrices((bone.parent as Object3D).matrixWorld, bone.matrix);
      child?.updateWorldMatrix(false, false);
      joint.update(toSeconds(STEP));
      // A tail at the very middle of a collider has no way out, and three-vrm divides by zero.
      if (Number.isNaN(bone.quaternion.w)) joint.reset();
    }
  }

  private anchorFor(bone: number): Object3D {
    const anchor = this.anchors.get(bone) ?? new Object3D();
    this.anchors.set(bone, anchor);
    this.root.add(anchor);
    return anchor;
  }

  private stand({ position, rotation, scale, joints }: Stance): void {
    const { root, size } = this;
    travel.subVectors(position, this.stood).applyQuaternion(inverse.copy(rotation).invert());
    travel.divide(scale).divideScalar(size).applyQuaternion(rotation);
    if (Number.isFinite(travel.lengthSq())) root.position.add(travel);
    this.stood.copy(position);
    root.quaternion.copy(rotation);
    hips.copy(of(joints.positions, 0)).divideScalar(size).applyQuaternion(rotation).add(root.position);
    if (hips.distanceTo(this.hipsWere) > TELEPORT * this.height) root.position.add(this.hipsWere).sub(hips);
    else this.hipsWere.copy(hips);
    root.updateWorldMatrix(false, false);
    for (const [bone, anchor] of this.anchors) {
      anchor.position.copy(of(joints.positions, bone)).divideScalar(size);
      anchor.quaternion.copy(of(joints.rotations, bone));
      anchor.updateWorldMatrix(false, false);
    }
  }
}
