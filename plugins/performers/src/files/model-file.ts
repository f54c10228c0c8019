import { defineReading, type Reading, type Rotation, type Vec3 } from '@sequoia/sdk';
import type { HumanBone } from '../humanoid/bones';
import type { FileSprings } from '../springs/read-springs';

/** A node at rest, from its parent, in the file's own units and axes. */
export interface FileNode {
  /** No two of a file share one. */
  name: string;
  /** −1 at the top. A parent may come after its child, and in a Rigify rig may not be the file's own. */
  parent: number;
  position: Vec3;
  rotation: Rotation;
  scale: Vec3;
  /** Whether a skin or a motion uses it as a bone. */
  joint: boolean;
}

export interface Channel {
  node: number;
  property: 'position' | 'rotation' | 'scale' | 'morphs';
  /** `cubic` is glTF's: each key is an in-tangent, a value and an out-tangent. */
  interpolation: 'step' | 'linear' | 'cubic';
  /** Seconds, ascending. */
  times: Float32Array;
  values: Float32Array;
}

export interface FileClip {
  /** No two of a file share one, and none is empty. */
  name: string;
  /** The time of its last key. */
  seconds: number;
  channels: Channel[];
  /** Linear keys of expressions and blend shapes, by the names of `HumanPose.face`. */
  face: { name: string; times: Float32Array; values: Float32Array }[];
}

/** All that evaluation needs of a model or a motion: no meshes and no pictures. */
export interface ModelFile {
  kind: 'vrm' | 'vrma' | 'gltf' | 'fbx' | 'bvh';
  /** In glTF's order; for FBX, in the order that three's loaded group is traversed, the group itself first. */
  nodes: FileNode[];
  /** The length of its unit, if it says. Exporters often get this wrong. */
  metres?: number;
  /** As the file declares them, or else as they were recognised. */
  humanBones: Partial<Record<HumanBone, number>>;
  /** Of its surfaces at rest, in the file's own space. A motion has none. */
  bounds: { min: Vec3; max: Vec3 } | undefined;
  /** Its VRM expressions and blend shapes, by the names of `HumanPose.face`. */
  faces: string[];
  clips: FileClip[];
  /** A VRM's own. */
  springs?: FileSprings;
  /** Why nothing was read of a piece of scenery. That is no fault of the file as a prop, so only performers say it. */
  unfit?: string;
  /** What else `sequoia inspect` says of it. */
  facts?: Record<string, string | number | string[]>;
}

export const modelFile: Reading<ModelFile> = defineReading('performers.model');
