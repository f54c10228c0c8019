import type { Rate } from '@sequoia/sdk';
import { type Curve, slack } from './curve';

const RATES: Rate[] = [
  ...[24, 25, 30, 48, 50, 60].map((num) => ({ num, den: 1 })),
  ...[24, 30, 60].map((fps) => ({ num: fps * 1000, den: 1001 })),
];

/** The rate that curves were baked at, if they were: every key is on one of its frames, and some are a frame apart. */
export function keyRate(curves: readonly Curve[]): Rate | undefined {
  const lists = [...new Set(curves.map(({ times }) => times))];
  return RATES.find(({ num, den }) => {
    const frame = (time: number): number => Math.round((time * num) / den);
    const onFrame = (time: number): boolean => Math.abs(time - (frame(time) * den) / num) <= 4 * slack(time);
    return (
      lists.every((times) => times.every(onFrame)) &&
      lists.some((times) => times.some((time, i) => frame(time) - frame(times[i - 1] ?? time) === 1))
    );
  });
}
