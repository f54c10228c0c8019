import type { Vec3 } from '@sequoia/sdk';
import { Mesh, Vector3 } from 'three';
import { type Desk, PLAIN_FRAGMENT } from '../desk';
import { Polygons, SQUARE } from './polygons';

/** How much of the look's main and second colours and of cool white a surface shows, and how much it pulses. */
export type Finish = readonly [primary: number, secondary: number, white: number, pulse: number];

const VERTEX = /* glsl */ `
  attribute vec4 finish;
  varying vec3 vColor;
  void main() {
    vColor = primary * finish.x + secondary * finish.y + vec3(0.8, 0.8, 1.15) * finish.z;
    float runner = fract(abs(position.x) * 0.12 - beat * 0.5);
    vColor *= 1.0 + finish.w * (kick * 0.5 + runner * runner * 0.9 - 0.55);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

const dimmed = ([primary, secondary, white, pulse]: Finish, by: number): Finish => [
  primary * by,
  secondary * by,
  white * by,
  pulse,
];

/** Everything that stands still, gathered into one draw call and shaded by its vertices. */
export class Scenery {
  private readonly polygons = new Polygons({ position: 3, finish: 4 });

  face(...corners: (readonly [Vec3, Finish])[]): void {
    this.polygons.add(corners.map(([position, finish]) => ({ position, finish })));
  }

  /** A flat shape that faces the audience. */
  plate([x, y, z]: Vec3, halfWidth: number, halfHeight: number, finish: Finish): void {
    this.face(...SQUARE.map(([u, v]) => [[x + u * halfWidth, y + v * halfHeight, z], finish] as const));
  }

  /** A box between two corners, without the back and underside that no camera sees. */
  box([x0, y0, z0]: Vec3, [x1, y1, z1]: Vec3, finish: Finish): void {
    const side = (shade: number, ...corners: Vec3[]): void =>
      this.face(...corners.map((at) => [at, dimmed(finish, at[1] === y0 ? shade * 0.6 : shade)] as const));
    side(0.8, [x0, y0, z1], [x1, y0, z1], [x1, y1, z1], [x0, y1, z1]);
    side(0.6, [x1, y0, z1], [x1, y0, z0], [x1, y1, z0], [x1, y1, z1]);
    side(0.6, [x0, y0, z0], [x0, y0, z1], [x0, y1, z1], [x0, y1, z0]);
    side(1.2, [x0, y1, z1], [x1, y1, z1], [x1, y1, z0], [x0, y1, z0]);
  }

  /** A three-sided bar. */
  rod(from: Vec3, to: Vec3, radius: number, finish: Finish): void {
    const along = new Vector3(...to).sub(new Vector3(...from)).normalize();
    const out = new Vector3(0.1, 0.2, 1).projectOnPlane(along).setLength(radius);
    const corner = (end: Vec3, turn: number): readonly [Vec3, Finish] => {
      const offset = out.clone().applyAxisAngle(along, (turn * 2 * Math.PI) / 3);
      return [offset.add(new Vector3(...end)).toArray(), dimmed(finish, turn % 3 ? 0.7 : 1.15)];
    };
    for (let i = 0; i < 3; i++)
      this.face(corner(from, i), corner(from, i + 1), corner(to, i + 1), corner(to, i));
  }

  toMesh(desk: Desk): Mesh {
    return new Mesh(this.polygons.toGeometry(), desk.material(VERTEX, PLAIN_FRAGMENT));
  }
}
