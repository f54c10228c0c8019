import { Quaternion } from 'three';
import type { Channel } from '../files/model-file';
import { of } from '../humanoid/human-pose';

/** A channel, or the keys of a face, which are linear and of one number. */
export type Keys = Pick<Channel, 'times' | 'values'> & Partial<Pick<Channel, 'property' | 'interpolation'>>;

const at = (list: Float32Array, i: number): number => list[i] as number;

/** The last key at or before a time, or else the first. */
function keyAt(times: Float32Array, seconds: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (at(times, middle) <= seconds) low = middle;
    else high = middle - 1;
  }
  return low;
}

/**
 * Writes a channel's value at the start of `into`: three numbers, a quaternion, or a weight for each morph target.
 * Outside its keys it holds the nearest. three's interpolants are not used, as it doesn't export glTF's cubic one.
 */
export function sampleChannel(keys: Keys, seconds: number, into: number[]): number[] {
  const { times, values, interpolation, property } = keys;
  const cubic = interpolation === 'cubic';
  const stride = values.length / times.length;
  const size = cubic ? stride / 3 : stride;
  const key = keyAt(times, seconds);
  const from = key * stride + (cubic ? size : 0);
  const to = from + stride;
  if (interpolation === 'step' || key === times.length - 1 || seconds <= at(times, key)) {
    for (let i = 0; i < size; i++) into[i] = at(values, from + i);
    return into;
  }

  const span = at(times, key + 1) - at(times, key);
  const t = (seconds - at(times, key)) / span;
  if (cubic) {
    const rise = t * t * (3 - 2 * t);
    const leaving = span * t * (1 - t) * (1 - t);
    const arriving = span * t * t * (t - 1);
    for (let i = 0; i < size; i++)
      into[i] =
        (1 - rise) * at(values, from + i) +
        leaving * at(values, from + size + i) +
        rise * at(values, to + i) +
        arriving * at(values, to - size + i);
    if (property === 'rotation') {
      const length = Math.hypot(of(into, 0), of(into, 1), of(into, 2), of(into, 3)) || 1;
      for (let i = 0; i < 4; i++) into[i] = of(into, i) / length;
    }
  } else if (property === 'rotation') {
    const flat = values as unknown as number[];
    Quaternion.slerpFlat(into, 0, flat, from, flat, to, t);
  } else {
    for (let i = 0; i < size; i++) into[i] = (1 - t) * at(values, from + i) + t * at(values, to + i);
  }
  return into;
}
