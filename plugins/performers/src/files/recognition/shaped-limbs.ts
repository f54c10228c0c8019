import { Vector3 } from 'three';
import { of } from '../../humanoid/human-pose';
import type { Limb, Limbs, Skeleton } from './skeleton';

type Whole = Limb & { upper: number; lower: number; end: number; length: number };

interface Pair {
  fork: number;
  limbs: [Whole, Whole];
}

/** A node with more children than this holds hair or scenery. */
const MAX_BRANCHES = 24;

const alike = (a: number, b: number): boolean => Math.abs(a - b) <= 0.12 * Math.max(a, b);

/** For each node, the child through which its longest line of bones runs. */
function longestLines(skeleton: Skeleton): (number | undefined)[] {
  const next: (number | undefined)[] = [];
  const reach = skeleton.nodes.map(() => 0);
  for (const node of skeleton.order.toReversed()) {
    const parent = skeleton.parent(node);
    if (parent < 0 || !(skeleton.isBone(node) || next[node] !== undefined)) continue;
    const length = of(reach, node) + skeleton.at(node).distanceTo(skeleton.at(parent));
    if (length > of(reach, parent)) [reach[parent], next[parent]] = [length, node];
  }
  return next;
}

/** The two longest bones in a row are the upper and the lower. */
function limbAlong(skeleton: Skeleton, line: number[]): Whole | undefined {
  let best: Whole | undefined;
  for (let i = 0; i + 2 < line.length; i++) {
    const [upper, lower, end] = [of(line, i), of(line, i + 1), of(line, i + 2)];
    const [a, b] = [upper, end].map((node) => skeleton.at(node).distanceTo(skeleton.at(lower))) as [
      number,
      number,
    ];
    if (Math.min(a, b) > 0.5 * Math.max(a, b) && a + b > (best?.length ?? 0))
      best = { root: line[i - 1], upper, lower, end, toes: line[i + 3], length: a + b };
  }
  return best;
}

function pairsOf(skeleton: Skeleton): Pair[] {
  const next = longestLines(skeleton);
  const lineFrom = (start: number): number[] => {
    const line: number[] = [];
    for (let at: number | undefined = start; at !== undefined; at = next[at]) line.push(at);
    return line.filter((node) => skeleton.isBone(node));
  };
  return skeleton.order.flatMap((fork) => {
    const branches = of(skeleton.children, fork);
    if (branches.length < 2 || branches.length > MAX_BRANCHES) return [];
    const limbs = branches.flatMap((branch) => limbAlong(skeleton, lineFrom(branch)) ?? []);
    const out = ({ upper }: Whole): number => skeleton.at(upper).distanceTo(skeleton.at(fork));
    return limbs.flatMap((a, i) =>
      limbs
        .slice(0, i)
        .filter((b) => alike(a.length, b.length) && alike(out(a), out(b)))
        .map((b): Pair => ({ fork, limbs: [a, b] })),
    );
  });
}

/** The limbs of a skeleton whose names don't tell: two like pairs of lines, with a back between them. */
export function shapedLimbs(skeleton: Skeleton): Limbs | undefined {
  const pairs = pairsOf(skeleton)
    .sort((a, b) => b.limbs[0].length - a.limbs[0].length)
    .slice(0, 8);
  const holds = (low: Pair, high: Pair): boolean =>
    skeleton.isUnder(high.fork, skeleton.parent(low.fork)) || skeleton.isUnder(high.fork, low.fork);
  const isAbove = (low: Pair, high: Pair): boolean =>
    holds(low, high) &&
    skeleton.path(high.fork).length > skeleton.path(low.fork).length &&
    !low.limbs.some(({ upper }) => skeleton.path(high.fork).includes(upper));
  const legs = pairs.find((low) => pairs.some((high) => isAbove(low, high)));
  const arms = legs && pairs.find((high) => isAbove(legs, high));
  if (!legs || !arms) return undefined;

  const between = (from: number, to: number): Vector3 => skeleton.at(to).clone().sub(skeleton.at(from));
  const up = between(legs.fork, arms.fork).normalize();
  // Toes point forward. Without any, it faces as glTF says.
  const forward = new Vector3();
  for (const { end, toes = of(skeleton.children, end)[0] } of legs.limbs)
    if (toes !== undefined) forward.add(between(end, toes).projectOnPlane(up));
  if (forward.length() < 0.02 * legs.limbs[0].length) forward.set(0, 0, 1);
  const left = up.clone().cross(forward);
  const sided = ({ limbs: [a, b] }: Pair): [Limb, Limb] => {
    const named = skeleton.name(a.upper).side;
    const isLeft =
      named && named !== skeleton.name(b.upper).side
        ? named === 'left'
        : between(b.upper, a.upper).dot(left) > 0;
    return isLeft ? [a, b] : [b, a];
  };
  return { arms: sided(arms), legs: sided(legs) };
}
