import type { Section, SectionIndex } from '@sequoia/sdk';

/** Curves are followed to within this gain, which is 80 dB down. */
const TOLERANCE = 1e-4;

export type Point = readonly [time: number, gain: number];

/** Its end, or that of the dissolve which keeps it sounding. */
export function soundsUntil(index: SectionIndex, { end }: Section): number {
  const next = index.between(end, end + 1).filter(({ start }) => start === end);
  return Math.max(end, ...next.map((one) => Math.min(one.end, end + (one.dissolve ?? 0))));
}

/** The sections that sound in a range, also those that only a dissolve keeps alive. */
export function soundingIn<Data>(index: SectionIndex<Data>, from: number, to: number): Section<Data>[] {
  const inside = index.between(from, to);
  const outgoing = inside
    .filter(({ start, dissolve = 0 }) => start <= from && from < start + dissolve)
    .flatMap(({ start }) => index.between(start - 1, start).filter(({ end }) => end === start));
  return [...new Set([...outgoing, ...inside])];
}

/** Where a weight on the track may turn a corner or jump. A jump is a ramp of one tick, a fifth of a sample. */
function corners(index: SectionIndex, from: number, to: number): number[] {
  const times = soundingIn(index, from, to).flatMap((section) => {
    const { start, easeIn = 0, easeOut = 0, dissolve = 0 } = section;
    const until = soundsUntil(index, section);
    return [start - 1, start, start + easeIn, start + dissolve, until - easeOut, until - 1, until];
  });
  return [...new Set([from, to - 1, ...times])]
    .filter((time) => time >= from && time < to)
    .sort((a, b) => a - b);
}

/** Straight lines that follow a clip's gain over a range, with more of them where it curves. */
export function envelope(
  index: SectionIndex,
  from: number,
  to: number,
  gainAt: (time: number) => number,
): Point[] {
  const points: Point[] = [];
  const follow = (left: Point, right: Point): void => {
    const strays = (share: number): boolean => {
      const time = Math.round(left[0] + (right[0] - left[0]) * share);
      const line = left[1] + ((right[1] - left[1]) * (time - left[0])) / (right[0] - left[0]);
      return Math.abs(gainAt(time) - line) > TOLERANCE;
    };
    if (![0.25, 0.5, 0.75].some(strays)) return void points.push(right);
    const time = Math.round((left[0] + right[0]) / 2);
    const middle: Point = [time, gainAt(time)];
    follow(left, middle);
    follow(middle, right);
  };
  for (const time of corners(index, from, to)) {
    const last = points.at(-1);
    if (last) follow(last, [time, gainAt(time)]);
    else points.push([time, gainAt(time)]);
  }
  return points;
}
