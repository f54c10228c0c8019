import type { FileClip } from '../model-file';
import { NodeTree } from '../node-tree';
import { Rig } from './rig';

/** How many instants of a file's clips are looked at. */
const LOOKS = 120;

/** Poses a copy of the rig at instants spread over the clips that move its feet, and gathers what `look` sees. */
export function survey<Seen>(rig: Rig, clips: readonly FileClip[], look: (posed: Rig) => Seen): Seen[] {
  const feet = new Set([...rig.tree.path(rig.node('leftFoot')), ...rig.tree.path(rig.node('rightFoot'))]);
  const moving = clips
    .filter(({ channels }) => channels.some(({ node }) => feet.has(node)))
    .slice(0, LOOKS / 10);
  const each = Math.floor(LOOKS / moving.length);
  return moving.flatMap((clip) => {
    const posed = new Rig(new NodeTree(rig.tree.nodes), rig.nodes);
    posed.axes.copy(rig.axes);
    return Array.from({ length: each }, (_, i) => {
      posed.strike(clip, (clip.seconds * (i + 0.5)) / each);
      return look(posed);
    });
  });
}
