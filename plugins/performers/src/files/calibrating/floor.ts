import type { HumanBone } from '../../humanoid/bones';
import type { FileClip } from '../model-file';
import type { Rig } from './rig';

/** How many instants of a file's clips are looked at. */
const LOOKS = 120;

/** Poses the rig at instants spread over the clips that move it, and gathers what `look` sees. */
export function survey<Seen>(rig: Rig, clips: readonly FileClip[], look: () => Seen): Seen[] {
  const feet = new Set([...rig.tree.path(rig.node('leftFoot')), ...rig.tree.path(rig.node('rightFoot'))]);
  const moving = clips
    .filter(({ channels }) => channels.some(({ node }) => feet.has(node)))
    .slice(0, LOOKS / 10);
  const each = Math.floor(LOOKS / moving.length);
  return moving.flatMap((clip) =>
    Array.from({ length: each }, (_, i) => {
      rig.strike(clip, (clip.seconds * (i + 0.5)) / each);
      return look();
    }),
  );
}

/** The value that a share of the others lie below. */
export const quantile = (values: readonly number[], share: number): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** The level that a motion's feet come down on. `heights` are those of the feet's joints above the soles. */
export function floorOf(
  rig: Rig,
  clips: readonly FileClip[],
  heights: ReadonlyMap<HumanBone, number>,
): number | undefined {
  const lowest = survey(rig, clips, () =>
    Math.min(...[...heights].map(([bone, height]) => rig.at(bone).y - height)),
  );
  return quantile(lowest, 0.25);
}
