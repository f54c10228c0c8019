import { Quaternion, Vector3 } from 'three';
import type { Calibration } from '../files/calibration';
import type { Channel, FileClip, FileNode, ModelFile } from '../files/model-file';
import { FIRST_FINGER } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { fingerOf } from './fingers';

/** A node that a human bone is, or hangs from. */
export interface Link {
  readonly node: FileNode;
  readonly parent: Link | undefined;
  readonly channels: Partial<Record<Channel['property'], Channel>>;
  /** In the performer's space, at the instant last sampled. */
  readonly rotation: Quaternion;
}

/** What sampling one clip needs, worked out once. */
export interface ClipRig {
  /** Parents first. */
  readonly links: readonly Link[];
  /** For each human bone that the clip poses: its node, and what undoes that node's rotation in the T-pose. */
  readonly bones: readonly ({ link: Link; unturn: Quaternion } | undefined)[];
  /** From the file's axes to the performer's. */
  readonly turn: Quaternion;
}

export function createClipRig(file: ModelFile, calibration: Calibration, clip: FileClip): ClipRig {
  const channels = new Map<number, Link['channels']>();
  for (const channel of clip.channels)
    if (channel.times.length > 0)
      channels.set(channel.node, { ...channels.get(channel.node), [channel.property]: channel });

  const links = new Map<number, Link>();
  const linkTo = (index: number): Link => {
    const line: number[] = [];
    for (let i = index; i >= 0 && !links.has(i); i = of(file.nodes, i).parent) line.push(i);
    for (const i of line.reverse()) {
      const node = of(file.nodes, i);
      const parent = links.get(node.parent);
      links.set(i, { node, parent, channels: channels.get(i) ?? {}, rotation: new Quaternion() });
    }
    return links.get(index) as Link;
  };

  // A single joint stands for the whole hand in captured files, and is mostly noise.
  const moves = (finger: number[]): boolean => {
    const nodes = finger.map((bone) => of(calibration.nodes, bone)).filter((node) => node >= 0);
    return nodes.length > 1 && nodes.some((node) => channels.get(node)?.rotation);
  };
  const bones = calibration.nodes.map((node, bone) =>
    node < 0 || (bone >= FIRST_FINGER && !moves(fingerOf(bone)))
      ? undefined
      : { link: linkTo(node), unturn: of(calibration.tRotations, bone).clone().invert() },
  );

  const turn = new Quaternion();
  calibration.toBody.decompose(new Vector3(), turn, new Vector3());
  return { links: [...links.values()], bones, turn };
}
