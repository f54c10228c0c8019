import { Euler, Quaternion, Vector3 } from 'three';

type Triple = [number, number, number];

/** A bone's name, its parent's, and where its joint is, in metres. */
export type Joint = [name: string, parent: string | null, at: Triple];

/** Degrees about X, Y and Z (turned in the order Z, X, Y, as in a BVH) by joint name, and how far the hips have moved. */
type Frame = { turns?: Record<string, Triple>; move?: Triple };

export interface Motion {
  name?: string;
  seconds: number;
  /** 30 unless given. */
  fps?: number;
  at(seconds: number): Frame;
}

/** A T-pose of 1.7 m with Mixamo's names, facing +Z. */
export const JOINTS: Joint[] = [
  ['Hips', null, [0, 0.95, 0]],
  ['Spine', 'Hips', [0, 1.05, 0]],
  ['Spine1', 'Spine', [0, 1.17, 0]],
  ['Spine2', 'Spine1', [0, 1.3, 0]],
  ['Neck', 'Spine2', [0, 1.44, 0]],
  ['Head', 'Neck', [0, 1.52, 0]],
  ...(['Left', 'Right'] as const).flatMap((side): Joint[] => {
    const x = side === 'Left' ? 1 : -1;
    return [
      [`${side}Shoulder`, 'Spine2', [x * 0.04, 1.4, 0]],
      [`${side}Arm`, `${side}Shoulder`, [x * 0.17, 1.4, 0]],
      [`${side}ForeArm`, `${side}Arm`, [x * 0.45, 1.4, 0]],
      [`${side}Hand`, `${side}ForeArm`, [x * 0.7, 1.4, 0]],
      [`${side}UpLeg`, 'Hips', [x * 0.09, 0.9, 0]],
      [`${side}Leg`, `${side}UpLeg`, [x * 0.09, 0.5, 0]],
      [`${side}Foot`, `${side}Leg`, [x * 0.09, 0.08, 0]],
      [`${side}ToeBase`, `${side}Foot`, [x * 0.09, 0.02, 0.13]],
    ];
  }),
];

const offsetOf = (joints: Joint[], [, parent, at]: Joint): Vector3 =>
  new Vector3(...at).sub(new Vector3(...(joints.find(([name]) => name === parent)?.[2] ?? [0, 0, 0])));

const timesOf = ({ seconds, fps = 30 }: Motion): number[] =>
  Array.from({ length: Math.round(seconds * fps) + 1 }, (_, frame) => frame / fps);

/** In centimetres. */
export function humanoidBvh(motion: Motion, joints = JOINTS): Uint8Array {
  const order: Joint[] = [];
  const write = (joint: Joint): string[] => {
    const [name, parent] = joint;
    order.push(joint);
    const children = joints.filter((child) => child[1] === name).flatMap(write);
    return [
      `${parent ? 'JOINT' : 'ROOT'} ${name}`,
      '{',
      `OFFSET ${offsetOf(joints, joint)
        .multiplyScalar(100)
        .toArray()
        .map((part) => part.toFixed(4))
        .join(' ')}`,
      `CHANNELS ${parent ? '3' : '6 Xposition Yposition Zposition'} Zrotation Xrotation Yrotation`,
      ...(children.length > 0 ? children : ['End Site', '{', 'OFFSET 0 0 0', '}']),
      '}',
    ];
  };
  const hierarchy = write(joints[0]);
  const frames = timesOf(motion).map((time) => {
    const { turns = {}, move = [0, 0, 0] } = motion.at(time);
    const angles = order.flatMap(([name]) => [2, 0, 1].map((axis) => turns[name]?.[axis] ?? 0));
    return [...move.map((part, axis) => (part + joints[0][2][axis]) * 100), ...angles]
      .map((n) => n.toFixed(4))
      .join(' ');
  });
  const heading = ['MOTION', `Frames: ${frames.length}`, `Frame Time: ${1 / (motion.fps ?? 30)}`];
  return new TextEncoder().encode(['HIERARCHY', ...hierarchy, ...heading, ...frames, ''].join('\n'));
}

export function packGlb(json: object, binary: Uint8Array): Uint8Array {
  const text = new TextEncoder().encode(JSON.stringify(json));
  const [first, second] = [text, binary].map(({ length }) => Math.ceil(length / 4) * 4);
  const bytes = new Uint8Array(28 + first + second).fill(32, 20, 20 + first);
  bytes.set(new Uint8Array(Uint32Array.of(0x46546c67, 2, bytes.length, first, 0x4e4f534a).buffer));
  bytes.set(text, 20);
  bytes.set(new Uint8Array(Uint32Array.of(second, 0x004e4942).buffer), 20 + first);
  bytes.set(binary, 28 + first);
  return bytes;
}

export interface GlbOptions {
  joints?: Joint[];
  clips?: Motion[];
  /** The names of blend shapes to give it. */
  shapes?: string[];
  /** Changes the JSON before it is packed. The joints are its first nodes, in their order. */
  // biome-ignore lint/suspicious/noExplicitAny: tests break it in every way
  edit?(json: any): void;
}

/** A skinned figure of one pyramid for each bone, from the floor up to 0.18 m above its highest joint. */
export function humanoidGlb({ joints = JOINTS, clips = [], shapes = [], edit }: GlbOptions = {}): Uint8Array {
  const bytes: number[] = [];
  const bufferViews: object[] = [];
  const accessors: object[] = [];
  const add = (type: string, rows: number[][], whole = false): number => {
    const data = new Uint8Array((whole ? Uint16Array : Float32Array).from(rows.flat()).buffer);
    const extreme = (pick: typeof Math.min): number[] =>
      rows[0].map((_, i) => pick(...rows.map((row) => row[i])));
    bufferViews.push({ buffer: 0, byteOffset: bytes.length, byteLength: data.length });
    for (const byte of data) bytes.push(byte);
    const [bufferView, componentType] = [bufferViews.length - 1, whole ? 5123 : 5126];
    return (
      accessors.push({
        bufferView,
        componentType,
        type,
        count: rows.length,
        min: extreme(Math.min),
        max: extreme(Math.max),
      }) - 1
    );
  };
  const top = Math.max(...joints.map(([, , at]) => at[1]));
  const corners = joints.flatMap(([name, , [x, y, z]], joint) => {
    const tip = joints.find(([, parent]) => parent === name)?.[2] ?? [
      x * 1.1,
      y === top ? y + 0.18 : y,
      z + 0.05,
    ];
    const base = [
      [x - 0.04, y + 0.02, z - 0.03],
      [x + 0.04, y + 0.02, z - 0.03],
      [x, y - 0.02, z + 0.04],
      tip,
    ];
    return [0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0].map((corner) => ({ at: base[corner], joint }));
  });
  const attributes = {
    POSITION: add(
      'VEC3',
      corners.map(({ at }) => at),
    ),
    JOINTS_0: add(
      'VEC4',
      corners.map(({ joint }) => [joint, 0, 0, 0]),
      true,
    ),
    WEIGHTS_0: add(
      'VEC4',
      corners.map(() => [1, 0, 0, 0]),
    ),
  };
  const targets = shapes.map(() => ({
    POSITION: add(
      'VEC3',
      corners.map(() => [0, 0, 0.01]),
    ),
  }));
  const binds = joints.map(([, , [x, y, z]]) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1]);
  const animations = clips.map((clip) => {
    const input = add(
      'SCALAR',
      timesOf(clip).map((time) => [time]),
    );
    const frames = timesOf(clip).map((time) => clip.at(time));
    const turned = (name: string, { turns }: Frame): number[] => {
      const [x, y, z] = (turns?.[name] ?? [0, 0, 0]).map((degrees) => (degrees * Math.PI) / 180);
      return new Quaternion().setFromEuler(new Euler(x, y, z, 'ZXY')).toArray();
    };
    const places = frames.map(({ move }) => joints[0][2].map((part, axis) => part + (move?.[axis] ?? 0)));
    const outputs = [
      ...joints.map(([name]) =>
        add(
          'VEC4',
          frames.map((frame) => turned(name, frame)),
        ),
      ),
      add('VEC3', places),
    ];
    return {
      name: clip.name,
      samplers: outputs.map((output) => ({ input, output })),
      channels: outputs.map((_, i) => ({
        sampler: i,
        target: i < joints.length ? { node: i, path: 'rotation' } : { node: 0, path: 'translation' },
      })),
    };
  });
  const json = {
    asset: { version: '2.0' },
    scene: 0,
    scenes: [{ nodes: [0, joints.length] }],
    nodes: [
      ...joints.map((joint) => ({
        name: joint[0],
        translation: offsetOf(joints, joint).toArray(),
        children: joints.flatMap(([, parent], i) => (parent === joint[0] ? [i] : [])),
      })),
      { name: 'Body', mesh: 0, skin: 0 },
    ],
    meshes: [
      {
        primitives: [{ attributes, ...(shapes.length > 0 && { targets }) }],
        extras: { targetNames: shapes },
      },
    ],
    skins: [{ joints: joints.map((_, i) => i), inverseBindMatrices: add('MAT4', binds) }],
    animations,
    accessors,
    bufferViews,
    buffers: [{ byteLength: bytes.length }],
  };
  edit?.(json);
  return packGlb(json, Uint8Array.from(bytes));
}
