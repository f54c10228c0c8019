import type { Id, World } from '@sequoia/sdk';
import { Box3, Matrix4, Vector3 } from 'three';
import { calibrate } from '../files/calibrate';
import { mapBones } from '../files/calibrating/bone-map';
import { type ModelFile, modelFile } from '../files/model-file';
import type { Performer, PerformerView } from '../model';
import type { Chain } from '../springs/model';
import { planSprings, type SpringPlan } from '../springs/plan';
import { type Build, buildOf } from './build';
import { nodeNamed, restMatrices } from './outline';

/** Every model is this tall on the bench, whatever its file's units. */
export const BENCH_HEIGHT = 1.7;

/** A performer's model as the overlay shows it. */
export interface Subject {
  id: Id;
  data: Performer;
  file: ModelFile;
  /** Undefined while the figure stands in. */
  build: Build | undefined;
  /** Why it is no humanoid, if it is meant to be one. */
  cause: string | undefined;
  /** Each human bone's node, or −1. */
  mapped: readonly number[];
  plan: SpringPlan | undefined;
  /** The names in the corrections and springs that the model has no node for. */
  strays: readonly string[];
  /** From the performer's space or, without a build, from the file's. */
  toBench: Matrix4;
  /** Each node on the bench. */
  points: readonly Vector3[];
  /** `useWorld` compares by JSON, and a file is too large to spell out at each step. */
  toJSON(): number;
}

const subjects = new WeakMap<Performer, Subject>();
let serial = 0;

function strayNames(file: ModelFile, { bones, springs }: Performer): string[] {
  const names = [...Object.values(bones), ...springs.flatMap(({ root, pinned }) => [root, ...pinned])];
  return [...new Set(names)].filter((name): name is string => !!name && nodeNamed(file, name) < 0);
}

function fit(file: ModelFile, build: Build | undefined, points: readonly Vector3[]): Matrix4 {
  const scaling = (by: number): Matrix4 => new Matrix4().makeScale(by, by, by);
  if (build) return scaling(BENCH_HEIGHT / build.height);
  const box = file.bounds
    ? new Box3(new Vector3(...file.bounds.min), new Vector3(...file.bounds.max))
    : new Box3();
  for (const [node, point] of points.entries())
    if (!file.bounds || file.nodes[node]?.joint) box.expandByPoint(point);
  const foot = box.getCenter(new Vector3()).setY(box.min.y);
  const size = Math.max(...box.getSize(new Vector3())) || 1;
  return scaling(BENCH_HEIGHT / size).multiply(new Matrix4().makeTranslation(foot.negate()));
}

/** Undefined without a model, and until its file has been read. */
export function subjectOf({ id, data }: PerformerView, world: World): Subject | undefined {
  const file = data.file === null ? undefined : world.read(data.file, modelFile);
  if (!file) return undefined;
  const known = subjects.get(data);
  if (known?.file === file && known.id === id) return known;
  const humanoid = data.skeleton === 'humanoid';
  const result = humanoid && calibrate(file, data.bones);
  const build = buildOf(data, world);
  const points = restMatrices(file, build).map((matrix) => new Vector3().setFromMatrixPosition(matrix));
  const toBench = fit(file, build, points);
  const number = serial++;
  const subject: Subject = {
    id,
    data,
    file,
    build,
    cause: typeof result === 'string' ? result : undefined,
    mapped: mapBones(file, data.bones),
    plan: build && planSprings(build, data.springs),
    strays: strayNames(file, data),
    toBench,
    points: points.map((point) => point.applyMatrix4(toBench)),
    toJSON: () => number,
  };
  subjects.set(data, subject);
  return subject;
}

/** The performer's chain that a node is in, or that names it although the model lacks it. */
export function chainAt({ data, file, plan }: Subject, node: string | undefined): Chain | undefined {
  if (node === undefined) return undefined;
  return (
    data.springs.find(({ root }) => root === node) ??
    plan?.chainOf.get(nodeNamed(file, node)) ??
    data.springs.find(({ pinned }) => pinned.includes(node))
  );
}
