import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Euler, Frustum, Matrix4, PerspectiveCamera, Quaternion, Raycaster, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { packFbx } from '../../../../renderer/src/models/pack-fbx';
import { unpackFbx } from '../../../../renderer/src/models/unpack-fbx';
import { decoderFile } from '../../../../tests/support/decoder-file';
import { humanoidGlb, JOINTS, type Joint } from '../files/humanoid.fixture';
import { BONE, HUMAN_BONES } from '../humanoid/bones';
import { modelOf } from '../posing/performer-body';
import { castModel, declareVrm, degreesOf, turned, WITH_EYES } from './avatar.fixture';
import { decodeAvatar } from './decode-avatar';
import { meshesIn } from './meshes';

const X: [number, number, number] = [1, 0, 0];
const Y: [number, number, number] = [0, 1, 0];

/** Puts a joint between another and its parent. */
const between = (joints: Joint[], name: string, child: string, at: Joint[2]): Joint[] =>
  joints.flatMap((joint): Joint[] =>
    joint[0] === child
      ? [
          [name, joint[1], at],
          [child, name, joint[2]],
        ]
      : [joint],
  );

const without = (joints: Joint[], ...names: string[]): Joint[] =>
  names.reduce((left, name) => {
    const parent = left.find(([one]) => one === name)[1];
    return left
      .filter(([one]) => one !== name)
      .map(([one, above, at]) => [one, above === name ? parent : above, at]);
  }, joints);

const named = (json, name: string) => json.nodes.find((node) => node.name === name);

const angle = fc.double({ min: -2, max: 2, noNaN: true });
const poses = fc.array(fc.tuple(angle, angle, angle), { minLength: 55, maxLength: 55 });

async function expectBonesAtJoints(cast: Awaited<ReturnType<typeof castModel>>) {
  const avatar = await cast.avatar();
  const { nodes } = modelOf(cast.object.data, cast.rehearsal.world).calibration;
  const check = (angles) => {
    const turns = HUMAN_BONES.map((bone, i) => [
      bone,
      new Quaternion().setFromEuler(new Euler(...angles[i])),
    ]);
    const { positions } = avatar.strike(Object.fromEntries(turns), {}, new Vector3(3, 0.7, -2));
    const misses = nodes.map(
      (node, bone) => avatar.nodes[node]?.getWorldPosition(new Vector3()).distanceTo(positions[bone]) ?? 0,
    );
    expect(Math.max(...misses)).toBeLessThan(1e-4);
  };
  fc.assert(fc.property(poses, check), { seed: 6, numRuns: 5 });

  // The skin goes with them: in the T-pose it stands on the floor at the performer's height.
  avatar.strike();
  const heights = meshesIn(avatar.root).flatMap((mesh) =>
    Array.from(
      { length: mesh.geometry.attributes.position.count },
      (_, i) => mesh.localToWorld(mesh.getVertexPosition(i, new Vector3())).y,
    ),
  );
  return { avatar, low: Math.min(...heights), high: Math.max(...heights) };
}

describe('drawn bones are at the solved joints', () => {
  it('with nodes between the human bones, and without the optional ones', async () => {
    const sparse = without(JOINTS, 'Spine1', 'Spine2', 'Neck', 'LeftShoulder', 'RightShoulder');
    const joints = between(
      between(sparse, 'Pad', 'LeftForeArm', [0.3, 1.43, 0.02]),
      'Belt',
      'LeftUpLeg',
      [0, 0.93, 0],
    );
    const { low, high } = await expectBonesAtJoints(
      await castModel(humanoidGlb({ joints, edit: declareVrm }), { height: 1.2 }),
    );
    expect([low, high]).toEqual([expect.closeTo(0, 2), expect.closeTo(1.2, 2)]);
  });

  it('under parents that are turned, and scaled unevenly', async () => {
    const edit = (json) => {
      named(json, 'Spine1').scale = [1.3, 0.9, 1.1];
      json.nodes.push({
        children: [0],
        scale: [100, 120, 90],
        rotation: turned(Y, 180).toArray(),
        translation: [40, 7, 0],
      });
      json.scenes[0].nodes[0] = json.nodes.length - 1;
    };
    await expectBonesAtJoints(await castModel(humanoidGlb({ edit }), { height: 2 }));
  });

  it('for an FBX in an A-pose, saved in the middle of its clip, with its picture beside it', async () => {
    const [bytes, skin] = ['dancer.fbx', 'skin.png'].map((name) =>
      readFileSync(join(import.meta.dirname, '../files/fbx', name)),
    );
    const file = decoderFile('dancer.fbx', bytes, { 'skin.png': skin });
    Object.assign(globalThis, { createImageBitmap: async ({ size }) => ({ size }) });
    const scene = async () => unpackFbx(structuredClone(packFbx(await file.bytes())), file);
    const cast = await castModel(bytes, {}, 'dancer.fbx', await decodeAvatar({ ...file, scene }));
    const { avatar, low, high } = await expectBonesAtJoints(cast);
    expect([low, high]).toEqual([expect.closeTo(0, 1), expect.closeTo(1.7, 1)]);
    expect(meshesIn(avatar.root).map(({ material }) => material.map.image.size)).toEqual([
      skin.length,
      skin.length,
    ]);
    avatar.strike({}, { happy: 0.5 });
    expect(avatar.node('Face').morphTargetInfluences).toEqual([0.5]);
  });

  const samples = process.env.SEQUOIA_SAMPLES;
  it
    .skipIf(!samples)
    .each(['vrm/Godette_vrm_v4.vrm', 'vrm/Crimsom.vrm', 'vrm/debug_robot.vrm', 'gltf/RiggedFigure.glb'])(
    'for %s',
    async (path) => {
      Object.assign(globalThis, { createImageBitmap: async () => ({}) });
      const { low, high } = await expectBonesAtJoints(
        await castModel(readFileSync(join(samples, path)), {}, path),
      );
      expect([low, high]).toEqual([expect.closeTo(0, 1), expect.closeTo(1.7, 0)]);
    },
  );
});

describe('a twist bone', () => {
  const joints: Joint[] = [
    ...between(JOINTS, 'LeftForeArmRoll', 'LeftHand', [0.575, 1.4, 0]),
    ['upperarm_twist_01_l', 'LeftArm', [0.24, 1.4, 0]],
    ['RightForeArm_Twist', 'RightArm', [-0.45, 1.4, 0]],
    ['Scroll', 'LeftForeArm', [0.6, 1.4, 0]],
    ['hair_roll', 'Hips', [0, 1.2, -0.3]],
  ];
  const rigged = castModel(humanoidGlb({ joints, edit: declareVrm })).then((cast) => cast.avatar());

  it("takes its share of the hand's twist, and none of its bend", async () => {
    const { strike, turnOf } = await rigged;
    strike({ leftHand: turned(Y, 40).multiply(turned(X, 80)) });
    expect(turnOf('LeftForeArmRoll').angleTo(turned(X, 40))).toBeCloseTo(0, 3);
    expect(degreesOf(turnOf('Scroll'))).toBeCloseTo(0, 3);
  });

  it("holds back an upper arm's own twist near the shoulder", async () => {
    const { strike, turnOf } = await rigged;
    strike({ leftUpperArm: turned(X, 80), leftUpperLeg: turned(Y, 50) });
    expect(turnOf('upperarm_twist_01_l').angleTo(turned(X, 20))).toBeCloseTo(0, 3);
    expect(degreesOf(turnOf('hair_roll'))).toBeCloseTo(0, 3);
  });

  it('bends with a limb that it is only beside', async () => {
    const { strike, turnOf } = await rigged;
    strike({ rightLowerArm: turned(Y, 90), rightHand: turned(X, 60) });
    expect(turnOf('RightForeArm_Twist').angleTo(turned(Y, 90).multiply(turned(X, 30)))).toBeCloseTo(0, 3);
  });

  it("follows a VRM's roll constraint instead, and leaves the hand below it alone", async () => {
    const edit = (json) => {
      declareVrm(json);
      const source = json.nodes.indexOf(named(json, 'RightHand'));
      const constraint = { roll: { source, rollAxis: 'X', weight: 0.25 } };
      json.extensionsUsed.push('VRMC_node_constraint');
      named(json, 'LeftForeArmRoll').extensions = {
        VRMC_node_constraint: { specVersion: '1.0', constraint },
      };
    };
    const { strike, turnOf } = await (await castModel(humanoidGlb({ joints, edit }))).avatar();
    strike({ rightHand: turned(X, 80) });
    expect(['LeftForeArmRoll', 'LeftHand'].map((name) => degreesOf(turnOf(name)))).toEqual([
      expect.closeTo(20, 2),
      expect.closeTo(0, 2),
    ]);
  });
});

it("turns eye bones as the pose does, or by a VRM's ranges", async () => {
  const range = (outputScale: number) => ({ inputMaxValue: 60, outputScale });
  const lookAt = { type: 'bone', rangeMapHorizontalInner: range(6), rangeMapHorizontalOuter: range(12) };
  const left = { leftEye: turned(Y, 30), rightEye: turned(Y, 30) };
  for (const [edit, expected] of [
    [undefined, [30, 30]],
    [(json) => declareVrm(json, { lookAt, expressions: {} }), [6, 3]],
  ]) {
    const { strike, turnOf } = await (await castModel(humanoidGlb({ joints: WITH_EYES, edit }))).avatar();
    strike(left);
    for (const [i, name] of ['LeftEye', 'RightEye'].entries())
      expect(turnOf(name).angleTo(turned(Y, expected[i]))).toBeCloseTo(0, 3);
  }
});

it('is seen and picked where it has walked to, and not on its mark', async () => {
  const { strike, root } = await (await castModel(humanoidGlb())).avatar();
  const [mesh] = meshesIn(root);
  const seenAt = (x: number) => {
    const camera = new PerspectiveCamera(20);
    camera.position.set(x, 1.1, 5);
    camera.updateMatrixWorld();
    const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    const hits = new Raycaster(camera.position, new Vector3(0, 0, -1)).intersectObject(mesh);
    return [new Frustum().setFromProjectionMatrix(view).intersectsObject(mesh), hits.length > 0];
  };
  const { positions } = strike();
  expect(seenAt(0)).toEqual([true, true]);
  strike({}, {}, positions[BONE.hips].clone().setX(9));
  expect([seenAt(9), seenAt(0)]).toEqual([
    [true, true],
    [false, false],
  ]);
});
