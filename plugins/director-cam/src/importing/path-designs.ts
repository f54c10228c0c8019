import { type ImportedCamera, type TakeOrder, type Ticks, ticks, toSeconds } from '@sequoia/sdk';
import { flownDesign } from '../cameras';
import type { Tolerance } from '../flight/path-thinner';
import { STAGE_CENTRE } from '../follow';
import { type Design, LENS, type PathKey, PLUMB } from '../model';
import { LOWEST } from '../moves';
import { backward, positionOf, rollLike, stanceFor } from '../stance';
import { thinPath } from './thin-path';

/** A little within the 2 mm, 0.02° and 0.1% that are promised, to leave room for rounding. */
const TOLERANCE: Tolerance = { metres: 0.0018, degrees: 0.019, lens: 0.00095 };
const NEAREST_AIM = 0.01;

type Path = NonNullable<ImportedCamera['path']>;

export interface PathDesign {
  design: Design;
  /** The time in the song at which its move begins. */
  begins: Ticks;
}

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
const round = (value: number, parts = 1e4): number => Math.round(value * parts) / parts + 0;

/** Its angles go on from those of the key before, so that the camera never spins between two keys. */
function keyFor({ at, pose }: Path[number], begins: Ticks, before: PathKey | undefined): PathKey {
  const stance = stanceFor(pose, STAGE_CENTRE, before?.azimuth ?? 0);
  stance.elevation = clamp(stance.elevation, -PLUMB, PLUMB);
  const distance = Math.max(NEAREST_AIM, stance.distance);
  const [x, y, z] = backward(stance);
  const near = before ? (before.roll ?? 0) + rollLike(stance.azimuth - before.azimuth, stance) : 0;
  const roll = round(pose.roll + 360 * Math.round((near - pose.roll) / 360));
  return {
    at: round(toSeconds(at - begins), 1e7),
    azimuth: round(stance.azimuth),
    elevation: round(stance.elevation),
    distance: round(distance),
    side: round(pose.position[0] - x * distance - STAGE_CENTRE[0]),
    rise: round(pose.position[1] - y * distance - STAGE_CENTRE[1]),
    depth: round(pose.position[2] - z * distance - STAGE_CENTRE[2]),
    lens: round(clamp(pose.lens, LENS.min, LENS.max)),
    ...(roll !== 0 && { roll }),
  };
}

function pathDesign(path: Path, firstCut: number): PathDesign {
  const sorted = [...path].sort((a, b) => a.at - b.at);
  const first = sorted[0] as Path[number];
  const begins = ticks(Math.min(first.at, firstCut));
  const samples: PathKey[] = [];
  for (const one of [{ ...first, at: begins }, ...sorted]) {
    const before = samples.at(-1);
    const key = keyFor(one, begins, before);
    if (!before || key.at > before.at) samples.push(key);
  }
  const design = flownDesign({ subject: 'stage', part: 'chest', keys: thinPath(samples, TOLERANCE) });
  const height = samples.reduce(
    (least, key) => Math.min(least, STAGE_CENTRE[1] + positionOf(key)[1]),
    LOWEST,
  );
  const lowest = Math.floor(round(height) * 100) / 100;
  return { design: { ...design, ...(lowest < LOWEST && { lowest }) }, begins };
}

/** A shot of the stage for each camera that comes with a path, by what cuts call it. */
export function pathDesigns(
  { cameras, cuts }: TakeOrder,
  note: (text: string) => void,
): Map<string, PathDesign> {
  const firstCuts = new Map(cuts.map(({ camera, start }) => [camera, start] as const).reverse());
  const designs = new Map<string, PathDesign>();
  const [clamped, sunk]: [string[], string[]] = [[], []];
  for (const { name, key = name, path } of cameras) {
    if (!path?.length) continue;
    const made = pathDesign(path, firstCuts.get(key) ?? Infinity);
    designs.set(key, made);
    if (path.some(({ pose }) => round(pose.lens, 100) < LENS.min || round(pose.lens, 100) > LENS.max))
      clamped.push(name);
    if ((made.design.lowest ?? 0) < 0) sunk.push(name);
  }
  if (clamped.length > 0)
    note(`Lenses go from ${LENS.min} to ${LENS.max} mm, so these cameras stop there: ${clamped.join(', ')}`);
  if (sunk.length > 0)
    note(`These cameras go below the deck, which may hide the stage from them: ${sunk.join(', ')}`);
  return designs;
}
