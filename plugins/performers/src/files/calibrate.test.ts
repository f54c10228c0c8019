import { Rehearsal } from '@sequoia/sdk/testing';
import { Euler, Quaternion, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { BONE, type HumanBone } from '../humanoid/bones';
import plugin from '../main';
import { bodyOf, modelOf } from '../posing/performer-body';
import { calibrate } from './calibrate';
import { humanoidBvh, humanoidGlb, JOINTS, type Joint, type Motion } from './humanoid.fixture';
import type { ModelFile } from './model-file';
import { calibrated, degreesBetween, posed, read, rounded } from './reading.fixture';

const STILL: Motion = { seconds: 0.1, at: () => ({}) };
const turn = (x: number, y: number, z: number): Quaternion =>
  new Quaternion().setFromEuler(new Euler(...[x, y, z].map((degrees) => (degrees * Math.PI) / 180)));
const restOf = (file: ModelFile): number[][] => calibrated(file).body.rest.map(rounded);
const moved = (move: (at: Vector3, name: string) => Vector3): Joint[] =>
  JOINTS.map(([name, parent, at]) => [name, parent, move(new Vector3(...at), name).toArray()]);
const plain = await read('a.glb', humanoidGlb());

describe('a model', () => {
  it('is measured from its soles to the top of its head', () => {
    const { body } = calibrated(plain);
    expect(body.height).toBeCloseTo(1.7);
    expect(rounded(body.rest[BONE.leftHand])).toEqual([0.7, 1.4, 0]);
    expect(body.has[BONE.jaw]).toBe(false);
  });

  it.each([
    ['Z up, in centimetres', turn(90, 0, 0), 100],
    ['facing back, in inches', turn(0, 180, 0), 1 / 0.0254],
    ['facing aslant, in millimetres', turn(0, 40, 0), 1000],
  ])('has the same body %s', async (_, rotation, scale) => {
    const edit = (json: { nodes: object[]; scenes: { nodes: number[] }[] }): void => {
      const top = {
        children: [0],
        rotation: rotation.toArray(),
        scale: [scale, scale, scale],
        translation: [3, 2, 1],
      };
      json.scenes[0].nodes[0] = json.nodes.push(top) - 1;
    };
    const file = await read('a.glb', humanoidGlb({ edit, clips: [STILL] }));
    expect(restOf(file)).toEqual(restOf(plain));
    expect(rounded(posed(file, 0)('leftToes'))).toEqual([0.09, 0.02, 0.13]);
  });

  it('is straightened from an A-pose with bent elbows and its palms forward', async () => {
    const fingers = ['Index', 'Pinky'].flatMap((finger, i): Joint[] => [
      [`LeftHand${finger}1`, 'LeftHand', [0.8, 1.43 - 0.06 * i, 0]],
      [`LeftHand${finger}2`, `LeftHand${finger}1`, [0.83, 1.43 - 0.06 * i, 0.02]],
    ]);
    const edit = ({ nodes }: { nodes: { name: string; rotation: number[] }[] }): void => {
      const turns = { LeftArm: turn(0, 0, -50).multiply(turn(25, 0, 0)), LeftForeArm: turn(0, -30, 0) };
      for (const node of nodes) node.rotation = turns[node.name as 'LeftArm']?.toArray();
    };
    const { body, tRotations } = calibrated(
      await read('a.glb', humanoidGlb({ joints: [...JOINTS, ...fingers], edit })),
    );
    const at = (bone: HumanBone): number[] => rounded(body.rest[BONE[bone]]);
    expect([at('leftLowerArm'), at('leftHand')]).toEqual([
      [0.45, 1.4, 0],
      [0.7, 1.4, 0],
    ]);
    expect([at('leftIndexProximal'), at('leftLittleProximal')]).toEqual([
      [0.8, 1.4, 0.03],
      [0.8, 1.4, -0.03],
    ]);
    expect(at('leftIndexIntermediate')).toEqual([0.836, 1.4, 0.03]);
    expect(tRotations[BONE.leftUpperArm].angleTo(new Quaternion())).toBeCloseTo(0);
  });

  it('keeps its soles flat when its legs are brought together', async () => {
    const joints = moved((at, name) =>
      /Leg|Foot|Toe/.test(name) ? at.setX(at.x * (1 + 3 * (0.9 - Math.max(at.y, 0.08)))) : at,
    );
    const { body, tRotations } = calibrated(await read('a.glb', humanoidGlb({ joints })));
    expect(rounded(body.rest[BONE.leftFoot])).toEqual([0.09, 0.08, 0]);
    expect(tRotations[BONE.leftFoot].angleTo(new Quaternion())).toBeCloseTo(0);
  });

  it('takes a VRM’s rest as it is, and gives 0.x’s thumbs their new names', async () => {
    const joints = moved((at, name) => (name === 'LeftHand' ? at.setY(1.35) : at));
    joints.push(['a', 'LeftHand', [0.72, 1.35, 0.02]], ['b', 'a', [0.74, 1.35, 0.04]]);
    const declared = { ...plain.humanBones, leftThumbProximal: 22, leftThumbIntermediate: 23, rightEye: -1 };
    const humanBones = Object.entries(declared).map(([bone, node]) => ({ bone, node }));
    const file = await read(
      'a.vrm',
      humanoidGlb({
        joints,
        edit: (json) => Object.assign(json, { extensions: { VRM: { humanoid: { humanBones } } } }),
      }),
    );
    expect(file.humanBones).toEqual({ ...plain.humanBones, leftThumbMetacarpal: 22, leftThumbProximal: 23 });
    expect(restOf(file)[BONE.leftHand]).toEqual([0.7, 1.35, 0]);
  });
});

describe('a motion', () => {
  it('stands on the floor that its feet come down on, even one that slopes a little', async () => {
    const file = await read(
      'a.bvh',
      humanoidBvh({ seconds: 4, fps: 10, at: (time) => ({ move: [0, 0.5 + 0.02 * time, time] }) }),
    );
    for (const time of [0, 4]) expect(posed(file, time)('leftToes').y).toBeCloseTo(0.02, 2);
  });

  it('keeps a leap and a flight of steps', async () => {
    const rise = async (at: Motion['at'], seconds: number): Promise<number> => {
      const file = await read('a.bvh', humanoidBvh({ seconds: 4, fps: 10, at }));
      return posed(file, seconds)('hips').y - posed(file, 0)('hips').y;
    };
    expect(await rise((time) => ({ move: [0, time === 2 ? 0.4 : 0, time] }), 2)).toBeCloseTo(0.4);
    expect(await rise((time) => ({ move: [0, time / 4, time] }), 4)).toBeCloseTo(1);
  });

  it('is upright when it rests on its back and is turned up in every frame', async () => {
    const joints = moved((at) => at.applyQuaternion(turn(90, 0, 0)));
    const at = posed(
      await read('a.bvh', humanoidBvh({ seconds: 1, at: () => ({ turns: { Hips: [-90, 0, 0] } }) }, joints)),
      0.5,
    );
    expect(rounded(at('leftHand').sub(at('hips')))).toEqual([0.7, 0.45, 0]);
    expect(at('leftToes').y).toBeCloseTo(0.02, 2);
  });

  it('takes its first frame for a rest that is a heap', async () => {
    const joints = moved((at, name) => (/Leg|Foot|Toe/.test(name) ? at.set(at.x, 1.8 - at.y, -at.z) : at));
    const kick: Motion = {
      seconds: 1,
      at: (time) => ({ turns: { LeftUpLeg: [180 - 90 * time, 0, 0], RightUpLeg: [180, 0, 0] } }),
    };
    const at = posed(await read('a.bvh', humanoidBvh(kick, joints)), 1, calibrated(plain).body);
    expect(degreesBetween(at('leftFoot').sub(at('leftUpperLeg')), 0, 0, 1)).toBeLessThan(0.1);
    expect(rounded(at('rightToes').sub(at('rightFoot')))).toEqual([0, -0.06, 0.13]);
  });
});

describe('corrections', () => {
  it('win over what was recognised', () => {
    const result = calibrate(plain, { spine: 'Spine1', neck: null, head: 'Of another model' });
    const { spine, chest, neck, head } = BONE;
    expect(
      typeof result !== 'string' && [spine, chest, neck, head].map((bone) => result.nodes[bone]),
    ).toEqual([2, -1, -1, 5]);
    expect(calibrate(plain, { neck: null, head: 'Of another model', spine: 'Spine1' })).toBe(result);
  });

  it('say what is missing or impossible', () => {
    expect(calibrate(plain, { leftHand: null, head: null })).toBe(
      'its skeleton has no bone for head, leftHand',
    );
    expect(calibrate(plain, { leftUpperArm: 'LeftToeBase' })).toBe(
      'leftUpperArm ("LeftToeBase") is not under leftShoulder ("LeftShoulder")',
    );
    expect(calibrate(plain, { neck: 'Head', head: 'Head' })).toBe('neck and head ("Head") are the same bone');
  });
});

it('gives a performer the body of their model at their height, and the figure’s if it is of no use', async () => {
  const rehearsal = new Rehearsal();
  const { performer } = rehearsal.load('performers', plugin);
  const ask = async (name: string, bytes: Uint8Array, bones = {}): Promise<[boolean, number]> => {
    const { data } = rehearsal.addObject(performer, {
      file: await rehearsal.addMedia(name, bytes),
      height: 3.4,
      bones,
    });
    return [
      modelOf(data, rehearsal.world) !== undefined,
      bodyOf(data, rehearsal.world).rest[BONE.leftHand].x,
    ];
  };
  expect(await ask('a.glb', humanoidGlb())).toEqual([true, expect.closeTo(1.4)]);
  const figure = await ask('b.glb', humanoidGlb().subarray(0, 99));
  expect(figure).toEqual([false, expect.not.closeTo(1.4)]);
  expect(await ask('c.glb', humanoidGlb(), { hips: null })).toEqual(figure);
  expect(await ask('d.bvh', humanoidBvh(STILL))).toEqual(figure);
});
