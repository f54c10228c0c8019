import { Rehearsal } from '@sequoia/sdk/testing';
import { Group, Quaternion, Vector3 } from 'three';
import { decoderFile } from '../../../../tests/support/decoder-file';
import { JOINTS, type Joint } from '../files/humanoid.fixture';
import { createJoints, solveJoints } from '../humanoid/body';
import { BONE, type HumanBone } from '../humanoid/bones';
import { createPose, setTPose } from '../humanoid/human-pose';
import plugin from '../main';
import type { Performer } from '../model';
import { bodyOf } from '../posing/performer-body';
import { presentPerformer } from '../presenter';
import { createCasting } from './casting';
import { decodeAvatar } from './decode-avatar';

export const turned = (axis: [number, number, number], degrees: number) =>
  new Quaternion().setFromAxisAngle(new Vector3(...axis), (degrees * Math.PI) / 180);

export const degreesOf = (turn: Quaternion) => (turn.angleTo(new Quaternion()) * 180) / Math.PI;

/** A performer with a model, in a window that has decoded it or, with `decoded` cleared, has not. */
export async function castModel(
  bytes: Uint8Array,
  data: Partial<Performer> = {},
  name = 'model.glb',
  original?,
) {
  const rehearsal = new Rehearsal();
  const handles = rehearsal.load('performers', plugin);
  const file = await rehearsal.addMedia(name, bytes);
  const object = rehearsal.addObject(handles.performer, { file, ...data });
  const window = { decoded: original ?? (await decodeAvatar(decoderFile(name, bytes))), prepared: 0 };
  const context = (quality = 'low') => ({
    group: new Group(),
    object,
    quality,
    media: { decode: () => window.decoded },
    prepare: async () => void window.prepared++,
    redraw() {},
  });
  const { world } = rehearsal;

  return {
    rehearsal,
    handles,
    object,
    window,
    /** As the stage would make it. */
    present() {
      const given = context();
      const presenter = presentPerformer(given);
      const draw = () => {
        presenter.update(world);
        given.group.updateMatrixWorld();
        return given.group;
      };
      return { draw, dispose: presenter.dispose };
    },
    /** The model alone, to strike poses with. */
    async avatar(quality?: string) {
      const given = context(quality);
      const casting = createCasting(given);
      casting.avatar(world);
      await new Promise(setImmediate);
      const avatar = casting.avatar(world);
      const body = bodyOf(object.data, world);
      const strike = (
        turns: Partial<Record<HumanBone, Quaternion>> = {},
        face: Record<string, number> = {},
        hips?: Vector3,
      ) => {
        const pose = setTPose(createPose(), body);
        for (const [bone, turn] of Object.entries(turns)) pose.rotations[BONE[bone]].copy(turn);
        for (const [key, weight] of Object.entries(face)) pose.face.set(key, weight);
        if (hips) pose.hips.copy(hips);
        const joints = solveJoints(body, pose, createJoints());
        casting.avatar(world).strike(pose, joints);
        given.group.updateMatrixWorld();
        return joints;
      };
      const node = (called: string) => avatar.root.getObjectByName(called);
      const turnOf = (called: string) => node(called).getWorldQuaternion(new Quaternion());
      return { ...avatar, body, strike, node, turnOf, dispose: casting.dispose };
    },
  };
}

export const WITH_EYES: Joint[] = [
  ...JOINTS,
  ['LeftEye', 'Head', [0.03, 1.51, 0.08]],
  ['RightEye', 'Head', [-0.03, 1.51, 0.08]],
];

/** Makes the JSON of a `humanoidGlb` that of a VRM 1.0. */
export function declareVrm(json, more: object = {}) {
  const sided = {
    UpperArm: 'Arm',
    LowerArm: 'ForeArm',
    Hand: 'Hand',
    UpperLeg: 'UpLeg',
    LowerLeg: 'Leg',
    Foot: 'Foot',
    Eye: 'Eye',
  };
  const names = [
    ['hips', 'Hips'],
    ['spine', 'Spine'],
    ['head', 'Head'],
    ...Object.entries(sided).flatMap(([bone, name]) => [
      [`left${bone}`, `Left${name}`],
      [`right${bone}`, `Right${name}`],
    ]),
  ];
  const humanBones = Object.fromEntries(
    names
      .map(([bone, name]) => [bone, { node: json.nodes.findIndex((node) => node.name === name) }])
      .filter(([, { node }]) => node >= 0),
  );
  json.extensionsUsed = [...(json.extensionsUsed ?? []), 'VRMC_vrm'];
  json.extensions = {
    VRMC_vrm: { specVersion: '1.0', meta: { name: 'Test' }, humanoid: { humanBones }, ...more },
  };
}
