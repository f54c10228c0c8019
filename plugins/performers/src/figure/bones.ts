import type { Vec3 } from '@sequoia/sdk';
import { Matrix4, Quaternion } from 'three';
import type { Joints } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { of } from '../humanoid/human-pose';
import { directionIn, type Frame, pointIn } from '../motion/frame';
import { BODY, type Limb, type Side } from '../motion/skeleton';
import { add, clamp, cross, dot, scale, unit } from '../motion/vector';
import { HAND, RAISE, sideName } from './figure-body';

export const FINGERS = ['index', 'middle', 'ring'] as const;
type Finger = (typeof FINGERS)[number];
type Paired =
  | 'arm'
  | 'elbow'
  | 'forearm'
  | 'hand'
  | 'thigh'
  | 'knee'
  | 'shin'
  | 'foot'
  | 'tail'
  | 'thumb'
  | Finger
  | `${Finger}Tip`;
export type BoneName = 'hips' | 'chest' | 'head' | 'hair' | 'skirt' | `${Paired}${'L' | 'R'}`;

export const paired = (name: Paired, side: Side): BoneName => `${name}${side > 0 ? 'L' : 'R'}`;

export const SIDES: readonly Side[] = [1, -1];

/** Where hair that swings is tied, from the top of the neck. */
const TIES = { hair: [0, 0.15, -0.08], tail: [0.12, 0.2, -0.04] } as const;

function restPositions(): Map<BoneName, Vec3> {
  const rest = new Map<BoneName, Vec3>([
    ['hips', [0, BODY.hips, 0]],
    ['skirt', [0, BODY.hips, 0]],
    ['chest', [0, BODY.waist, 0]],
    ['head', [0, BODY.neck, 0]],
    ['hair', add([0, BODY.neck, 0], TIES.hair)],
  ]);
  for (const side of SIDES) {
    const put = (x: number, y: number, ...names: Paired[]): void => {
      for (const name of names) rest.set(paired(name, side), [side * x, y, 0]);
    };
    put(BODY.shoulderOut, BODY.shoulder, 'arm');
    put(BODY.shoulderOut, BODY.elbow, 'elbow', 'forearm');
    put(BODY.shoulderOut, BODY.wrist, 'hand');
    put(BODY.shoulderOut, BODY.wrist - HAND.thumb, 'thumb');
    put(BODY.shoulderOut, BODY.wrist - HAND.knuckle, ...FINGERS);
    put(BODY.shoulderOut, BODY.wrist - HAND.joint, 'indexTip', 'middleTip', 'ringTip');
    put(BODY.legOut, BODY.leg, 'thigh');
    put(BODY.legOut, BODY.knee, 'knee', 'shin');
    put(BODY.legOut, BODY.ankle, 'foot');
    rest.set(paired('tail', side), [side * TIES.tail[0], BODY.neck + TIES.tail[1], TIES.tail[2]]);
  }
  return rest;
}

/** Every bone, in the skeleton's order, and where it is in the mesh. At rest none is turned. */
export const REST: ReadonlyMap<BoneName, Vec3> = restPositions();

/** Half-way round a joint and stretched across it, so that a bent limb keeps its thickness. */
function mitre([upper, lower]: Limb): Frame {
  const y = unit(add(upper.y, lower.y));
  // Captured limbs twist as well as bend, so the hinge may not be square to `y`.
  const hinge = add(upper.x, lower.x);
  const x = unit(add(hinge, y, -dot(hinge, y)));
  return { at: lower.at, x, y, z: scale(cross(x, y), Math.min(1.25, 1 / dot(y, lower.y))) };
}

/** Hangs from `at`, part-way from its parent's tilt to plumb, and trails by `drag`. */
function hanging(parent: Frame, at: Vec3, drag: Vec3): Frame {
  const y = unit(add(add(parent.y, [0, 1.5, 0]), drag));
  const z = unit(cross(parent.x, y));
  return { at, x: cross(y, z), y, z };
}

const NONE = new Quaternion();
const turn = new Quaternion();
const matrix = new Matrix4();
const FINGER_NAMES = { index: 'Index', middle: 'Middle', ring: 'Ring' } as const;

/** A bone's frame on the figure at its standard height. `raise` is how the T-pose differs from the sculpture's. */
function frameOf({ positions, rotations }: Joints, size: number, bone: HumanBone, raise = NONE): Frame {
  const e = matrix.makeRotationFromQuaternion(
    turn.multiplyQuaternions(of(rotations, BONE[bone]), raise),
  ).elements;
  const { x, y, z } = of(positions, BONE[bone]);
  return {
    at: [x / size, y / size, z / size],
    x: [e[0], e[1], e[2]],
    y: [e[4], e[5], e[6]],
    z: [e[8], e[9], e[10]],
  };
}

/** Every bone's frame, for a figure of `size` times the standard. Hair and skirts trail towards the `earlier` joints. */
export function poseBones(
  joints: Joints,
  earlier: Joints,
  size: number,
  put: (name: BoneName, frame: Frame) => void,
): void {
  const frame = (bone: HumanBone, raise?: Quaternion): Frame => frameOf(joints, size, bone, raise);
  const [hips, chest, head] = [frame('hips'), frame('upperChest'), frame('head')];
  const before = { hips: frameOf(earlier, size, 'hips'), head: frameOf(earlier, size, 'head') };
  put('hips', hips);
  put('chest', chest);
  put('head', head);

  // A sway of the pelvis is no spin, and flares no skirt.
  const spin = Math.sqrt(Math.max(0, 1 - dot(hips.z, before.hips.z)) / 2);
  const whirl = clamp(spin * 1.6 - 0.2, 0, 1);
  const lift = clamp((before.hips.at[1] - hips.at[1]) * 4, -0.1, 0.5) + whirl;
  const travel = add(head.at, before.head.at, -1);
  const drag: Vec3 = [clamp(travel[0] * 5, -0.7, 0.7), 0, clamp(travel[2] * 3, -0.3, 0.3)];
  put('hair', hanging(head, pointIn(head, ...TIES.hair), add(scale(drag, 0.7), chest.z, 0.1 + lift * 0.9)));
  const skirt = hanging(hips, hips.at, scale(add(hips.at, before.hips.at, -1), 3));
  const flare = 1 + lift * 0.25;
  put('skirt', {
    at: skirt.at,
    x: scale(skirt.x, flare),
    y: scale(skirt.y, 1 / flare),
    z: scale(skirt.z, flare),
  });

  for (const side of SIDES) {
    const tie = pointIn(head, side * TIES.tail[0], TIES.tail[1], TIES.tail[2]);
    put(paired('tail', side), hanging(head, tie, add(drag, directionIn(head, -side * lift * 1.3, 0, 0))));

    const name = sideName(side);
    const leg: Limb = [frame(`${name}UpperLeg`), frame(`${name}LowerLeg`), frame(`${name}Foot`)];
    put(paired('thigh', side), leg[0]);
    put(paired('knee', side), mitre(leg));
    put(paired('shin', side), leg[1]);
    put(paired('foot', side), leg[2]);

    const onArm = (bone: HumanBone): Frame => frame(bone, RAISE[side]);
    const arm: Limb = [onArm(`${name}UpperArm`), onArm(`${name}LowerArm`), onArm(`${name}Hand`)];
    put(paired('arm', side), arm[0]);
    put(paired('elbow', side), mitre(arm));
    put(paired('forearm', side), arm[1]);
    put(paired('hand', side), arm[2]);
    put(paired('thumb', side), onArm(`${name}ThumbProximal`));
    for (const finger of FINGERS) {
      put(paired(finger, side), onArm(`${name}${FINGER_NAMES[finger]}Proximal`));
      put(paired(`${finger}Tip`, side), onArm(`${name}${FINGER_NAMES[finger]}Intermediate`));
    }
  }
}
