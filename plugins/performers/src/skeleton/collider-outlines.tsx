import type { ReactNode } from 'react';
import { Vector3 } from 'three';
import type { Collider } from '../springs/collider';
import type { PartProps } from './part-props';

/** Half the side of the square that stands for a plane, in metres. */
const PATCH = 0.15;

/** Every collider or, with a swinging node selected, those that it meets, and its own radius. */
export function ColliderOutlines({ bench, subject: { plan, toBench }, selected }: PartProps): ReactNode {
  const scale = toBench.getMaxScaleOnAxis();
  const project = (point: Vector3): Vector3 | undefined =>
    bench.camera.project(point.clone().applyMatrix4(toBench));
  const capsule = (at: Vector3, tail: Vector3, radius: number): string => {
    const [a, b] = [project(at), project(tail)];
    if (!a || !b) return '';
    const angle = Math.atan2(b.y - a.y, b.x - a.x);
    const cap = ({ x, y, z }: Vector3, side: number): string => {
      const r = radius * scale * z;
      const [dx, dy] = [-Math.sin(angle) * r * side, Math.cos(angle) * r * side];
      return `${x + dx} ${y + dy}A${r} ${r} 0 0 1 ${x - dx} ${y - dy}`;
    };
    return `M${cap(a, 1)}L${cap(b, -1)}Z`;
  };
  const outline = (collider: Collider): string => {
    if (collider.shape === 'capsule') return capsule(collider.at, collider.tail, collider.radius);
    const { at, normal } = collider;
    const arm = new Vector3(normal.y, normal.z, -normal.x).cross(normal).setLength(PATCH * Math.SQRT2);
    const corners = [0, 1, 2, 3].flatMap(
      (i) =>
        project(
          arm
            .clone()
            .applyAxisAngle(normal, (i * Math.PI) / 2)
            .add(at),
        ) ?? [],
    );
    return corners.length < 4 ? '' : `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`;
  };
  const link = plan?.links.find(({ node }) => node === selected);
  return (
    <>
      <path className="bench-colliders" d={((link ?? plan)?.colliders ?? []).map(outline).join('')} />
      {link && <path className="bench-radius" d={capsule(link.tail, link.tail, link.radius)} />}
    </>
  );
}
