import { type Rotation, TICKS_PER_SECOND } from '@sequoia/sdk';
import { type Curve, componentsOf, type Handle, type Key } from './model';
import { carriedOn, facing, fromDegrees, shortWay, slerp, toDegrees } from './rotation';

/** With this reach on both sides, a Bézier's parameter is its time. */
const THIRD = 1 / 3;

type Numbers = readonly number[];

const keyAt = ({ keys }: Curve, i: number): Key => keys.at(i) as Key;
const plus = (a: Numbers, b: Numbers, times: number): Numbers => a.map((one, c) => one + (b[c] ?? 0) * times);
const lerp = (a: number, b: number, amount: number): number => a + (b - a) * amount;
const lerpAll = (a: Numbers, b: Numbers, amount: number): Numbers =>
  a.map((one, c) => lerp(one, b[c] ?? 0, amount));

/** The place of the last key at or before a time, or -1. */
export function lastKeyBy(keys: readonly Key[], time: number): number {
  let [low, high] = [0, keys.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((keys[middle] as Key).at <= time) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** From a key to the next: how far each component goes, and in how many seconds. */
function legOf(curve: Curve, i: number): { rise: Numbers; length: number } {
  const [from, to] = [keyAt(curve, i), keyAt(curve, i + 1)];
  const rise = plus(componentsOf(to.value), componentsOf(from.value), -1);
  return {
    rise: curve.kind === 'rotation' ? rise.map(shortWay) : rise,
    length: (to.at - from.at) / TICKS_PER_SECOND,
  };
}

/**
 * The slope between the neighbours, held to three times that of either leg, which is what keeps a cubic from
 * overshooting. It is flat at a peak, and at the ends unless the curve repeats.
 */
function autoSlopes(curve: Curve, i: number): number[] {
  const last = curve.keys.length - 1;
  const repeats = last > 0 && (curve.after === 'loop' || curve.after === 'continue');
  if (!repeats && (i === 0 || i === last)) return componentsOf(keyAt(curve, i).value).map(() => 0);
  const [before, after] = [legOf(curve, (i || last) - 1), legOf(curve, i % last)];
  return before.rise.map((into, c) => {
    const out = after.rise[c] ?? 0;
    if (into * out <= 0) return 0;
    const limit = 3 * Math.min(Math.abs(into) / before.length, Math.abs(out) / after.length);
    return Math.sign(into) * Math.min(limit, Math.abs(into + out) / (before.length + after.length));
  });
}

export function handleOf(curve: Curve, i: number, side: 'in' | 'out'): Handle {
  return keyAt(curve, i)[side] ?? { slopes: autoSlopes(curve, i), reach: THIRD };
}

/** De Casteljau's construction, which needs only a way to go between two points, and so serves rotations too. */
function along<Point>(
  points: readonly Point[],
  between: (a: Point, b: Point, amount: number) => Point,
  amount: number,
): Point {
  const rest = [...points];
  for (let count = rest.length - 1; count > 0; count--)
    for (let i = 0; i < count; i++) rest[i] = between(rest[i] as Point, rest[i + 1] as Point, amount);
  return rest[0] as Point;
}

/** The parameter at which a Bézier has used a share of its time. */
function parameterAt(share: number, leaving: number, arriving: number): number {
  if (leaving === THIRD && arriving === THIRD) return share;
  const times = [0, leaving, 1 - arriving, 1];
  let [low, high] = [0, 1];
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (along(times, lerp, middle) < share) low = middle;
    else high = middle;
  }
  return low;
}

/** The one, two or four points that govern a time, how far along them it is, and after how many repeats. */
function stretchAt(curve: Curve, time: number): { points: Numbers[]; amount: number; repeats: number } {
  const first = keyAt(curve, 0).at;
  const period = keyAt(curve, -1).at - first;
  const round =
    curve.after !== 'hold' && period > 0 && time > first ? Math.floor((time - first) / period) : 0;
  const forward = time - round * period;
  const within = curve.after === 'bounce' && round % 2 === 1 ? 2 * first + period - forward : forward;
  const repeats = curve.after === 'continue' ? round : 0;

  const i = Math.max(0, lastKeyBy(curve.keys, within));
  const key = keyAt(curve, i);
  const from = componentsOf(key.value);
  if (within <= key.at || i === curve.keys.length - 1 || key.interpolation === 'step')
    return { points: [from], amount: 0, repeats };
  const { rise, length } = legOf(curve, i);
  const to = plus(from, rise, 1);
  const share = (within - key.at) / (keyAt(curve, i + 1).at - key.at);
  if (key.interpolation === 'linear') return { points: [from, to], amount: share, repeats };
  const [leaving, arriving] = [handleOf(curve, i, 'out'), handleOf(curve, i + 1, 'in')];
  return {
    points: [
      from,
      plus(from, leaving.slopes, leaving.reach * length),
      plus(to, arriving.slopes, -arriving.reach * length),
      to,
    ],
    amount: parameterAt(share, leaving.reach, arriving.reach),
    repeats,
  };
}

export function rotationAt(curve: Curve, time: number): Rotation {
  const { points, amount, repeats } = stretchAt(curve, time);
  const written = points.map(fromDegrees);
  const [from, to] = [written[0] as Rotation, written.at(-1) as Rotation];
  const short = written.map((one, i) => (i < written.length / 2 ? one : facing(from, to, one)));
  const rotation = along(short, slerp, amount);
  if (repeats === 0) return rotation;
  const ofKey = (i: number): Rotation => fromDegrees(componentsOf(keyAt(curve, i).value));
  return carriedOn(rotation, ofKey(0), ofKey(-1), repeats);
}

/** At a time of the section's own, in O(log keys). A rotation's components are degrees. */
export function componentsAt(curve: Curve, time: number): Numbers {
  const { points, amount, repeats } = stretchAt(curve, time);
  const gain = plus(componentsOf(keyAt(curve, -1).value), componentsOf(keyAt(curve, 0).value), -1);
  const components = plus(along(points, lerpAll, amount), gain, repeats);
  return curve.kind === 'rotation' ? toDegrees(rotationAt(curve, time), components) : components;
}
