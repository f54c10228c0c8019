import type { Vector3 } from 'three';
import { legLength } from '../../animation/sample-clip';
import type { Body } from '../../humanoid/body';
import { BONE } from '../../humanoid/bones';
import { of } from '../../humanoid/human-pose';

/** A foot laid flat, from the floor under its ankle. */
export interface FootShape {
  ankle: number;
  /** Where it bends: how far forward, and how high. */
  ball: number;
  ballHeight: number;
  /** How far back it touches down. */
  heel: number;
}

const shapes = new WeakMap<Body, FootShape>();

export function footOf(body: Body): FootShape {
  const known = shapes.get(body);
  if (known) return known;
  const [ankle, toes] = [of(body.rest, BONE.leftFoot), of(body.rest, BONE.leftToes)];
  const bends = body.has[BONE.leftToes] && toes.z > ankle.z;
  const ball = bends ? toes.z - ankle.z : 0.15 * legLength(body);
  const shape = { ankle: ankle.y, ball, ballHeight: bends ? toes.y : 0, heel: 0.4 * ball };
  shapes.set(body, shape);
  return shape;
}

/** Where the ankle is from the footprint, when the foot has rolled onto its ball or its heel. */
export function rolledAnkle(
  { ankle, ball, ballHeight, heel }: FootShape,
  pitch: number,
  into: Vector3,
): Vector3 {
  const y = pitch > 0 ? ballHeight : 0;
  const z = pitch > 0 ? ball : -heel;
  const sin = Math.sin(pitch);
  const cos = Math.cos(pitch);
  return into.set(0, y + (ankle - y) * cos + z * sin, z + (ankle - y) * sin - z * cos);
}
