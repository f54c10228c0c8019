import { type CameraPose, Refusal } from '@sequoia/sdk';
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { GltfDocument } from '../file/document';
import { lensOf, poseOf } from '../optics';
import type { Curve } from './curve';
import { type FoundCamera, lensPointer } from './find-cameras';

const FARTHEST = 1e6;
/** Stands for a scale of 0, with which files hide things, and which would leave a camera no direction. */
const TINY = 1e-9;

const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
const [local, world] = [new Matrix4(), new Matrix4()];

/** A camera of the file, at any time. */
export class SceneCamera {
  readonly name: string;
  readonly aspect: number;
  readonly curves: Curve[] = [];
  /** The seconds between which it moves or zooms. Undefined if it is still. */
  readonly moves: [from: number, to: number] | undefined;
  /** Transforms to multiply, outermost first. Nodes that are still, one within another, are one of these. */
  readonly links: (Matrix4 | ((time: number) => Matrix4))[] = [];
  private readonly lensAt: (time: number) => number;

  constructor(found: FoundCamera, document: GltfDocument, curves: ReadonlyMap<string, Curve>) {
    this.name = found.name;
    this.aspect = found.aspect;
    const property = (pointer: string, rest: number[]): ((time: number) => number[]) => {
      const curve = curves.get(pointer);
      if (curve) this.curves.push(curve);
      return curve ? (time) => curve.at(time) : () => rest;
    };
    for (const place of found.nodes) {
      const node = document.item('nodes', place);
      const rest = { translation: node.translation, rotation: node.rotation, scale: node.scale };
      if (node.matrix) {
        local.fromArray(node.matrix).decompose(position, rotation, scale);
        Object.assign(rest, { translation: [...position], rotation: [...rotation], scale: [...scale] });
      }
      const before = this.curves.length;
      const moved = property(`/nodes/${place}/translation`, rest.translation);
      const turned = property(`/nodes/${place}/rotation`, rest.rotation);
      const sized = property(`/nodes/${place}/scale`, rest.scale);
      const at = (time: number): Matrix4 =>
        local.compose(
          position.fromArray(moved(time)),
          rotation.fromArray(turned(time)).normalize(),
          scale.fromArray(sized(time).map((factor) => factor || TINY)),
        );
      const own = this.curves.slice(before);
      if (own.some(({ moves }) => moves)) this.links.push(at);
      else this.addStill(node.matrix && own.length === 0 ? local.fromArray(node.matrix) : at(0));
    }
    const yfov = property(lensPointer(found, 'yfov'), [found.yfov]);
    const aspect = property(lensPointer(found, 'aspectRatio'), [found.aspect]);
    this.lensAt = (time) => {
      const [angle = 0] = yfov(time);
      if (!(angle > 1e-6 && angle < Math.PI))
        throw new Refusal(
          `the yfov of ${this.name} is ${Number(angle.toFixed(3))}, and has to be between 0 and π radians`,
        );
      return lensOf(angle, aspect(time)[0] ?? found.aspect);
    };
    const spans = this.curves.flatMap(({ moves }) => moves ?? []);
    this.moves = spans.length > 0 ? [Math.min(...spans), Math.max(...spans)] : undefined;
  }

  /** Its picture is the other way round, which no shot can be. */
  get mirrored(): boolean {
    return this.worldAt(0).determinant() < 0;
  }

  poseAt(time: number): CameraPose {
    const pose = poseOf(this.worldAt(time), this.lensAt(time));
    if (!pose) throw new Refusal(`${this.name} has no direction at ${time.toFixed(2)} s`);
    if (!pose.position.every((metres) => Math.abs(metres) <= FARTHEST))
      throw new Refusal(
        `${this.name} is more than ${FARTHEST / 1000} km from the stage at ${time.toFixed(2)} s`,
      );
    return pose;
  }

  private addStill(transform: Matrix4): void {
    const last = this.links.at(-1);
    if (last instanceof Matrix4) last.multiply(transform);
    else this.links.push(transform.clone());
  }

  private worldAt(time: number): Matrix4 {
    world.identity();
    for (const link of this.links) world.multiply(link instanceof Matrix4 ? link : link(time));
    return world;
  }
}
