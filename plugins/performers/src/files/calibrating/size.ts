import type { ModelFile } from '../model-file';
import type { Rig } from './rig';

/** Metres, centimetres, inches, CMU's unit, millimetres, MMD's unit and decimetres. */
const UNITS = [1, 0.01, 0.0254, 0.0254 / 0.45, 0.001, 0.08, 0.1];

/** The length of a file's unit in metres: what it says if that is believable, or else the first that makes a person. */
export function unitOf({ kind, metres }: ModelFile, height: number): number {
  const makes = (unit: number, least: number, most: number): boolean =>
    height * unit >= least && height * unit <= most;
  if (metres && (kind === 'vrm' || makes(metres, 0.3, 4))) return metres;
  return UNITS.find((unit) => makes(unit, 1.1, 2.3)) ?? 1.7 / height;
}

/** How far the ankles are above the soles. Each of `floors` is a level that they may rest on, the likeliest first. */
export function ankleHeight(rig: Rig, floors: readonly number[]): number {
  const leg = rig.legLength();
  const ankle = Math.min(rig.at('leftFoot').y, rig.at('rightFoot').y);
  const toes = rig.tip('leftFoot', 'leftToes');
  const drop = toes === undefined ? 0 : Math.max(0, -rig.between('leftFoot', toes).y);
  const floor = floors.find(
    (level) => ankle - level >= 0.5 * drop - 1e-3 * leg && ankle - level < drop + 0.4 * leg,
  );
  return floor === undefined ? Math.max(0.08 * leg, drop + 0.02 * leg) : ankle - floor;
}

/** How far the top of the head is above its joint. `top` is the level of the highest surface. */
export function crownHeight(rig: Rig, top: number | undefined): number {
  const head = rig.at('head').y;
  const stature = head - rig.at('leftFoot').y;
  // A cartoon's head may be larger than all the rest of it.
  if (top !== undefined && top - head > 0.03 * stature && top - head < 2 * stature) return top - head;
  const highest = Math.max(head, ...rig.tree.under(rig.node('head')).map((node) => rig.at(node).y));
  return Math.max(highest - head, 0.12 * stature);
}
