import { Refusal } from '@sequoia/sdk';
import { Quaternion } from 'three';
import type { Item } from '../file/document';
import type { KeyData, Width } from '../file/key-data';

/** Times are 32-bit, so a key that is meant for a frame may miss it by this many seconds. */
export const slack = (time: number): number => 1e-6 + Math.abs(time) * 2.4e-7;

const of = (list: ArrayLike<number>, i: number): number => list[i] as number;

/** One animated property. One of four numbers is a rotation. */
export class Curve {
  readonly times: Float32Array;
  /** The seconds between which its value changes. Undefined if it never does. */
  readonly moves: [from: number, to: number] | undefined;
  private readonly values: Float32Array;
  private readonly interpolation: string;
  /** How many rows of `values` a key has. A cubic one has a tangent on either side of its value. */
  private readonly rows: number;

  constructor(
    { input, output, interpolation }: Item<'animations'>['samplers'][number],
    private readonly width: Width,
    data: KeyData,
  ) {
    if (!['LINEAR', 'STEP', 'CUBICSPLINE'].includes(interpolation))
      throw new Refusal(`it has an unknown interpolation, ${interpolation.slice(0, 40)}`);
    this.interpolation = interpolation;
    this.rows = interpolation === 'CUBICSPLINE' ? 3 : 1;
    this.times = data.read(input, 1);
    this.values = data.read(output, width);
    const { times, values } = this;
    if (values.length !== times.length * this.rows * width)
      throw new Refusal(`accessors.${output} doesn't have a value for each time in accessors.${input}`);
    if (times.some((time, i) => time < (times[i - 1] ?? time)))
      throw new Refusal(`the times in accessors.${input} are out of order`);
    const changing = (_: number, key: number): boolean => key > 0 && this.changesBefore(key);
    const first = times.findIndex(changing);
    this.moves = first < 0 ? undefined : [of(times, first - 1), of(times, times.findLastIndex(changing))];
  }

  /** Outside its keys it holds the nearest. A rotation may not be of unit length. */
  at(time: number): number[] {
    const { times, width } = this;
    let key = 0;
    const reached = time + slack(time);
    for (let step = 2 ** Math.floor(Math.log2(times.length)); step >= 1; step /= 2)
      if ((times[key + step] ?? Infinity) <= reached) key += step;
    const value = this.row(key);
    const since = time - of(times, key);
    if (this.interpolation === 'STEP' || key + 1 === times.length || since <= slack(time)) return value;
    const next = this.row(key + 1);
    const span = of(times, key + 1) - of(times, key);
    const t = since / span;
    if (this.rows === 3) {
      const [leaving, arriving] = [this.row(key, 1), this.row(key + 1, -1)];
      return value.map((from, i) => {
        const bend = span * t * (1 - t) * (of(leaving, i) * (1 - t) - of(arriving, i) * t);
        return from + (of(next, i) - from) * t * t * (3 - 2 * t) + bend;
      });
    }
    if (width < 4) return value.map((from, i) => from + (of(next, i) - from) * t);
    const turn = (numbers: number[]): Quaternion => new Quaternion().fromArray(numbers).normalize();
    return turn(value).slerp(turn(next), t).toArray();
  }

  /** A key's value, or with a `side` its tangent. */
  private row(key: number, side = 0): number[] {
    const start = (key * this.rows + (this.rows >> 1) + side) * this.width;
    const row: number[] = [];
    for (let i = 0; i < this.width; i++) row.push(of(this.values, start + i));
    return row;
  }

  private changesBefore(key: number): boolean {
    const before = this.row(key - 1);
    if (this.row(key).some((value, i) => value !== before[i])) return true;
    return this.rows === 3 && [...this.row(key - 1, 1), ...this.row(key, -1)].some((slope) => slope !== 0);
  }
}
