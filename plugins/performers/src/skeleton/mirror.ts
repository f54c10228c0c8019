import { Box3, Vector3 } from 'three';
import type { ModelFile } from '../files/model-file';
import { of } from '../humanoid/human-pose';
import { lineOf, outlineOf, restMatrices } from './outline';

const OTHER: Readonly<Record<string, string>> = {
  Left: 'Right',
  left: 'right',
  LEFT: 'RIGHT',
  L: 'R',
  l: 'r',
  左: '右',
};
const SWAPS = new Map(
  Object.entries(OTHER).flatMap(([a, b]): [string, string][] => [
    [a, b],
    [b, a],
  ]),
);
const SIDE = /[Ll]eft|[Rr]ight|LEFT|RIGHT|[左右]|(?<![A-Za-z])[LRlr](?![a-z])|(?<=[a-z])[LR]$/g;
/** How far a node may be from the mirror image of its twin, as a share of the skeleton's size. */
const NEAR = 0.03;

/** Finds a node's twin on the other side: by its name or, failing that, by where it is. −1 if it has none. */
export function twinFinder(file: ModelFile): (node: number) => number {
  const { named, depths, order } = outlineOf(file);
  const points = restMatrices(file).map((matrix) => new Vector3().setFromMatrixPosition(matrix));
  const joints = order.filter((node) => of(file.nodes, node).joint);
  const size = new Box3()
    .setFromPoints((joints.length > 0 ? joints : order).map((node) => of(points, node)))
    .getSize(new Vector3())
    .length();

  /** The two part at a node on the body's middle, and are mirrored in the plane that lies between their branches. */
  const mismatch = (a: number, b: number): number => {
    const [ours, theirs] = [lineOf(file, a), lineOf(file, b)];
    const fork = ours.findIndex((node, i) => node === theirs[i]);
    if (fork < 1) return Infinity;
    const middle = of(points, of(ours, fork));
    const apart = of(points, a).clone().sub(of(points, b)).toArray().map(Math.abs);
    const across = apart.indexOf(Math.max(...apart));
    if (of(apart, across) < size * 1e-4) return Infinity;
    const image = of(points, a).clone();
    image.setComponent(across, 2 * middle.getComponent(across) - image.getComponent(across));
    // Neighbouring fingers mirror each other too, but a twin's branch leaves the body sooner.
    const miss = image.distanceTo(of(points, b)) / size;
    return miss < NEAR ? miss - fork : Infinity;
  };

  return (node) => {
    const byName = named.get(of(file.nodes, node).name.replace(SIDE, (side) => SWAPS.get(side) ?? side));
    if (byName !== undefined && byName !== node) return byName;
    let [twin, least] = [-1, Infinity];
    for (const other of order) {
      const cost = depths[other] === depths[node] ? mismatch(node, other) : Infinity;
      if (cost < least) [twin, least] = [other, cost];
    }
    return twin;
  };
}
