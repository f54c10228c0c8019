import { BufferGeometry, Float32BufferAttribute } from 'three';

/** Gathers convex polygons into one geometry, given the size of each attribute that their corners have. */
export class Polygons<Name extends string> {
  private readonly corners: Record<Name, readonly number[]>[] = [];
  private readonly indices: number[] = [];

  constructor(private readonly sizes: Record<Name, number>) {}

  /** Anticlockwise, as seen from the side that shows. */
  add(corners: readonly Record<Name, readonly number[]>[]): void {
    const first = this.corners.length;
    this.corners.push(...corners);
    for (let i = 2; i < corners.length; i++) this.indices.push(first, first + i - 1, first + i);
  }

  toGeometry(): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(this.indices);
    for (const name of Object.keys(this.sizes) as Name[]) {
      const values = this.corners.flatMap((corner) => corner[name]);
      geometry.setAttribute(name, new Float32BufferAttribute(values, this.sizes[name]));
    }
    return geometry;
  }
}

export const SQUARE = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
