import type { Place } from '@sequoia/sdk';
import { type Vector2, Vector3 } from 'three';
import type { FreeCamera } from '../free-camera';
import { AXES, directionOf, type Handle, type Tool, unit } from './handles';

/** The length of an arrow, in pixels. */
export const REACH = 76;
const RING_STEPS = 48;

/** A handle in the picture. */
export interface Outline extends Handle {
  /** SVG path data. */
  path: string;
  /** Where its letter goes. */
  tip?: Vector2;
}

/** A line through some points, broken where one is missing. */
export function pathThrough(points: readonly (Vector2 | undefined)[]): string {
  return points
    .map((point, i) =>
      point ? `${points[i - 1] ? 'L' : 'M'}${point.x.toFixed(1)} ${point.y.toFixed(1)}` : '',
    )
    .join('');
}

/** The handles of a tool, but for those seen so nearly edge on that a drag would be wild. */
export function outlinesOf(tool: Tool, place: Place, camera: FreeCamera): Outline[] {
  const centre = new Vector3(...place.position);
  const middle = camera.project(centre);
  if (!middle) return [];
  const reach = REACH * camera.pixelAt(centre);
  const toEye = camera.eye.position.clone().sub(centre).normalize();
  const at = (offset: Vector3): Vector2 | undefined =>
    camera.project(centre.clone().addScaledVector(offset, reach));
  const across = (axis: number, u: number, v: number): Vector3 =>
    unit(axis + 1)
      .multiplyScalar(u)
      .addScaledVector(unit(axis + 2), v);

  if (tool === 'turn') {
    return AXES.map((axis) => {
      const ring = Array.from({ length: RING_STEPS + 1 }, (_, i) => {
        const angle = (2 * Math.PI * i) / RING_STEPS;
        return across(axis, Math.cos(angle), Math.sin(angle));
      });
      // The far halves would cross the near ones, and be grabbed by mistake.
      const near = ring.map((offset) => (offset.dot(toEye) > -0.3 ? at(offset) : undefined));
      const labelled = ring.find((offset, i) => i % 12 === 4 && offset.dot(toEye) >= 0);
      return { kind: tool, axis, path: pathThrough(near), tip: labelled && at(labelled) };
    });
  }

  const arms = AXES.flatMap((axis): Outline[] => {
    const line = directionOf({ kind: tool, axis }, place);
    const tip = at(line);
    if (Math.abs(line.dot(toEye)) > 0.97) return [];
    return [{ kind: tool, axis, path: pathThrough([at(line.clone().multiplyScalar(0.15)), tip]), tip }];
  });
  if (tool === 'scale')
    return [...arms, { kind: 'grow', axis: 0, path: `M${middle.x - 7} ${middle.y - 7}h14v14h-14z` }];
  const squares = AXES.filter((axis) => Math.abs(toEye.getComponent(axis)) > 0.12).map((axis): Outline => {
    const corners = [
      across(axis, 0.22, 0.22),
      across(axis, 0.55, 0.22),
      across(axis, 0.55, 0.55),
      across(axis, 0.22, 0.55),
    ];
    return { kind: 'slide', axis, path: `${pathThrough(corners.map(at))}z` };
  });
  return [...arms, ...squares];
}
