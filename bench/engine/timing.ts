import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median } from '../percentile';

setFlagsFromString('--expose-gc');
export const collectGarbage = runInNewContext('gc') as () => void;

/** The process's CPU time for each of some calls, in microseconds. Waiting for a core doesn't count; collecting garbage does. */
export function cpuTime(count: number, work: () => void): number {
  const before = process.cpuUsage();
  for (let n = 0; n < count; n++) work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / count;
}

/** The median of each one's results. They take turns, after a round to warm up, so that a busy spell skews none. */
export function inTurns<Name extends string>(
  rounds: number,
  rivals: Record<Name, () => number>,
): Record<Name, number> {
  const entries = Object.entries<() => number>(rivals);
  const results = Array.from({ length: rounds + 1 }, () => entries.map(([, run]) => run())).slice(1);
  const medians = entries.map(([name], i) => [name, median(results.map((round) => round[i] as number))]);
  return Object.fromEntries(medians);
}
