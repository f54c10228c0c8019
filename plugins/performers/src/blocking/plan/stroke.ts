import { Line3, Vector3 } from 'three';
import type { Spot } from './plan-camera';

/** The few places of a freehand stroke that keep its shape within `tolerance` metres, by Douglas and Peucker's method. */
export function simplified(stroke: readonly Spot[], tolerance: number): Spot[] {
  const [first, last] = [stroke[0], stroke.at(-1)];
  if (!first || !last || stroke.length < 3) return [...stroke];
  const vector = ({ x, z }: Spot): Vector3 => new Vector3(x, 0, z);
  const chord = new Line3(vector(first), vector(last));
  const distances = stroke
    .map(vector)
    .map((at) =>
      at.distanceTo(
        chord.distanceSq() > 0 ? chord.closestPointToPoint(at, true, new Vector3()) : chord.start,
      ),
    );
  const most = distances.reduce((a, b) => Math.max(a, b));
  if (most <= tolerance) return [first, last];
  const furthest = distances.indexOf(most);
  return [
    ...simplified(stroke.slice(0, furthest + 1), tolerance).slice(0, -1),
    ...simplified(stroke.slice(furthest), tolerance),
  ];
}
