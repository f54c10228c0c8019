import { TICKS_PER_SECOND } from '@sequoia/sdk';
import { handleOf, lastKeyBy } from '../curve';
import { type Curve, componentsOf, type Key } from '../model';
import type { Point } from './subject';
import { type Axes, LEFT } from './view-box';

/** A point where it is drawn. */
export interface Mark extends Point {
  key: Key;
  x: number;
  y: number;
}

export interface HandleMark {
  owner: Mark;
  side: 'in' | 'out';
  /** The key's place in its curve. */
  index: number;
  /** In ticks to the neighbouring key; negative before it. */
  span: number;
  x: number;
  y: number;
}

/** Past this many selected points, their handles would hide the curve. */
const MOST_HANDLED = 24;

export const pointName = ({ at, component }: Point): string => `${at} ${component}`;

function markOf(axes: Axes, key: Key, component: number): Mark {
  return {
    key,
    at: key.at,
    component,
    x: axes.x(key.at),
    y: axes.y(componentsOf(key.value)[component] ?? 0),
  };
}

export function marksOf({ keys }: Curve, axes: Axes, components: readonly number[]): Mark[] {
  const onScreen = keys.slice(lastKeyBy(keys, axes.timeAt(LEFT)) + 1, lastKeyBy(keys, axes.box.end) + 1);
  return components.flatMap((component) => onScreen.map((key) => markOf(axes, key, component)));
}

/** Each side of a selected point on which the curve is a Bézier. */
export function handlesOf(curve: Curve, axes: Axes, picked: readonly Point[]): HandleMark[] {
  return (picked.length > MOST_HANDLED ? [] : picked).flatMap(({ at, component }) => {
    const index = lastKeyBy(curve.keys, at);
    const key = curve.keys[index];
    if (key?.at !== at) return [];
    return (['in', 'out'] as const).flatMap((side) => {
      const neighbour = curve.keys[side === 'in' ? index - 1 : index + 1];
      if (!neighbour || (side === 'in' ? neighbour : key).interpolation !== 'bezier') return [];
      const { slopes, reach } = handleOf(curve, index, side);
      const span = neighbour.at - at;
      const rise = ((slopes[component] ?? 0) * span * reach) / TICKS_PER_SECOND;
      const y = axes.y((componentsOf(key.value)[component] ?? 0) + rise);
      return { owner: markOf(axes, key, component), side, index, span, x: axes.x(at + span * reach), y };
    });
  });
}

/** The nearest within reach of the pointer; of equals the last, which is drawn on top. */
export function nearest<One extends { x: number; y: number }>(
  marks: readonly One[],
  { x, y }: { x: number; y: number },
): One | undefined {
  let [found, least] = [undefined as One | undefined, 8];
  for (const mark of marks) {
    const distance = Math.hypot(mark.x - x, mark.y - y);
    if (distance <= least) [found, least] = [mark, distance];
  }
  return found;
}
