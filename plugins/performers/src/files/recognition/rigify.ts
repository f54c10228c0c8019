import type { Rotation } from '@sequoia/sdk';
import { Quaternion, Vector3 } from 'three';
import { sampleChannel } from '../../animation/sample-channel';
import { of } from '../../humanoid/human-pose';
import { MAX_NUMBERS } from '../limits';
import type { Channel, FileClip, FileNode, ModelFile } from '../model-file';
import { NodeTree } from '../node-tree';

/** What each of Rigify's loose chains belongs under. `$1` is its side. */
const HOMES: [RegExp, string][] = [
  [/^DEF-(?:thigh|pelvis)\.[LR]$/, 'DEF-spine'],
  [/^DEF-(?:(?:shoulder|breast)\.[LR]|spine\.004)$/, 'DEF-spine.003'],
  [/^DEF-upper_arm\.([LR])$/, 'DEF-shoulder.$1'],
  [/^DEF-(?:palm|thumb|f_[a-z]+)\.0\d\.([LR])$/, 'DEF-hand.$1'],
];

/** Whether these bones alone move the skin of a rig that Blender's Rigify generated. */
export const deforms = ({ name }: FileNode): boolean => name.startsWith('DEF-');

export const isRigify = (nodes: readonly FileNode[]): boolean =>
  nodes.some(({ name }) => name === 'DEF-spine');

/** Each loose bone's new parent. */
function homesOf(tree: NodeTree): Map<number, number> {
  const { nodes } = tree;
  const named = (wanted: string): number => nodes.findIndex(({ name }) => name === wanted);
  const [chest, neck, head] = [named('DEF-spine.003'), named('DEF-spine.004'), named('DEF-spine.006')];
  const isLoose = (node: number): boolean =>
    !tree.path(tree.parent(node)).some((above) => deforms(of(nodes, above)));
  const inFace = (node: number): boolean =>
    neck >= 0 &&
    tree
      .place(node)
      .sub(tree.place(neck))
      .dot(tree.place(neck).sub(tree.place(chest))) > 0;
  const homes = new Map<number, number>();
  for (const [node, { name }] of nodes.entries()) {
    if (!deforms(of(nodes, node)) || !isLoose(node)) continue;
    const rule = HOMES.find(([pattern]) => pattern.test(name));
    const home = rule ? named(name.replace(...rule)) : inFace(node) ? head : -1;
    let above = home;
    while (above >= 0 && above !== node) above = homes.get(above) ?? tree.parent(above);
    if (home >= 0 && above < 0) homes.set(node, home);
  }
  return homes;
}

function placeUnder(
  tree: NodeTree,
  node: number,
  home: number,
): Pick<FileNode, 'position' | 'rotation' | 'scale'> {
  const [position, rotation, scale] = [new Vector3(), new Quaternion(), new Vector3()];
  tree.matrix(home).invert().multiply(tree.matrix(node)).decompose(position, rotation, scale);
  return {
    position: position.toArray(),
    rotation: rotation.normalize().toArray() as Rotation,
    scale: scale.toArray(),
  };
}

/** The same motion, with the keys of the moved bones from their new parents. `times` are those of its fullest channel. */
function rekeyed(
  clip: FileClip,
  times: Float32Array,
  nodes: readonly FileNode[],
  homes: Map<number, number>,
): FileClip {
  const tree = new NodeTree(nodes);
  const made = [...homes].map(([node, home]) => {
    const channel = (
      property: 'position' | 'rotation' | 'scale',
      width: number,
    ): Channel & { property: typeof property } => ({
      node,
      property,
      interpolation: 'linear',
      times,
      values: new Float32Array(times.length * width),
    });
    return { node, home, channels: [channel('position', 3), channel('rotation', 4), channel('scale', 3)] };
  });
  const parts = { position: tree.positions, rotation: tree.rotations, scale: tree.scales, morphs: [] };
  const value = [0, 0, 0, 0];
  for (const [key, time] of times.entries()) {
    for (const channel of clip.channels)
      parts[channel.property][channel.node]?.fromArray(sampleChannel(channel, time, value));
    for (const { node, home, channels } of made) {
      const place = placeUnder(tree, node, home);
      for (const { property, values } of channels) values.set(place[property], key * place[property].length);
    }
  }
  const kept = clip.channels.filter(({ node }) => !homes.has(node));
  return { ...clip, channels: [...kept, ...made.flatMap(({ channels }) => channels)] };
}

/**
 * Rigify holds its limbs and face to the body by constraints, which no export keeps, so they arrive as loose chains.
 * This hangs each where it belongs, and nothing moves.
 */
export function joinRigify(file: ModelFile): ModelFile {
  if (!isRigify(file.nodes)) return file;
  const tree = new NodeTree(file.nodes);
  const homes = homesOf(tree);
  if (homes.size === 0) return file;
  let room = MAX_NUMBERS;
  return {
    ...file,
    nodes: file.nodes.map((was, node) => {
      const home = homes.get(node);
      return home === undefined ? was : { ...was, parent: home, ...placeUnder(tree, node, home) };
    }),
    clips: file.clips.map((clip) => {
      const [fullest] = clip.channels.toSorted((a, b) => b.times.length - a.times.length);
      room -= (fullest?.times.length ?? 0) * homes.size * 10;
      if (room < 0) throw new Error('it has more keys than can be held');
      return fullest ? rekeyed(clip, fullest.times, file.nodes, homes) : clip;
    }),
  };
}
