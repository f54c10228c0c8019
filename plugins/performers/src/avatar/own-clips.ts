import { Mesh, type Object3D, Quaternion, Vector3 } from 'three';
import type { ClipLayer } from '../animation/model';
import { sampleChannel } from '../animation/sample-channel';
import type { Channel, ModelFile } from '../files/model-file';
import type { Performer, PerformerState } from '../model';

export type OwnLayer = Pick<ClipLayer, 'clip' | 'seconds' | 'weight'>;

/** Each track's layers of the clips of the performer's own model. */
export function ownLayersOf({ file }: Performer, { motion }: Readonly<PerformerState>): OwnLayer[][] {
  return motion.map((layers) =>
    layers.filter((layer): layer is ClipLayer => layer.kind === 'clip' && layer.file === file),
  );
}

type Nodes = readonly (Object3D | undefined)[];

const value: number[] = [];
const vector = new Vector3();
const turn = new Quaternion();

/** A node of several primitives is a group, whose meshes are no nodes themselves. */
function morphsOf(node: Object3D, nodes: Nodes): number[][] {
  const meshes = node instanceof Mesh ? [node] : node.children.filter((child) => !nodes.includes(child));
  return meshes.flatMap((mesh) =>
    mesh instanceof Mesh && mesh.morphTargetInfluences ? [mesh.morphTargetInfluences] : [],
  );
}

function blend(node: Object3D, nodes: Nodes, { property }: Channel, amount: number): void {
  if (property === 'rotation') node.quaternion.slerp(turn.fromArray(value).normalize(), amount);
  else if (property !== 'morphs') node[property].lerp(vector.fromArray(value), amount);
  else
    for (const weights of morphsOf(node, nodes))
      for (const [i, was] of weights.entries()) weights[i] = was + ((value[i] ?? was) - was) * amount;
}

/** How much of a channel's weight the layers that are still to come have. */
const later = new Map<string, number>();
const keyOf = ({ node, property }: Channel): string => `${node} ${property}`;

/** Mixes one track's layers of a model's own clips over its nodes, and leaves those that are `held` in their places. */
export function playOwnClips(
  file: ModelFile,
  nodes: Nodes,
  layers: readonly OwnLayer[],
  held?: ReadonlySet<Object3D>,
): void {
  later.clear();
  const count = (channel: Channel, weight: number): number => {
    const key = keyOf(channel);
    later.set(key, (later.get(key) ?? 0) + weight);
    return later.get(key) ?? 0;
  };
  for (const { clip, weight } of layers)
    for (const channel of file.clips[clip]?.channels ?? []) count(channel, weight);
  for (const { clip, seconds, weight } of layers) {
    for (const channel of file.clips[clip]?.channels ?? []) {
      const remaining = 1 - count(channel, -weight);
      const node = nodes[channel.node];
      if (!node || weight <= 0 || (channel.property !== 'morphs' && held?.has(node))) continue;
      value.length = 0;
      sampleChannel(channel, seconds, value);
      blend(node, nodes, channel, weight / Math.max(weight, remaining));
    }
  }
}

/** The expressions and blend shapes that those layers key by name, as an FBX's do. */
export function clipFaces(
  file: ModelFile,
  tracks: readonly (readonly OwnLayer[])[],
  into: Map<string, number>,
): Map<string, number> {
  into.clear();
  for (const layers of tracks) {
    const mixed = new Map<string, { sum: number; weight: number }>();
    for (const { clip, seconds, weight } of layers) {
      for (const keys of file.clips[clip]?.face ?? []) {
        const { sum, weight: had } = mixed.get(keys.name) ?? { sum: 0, weight: 0 };
        const [now = 0] = sampleChannel(keys, seconds, value);
        mixed.set(keys.name, { sum: sum + now * weight, weight: had + weight });
      }
    }
    for (const [name, { sum, weight }] of mixed) into.set(name, sum + (into.get(name) ?? 0) * (1 - weight));
  }
  return into;
}
