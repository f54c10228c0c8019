import type { Vec3 } from '@sequoia/sdk';
import { add, cross, dot, unit } from '../motion/vector';
import type { Paint } from './paint';
import type { Hold, Point, Sculpture } from './sculpture';

/** An oval cross-section. */
export interface Ring extends Omit<Point, 'normal'> {
  width: number;
  depth: number;
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

function around({ width, depth, ...point }: Ring, sides: number, x: Vec3, z: Vec3): Point[] {
  return times(sides, (i) => {
    const angle = (2 * Math.PI * i) / sides;
    return { ...point, at: add(add(point.at, x, Math.sin(angle) * width), z, Math.cos(angle) * depth) };
  });
}

/** A surface through level rings, listed from the top down. */
export function column(into: Sculpture, sides: number, rings: readonly Ring[]): void {
  into.sheet(
    rings.map((ring) => around(ring, sides, [1, 0, 0], [0, 0, 1])),
    true,
  );
}

/** A surface through rings that turn with the path. Their width lies as near to `across` as it can. */
export function strand(into: Sculpture, sides: number, across: Vec3, rings: readonly Ring[]): void {
  const rows = rings.map((ring, i) => {
    const back = unit(add((rings[i - 1] ?? ring).at, (rings[i + 1] ?? ring).at, -1));
    const x = unit(add(across, back, -dot(across, back)));
    return around(ring, sides, x, cross(x, back));
  });
  into.sheet(rows, true);
}

export function bead(into: Sculpture, at: Vec3, size: Vec3, hold: Hold, paint: Paint): void {
  const rings = [1, 0.5, -0.5, -1].map((y): Ring => {
    const girth = Math.sqrt(1 - y * y);
    return { at: add(at, [0, size[1] * y, 0]), width: size[0] * girth, depth: size[2] * girth, hold, paint };
  });
  column(into, 6, rings);
}

/** A knot and two loops, facing front. `tilt` raises the loop on +X. */
export function bow(into: Sculpture, at: Vec3, size: number, tilt: number, hold: Hold, paint: Paint): void {
  const loop = [
    [0, 0.12],
    [0.55, 0.42],
    [0.95, 0.5],
    [1, 0],
  ] as const;
  for (const side of [1, -1]) {
    const along: Vec3 = [side * Math.cos(tilt), side * Math.sin(tilt), 0];
    const rings = loop.map(([out, girth]) => ({
      at: add(at, along, out * size),
      width: girth * size,
      depth: girth * size * 0.4,
      hold,
      paint,
    }));
    strand(into, 4, [0, 1, 0], rings);
  }
  bead(into, at, [size * 0.24, size * 0.26, size * 0.26], hold, paint);
}
