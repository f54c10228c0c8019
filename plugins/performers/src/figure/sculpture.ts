import type { Vec3 } from '@sequoia/sdk';
import { BufferGeometry, Float32BufferAttribute, Uint16BufferAttribute } from 'three';
import { add, cross, unit } from '../motion/vector';
import { type BoneName, REST } from './bones';
import type { Paint } from './paint';

/** One bone, or two and the second's share. */
export type Hold = BoneName | readonly [BoneName, BoneName, number];

export interface Point {
  at: Vec3;
  hold: Hold;
  paint: Paint;
  /** The paint of the row before runs right up to this one, which makes a crisp hem. */
  hem?: boolean;
  /** Strength of the band of light that hair has. */
  sheen?: number;
  normal?: Vec3;
}

const BONE_INDEX = new Map([...REST.keys()].map((name, index) => [name, index]));

/** Gathers surfaces into one skinned geometry. */
export class Sculpture {
  private readonly points: (Point & { normal: Vec3 })[] = [];
  private readonly indices: number[] = [];

  get indexCount(): number {
    return this.indices.length;
  }

  /** Seen from outside, rows run down and their points run to the right. `closed` joins each row's ends. */
  sheet(rows: readonly (readonly Point[])[], closed: boolean): void {
    const width = rows[0]?.length ?? 0;
    const column = (c: number): number => (closed ? (c + width) % width : c);
    let above = -1;
    rows.forEach((row, r) => {
      const shaded = row.map((point, c) => {
        const at = (down: number, right: number): Vec3 => (rows[r + down]?.[column(c + right)] ?? point).at;
        const downward = add(at(1, 0), at(-1, 0), -1);
        // At a tip the row has no width, so the next row in lends its direction.
        const inward = r === 0 ? 1 : -1;
        const rightward = add(add(at(0, 1), at(0, -1), -1), add(at(inward, 1), at(inward, -1), -1), 0.01);
        return { ...point, normal: point.normal ?? unit(cross(downward, rightward)) };
      });
      let start = this.points.length;
      const hem = r > 0 && row[0]?.hem;
      this.points.push(
        ...shaded.map((point, c) => (hem ? { ...point, paint: (rows[r - 1]?.[c] ?? point).paint } : point)),
      );
      for (let c = 0; r > 0 && c < (closed ? width : width - 1); c++) {
        const next = column(c + 1);
        this.triangle(above + c, start + c, start + next);
        this.triangle(above + c, start + next, above + next);
      }
      if (hem) {
        start = this.points.length;
        this.points.push(...shaded);
      }
      above = start;
    });
  }

  toGeometry(): BufferGeometry {
    const floats = (
      size: number,
      read: (point: Point & { normal: Vec3 }) => readonly number[],
    ): Float32BufferAttribute => new Float32BufferAttribute(this.points.flatMap(read), size);
    const bones = this.points.flatMap(({ hold }) => {
      const [first, second] = typeof hold === 'string' ? [hold, hold] : hold;
      return [BONE_INDEX.get(first) ?? 0, BONE_INDEX.get(second) ?? 0, 0, 0];
    });
    return new BufferGeometry()
      .setIndex(this.indices)
      .setAttribute(
        'position',
        floats(3, ({ at }) => at),
      )
      .setAttribute(
        'normal',
        floats(3, ({ normal }) => normal),
      )
      .setAttribute(
        'paint',
        floats(4, ({ paint, sheen = 0 }) => [...paint, sheen]),
      )
      .setAttribute('skinIndex', new Uint16BufferAttribute(bones, 4))
      .setAttribute(
        'skinWeight',
        floats(4, ({ hold }) => (typeof hold === 'string' ? [1, 0, 0, 0] : [1 - hold[2], hold[2], 0, 0])),
      );
  }

  private triangle(a: number, b: number, c: number): void {
    const places = new Set([a, b, c].map((index) => this.points[index]?.at.join()));
    if (places.size === 3) this.indices.push(a, b, c);
  }
}
