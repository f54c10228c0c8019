import type { Vec3 } from '@sequoia/sdk';
import { directionIn, type Frame, pointIn, turned } from '../motion/frame';
import type { Pose } from '../motion/pose';
import { BODY, type Limb, type Side, solveArm, solveLeg, solveTorso } from '../motion/skeleton';
import { add, clamp, cross, dot, scale, unit } from '../motion/vector';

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

/** Distances down from the wrist. */
export const HAND = { thumb: 0.025, knuckle: 0.075, joint: 0.11 } as const;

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
  return { at: lower.at, x: lower.x, y, z: scale(cross(lower.x, y), Math.min(1.25, 1 / dot(y, lower.y))) };
}

/** Hangs from `at`, part-way from its parent's tilt to plumb, and trails by `drag`. */
function hanging(parent: Frame, at: Vec3, drag: Vec3): Frame {
  const y = unit(add(add(parent.y, [0, 1.5, 0]), drag));
  const z = unit(cross(parent.x, y));
  return { at, x: cross(y, z), y, z };
}

/** Every bone's frame. Hair and skirts trail by how far the body has come since the `earlier` pose. */
export function poseBones(pose: Pose, earlier: Pose, put: (name: BoneName, frame: Frame) => void): void {
  const torso = solveTorso(pose);
  const before = solveTorso(earlier);
  const { hips, chest, head } = torso;
  put('hips', hips);
  put('chest', chest);
  put('head', head);

  const whirl = clamp(Math.abs(Math.sin((pose.turn - earlier.turn) / 2)) * 1.4, 0, 1);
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

    const leg = solveLeg(pose, torso, side);
    put(paired('thigh', side), leg[0]);
    put(paired('knee', side), mitre(leg));
    put(paired('shin', side), leg[1]);
    put(paired('foot', side), leg[2]);

    const arm = solveArm(pose, torso, side);
    const hand = arm[2];
    put(paired('arm', side), arm[0]);
    put(paired('elbow', side), mitre(arm));
    put(paired('forearm', side), arm[1]);
    put(paired('hand', side), hand);

    const { curl } = side > 0 ? pose.leftArm : pose.rightArm;
    put(
      paired('thumb', side),
      turned(hand, pointIn(hand, 0, -HAND.thumb, 0), curl[2] * 0.35, -side * curl[2] * 0.9, 0),
    );
    FINGERS.forEach((finger, i) => {
      const bend = curl[i] ?? 0;
      const spread = (i - 0.7) * (1 - bend) * (0.1 + curl[2] * 0.25);
      const base = turned(hand, pointIn(hand, 0, -HAND.knuckle, 0), spread, 0, -side * bend * 1.45);
      put(paired(finger, side), base);
      put(
        paired(`${finger}Tip`, side),
        turned(base, pointIn(base, 0, HAND.knuckle - HAND.joint, 0), 0, 0, -side * bend * 1.7),
      );
    });
  }
}
