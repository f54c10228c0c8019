import { type CaptureFrame, OLD_PRESETS } from '@sequoia/plugin-performers';
import { splitOscPacket } from '@sequoia/sdk/device';
import { fromBuffer, type OscMessageOutput } from 'osc-min';

type Transform = NonNullable<CaptureFrame['root']>;
export type Bone = keyof NonNullable<CaptureFrame['bones']>;

/** What a VMC message says, in our own axes and names. */
export type Said =
  | ({ kind: 'root' } & Transform)
  | ({ kind: 'bone'; bone: Bone } & Transform)
  | ({ kind: 'camera'; fov: number } & Transform)
  | { kind: 'shape'; name: string; weight: number }
  | { kind: 'apply' }
  | { kind: 'status'; tracking: boolean };

const FARTHEST = 1000;

/** Unity's `HumanBodyBones`, in lower case. Its thumb's joints are each named one further out than VRM 1.0's. */
function unityBones(): Map<string, Bone> {
  const bones = new Map<string, Bone>();
  const add = (bone: Bone, unity: string = bone): unknown => bones.set(unity.toLowerCase(), bone);
  for (const bone of ['hips', 'spine', 'chest', 'upperChest', 'neck', 'head', 'jaw'] as const) add(bone);
  for (const side of ['left', 'right'] as const) {
    for (const part of [
      'Eye',
      'UpperLeg',
      'LowerLeg',
      'Foot',
      'Toes',
      'Shoulder',
      'UpperArm',
      'LowerArm',
      'Hand',
    ] as const)
      add(`${side}${part}`);
    for (const finger of ['Index', 'Middle', 'Ring', 'Little'] as const)
      for (const joint of ['Proximal', 'Intermediate', 'Distal'] as const) add(`${side}${finger}${joint}`);
    add(`${side}ThumbMetacarpal`, `${side}ThumbProximal`);
    add(`${side}ThumbProximal`, `${side}ThumbIntermediate`);
    add(`${side}ThumbDistal`);
  }
  return bones;
}

const BONES = unityBones();

/** Senders use VRM 0.x's names for the presets, in either case. */
const PRESETS = new Map([...OLD_PRESETS, ['surprised', 'surprised']]);

function nameIn({ address, args: [first] }: OscMessageOutput): string {
  if (first?.type !== 'string') throw new Error(`${address} doesn't begin with a name`);
  return first.value;
}

function numberIn({ address, args }: OscMessageOutput, place: number): number {
  const value = args[place]?.value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new Error(`${address} has no number as its argument ${place + 1}`);
}

/** Unity's axes are left-handed: an avatar faces +Z as ours do, but has its left on −X. */
function transformIn(message: OscMessageOutput): Transform {
  const at = (place: number): number => numberIn(message, place);
  const position: Transform['position'] = [-at(1), at(2), at(3)];
  const length = Math.hypot(at(4), at(5), at(6), at(7));
  if (length < 1e-3) throw new Error(`${message.address} has a rotation of length 0`);
  if (Math.hypot(...position) > FARTHEST) throw new Error(`${message.address} is over ${FARTHEST} m away`);
  return { position, rotation: [at(4) / length, -at(5) / length, -at(6) / length, at(7) / length] };
}

function cameraIn(message: OscMessageOutput): Said {
  const { position, rotation } = transformIn(message);
  const fov = numberIn(message, 8);
  if (fov < 0.1 || fov > 179) throw new Error(`${message.address} has a field of view of ${fov}°`);
  // Unity's cameras look along +Z and ours along −Z, which is half a turn about their own Y.
  const [x, y, z, w] = rotation;
  return { kind: 'camera', position, rotation: [-z, w, x, -y], fov };
}

/** The protocol has a receiver ignore unknown addresses and extra arguments. */
function read(message: OscMessageOutput): Said | undefined {
  switch (message.address) {
    case '/VMC/Ext/Root/Pos':
      return { kind: 'root', ...transformIn(message) };
    case '/VMC/Ext/Bone/Pos': {
      const bone = BONES.get(nameIn(message).toLowerCase());
      return bone && { kind: 'bone', bone, ...transformIn(message) };
    }
    case '/VMC/Ext/Cam':
      return cameraIn(message);
    case '/VMC/Ext/Blend/Val': {
      const name = nameIn(message);
      const weight = Math.min(1, Math.max(0, numberIn(message, 1)));
      return { kind: 'shape', name: PRESETS.get(name.toLowerCase()) ?? name, weight };
    }
    case '/VMC/Ext/Blend/Apply':
      return { kind: 'apply' };
    case '/VMC/Ext/OK':
      return { kind: 'status', tracking: numberIn(message, 0) !== 0 && message.args[3]?.value !== 0 };
    default:
      return undefined;
  }
}

/** All that a packet says. If any of it is malformed it throws, with the cause. */
export function readPacket(packet: Buffer): Said[] {
  return splitOscPacket(packet).flatMap((bytes) => read(fromBuffer(bytes) as OscMessageOutput) ?? []);
}
