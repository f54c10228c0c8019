import { expect, it } from 'vitest';
import { humanoidGlb, JOINTS } from '../files/humanoid.fixture';
import { castModel, declareVrm, turned } from './avatar.fixture';
import { aliasesAmong } from './shape-aliases';

const BODY = JOINTS.length;
const bound = (index: number, more = {}) => ({
  morphTargetBinds: [{ node: BODY, index, weight: 1 }],
  ...more,
});

async function faceOf(shapes: string[], edit?) {
  const { strike, node } = await (await castModel(humanoidGlb({ shapes, edit }))).avatar();
  return (face: Record<string, number>, turns = {}) => {
    strike(turns, face);
    return node('Body').morphTargetInfluences.map((weight) => Number(weight.toFixed(3)));
  };
}

it.each([
  [
    'VRChat',
    ['body:blendShape1.vrc_v_aa', 'body:blendShape1.vrc_blink_left', 'body:blendShape1.vrc_blink_right'],
  ],
  ['VRChat with dots', ['vrc.v_aa', 'vrc.blink_left', 'vrc.blink_right']],
  ['ARKit', ['jawOpen', 'eyeBlinkLeft', 'eyeBlinkRight']],
  ['VRoid', ['Face.M_F00_000_00_Fcl_MTH_A', 'Fcl_EYE_Close']],
  ['MMD', ['あ', 'まばたき']],
])("knows %s's names for the mouth and for blinking", (_, [mouth, ...eyes]) => {
  const found = aliasesAmong(['HideHair', mouth, ...eyes]);
  expect([found.get('aa'), found.get('blink')]).toEqual([[mouth], eyes]);
});

it('drives blend shapes by alias, by name and in either case, from their rest weights and never past 1', async () => {
  const show = await faceOf(['eyeBlinkLeft', 'eyeBlinkRight', 'Cheeks'], (json) => {
    json.meshes[0].weights = [0, 0, 0.2];
  });
  expect(show({ blink: 0.75, blinkLeft: 0.75, Cheeks: 0.5, unknown: 1 })).toEqual([1, 0.75, 0.5]);
  expect(show({ EyeBlinkRight: 0.4 })).toEqual([0, 0.4, 0.2]);
  expect(show({})).toEqual([0, 0, 0.2]);
});

it("keeps a VRM's rules of override, also over an alias for an expression that it leaves unbound", async () => {
  const preset = {
    happy: bound(0, { overrideBlink: 'blend' }),
    angry: bound(1, { isBinary: true, overrideMouth: 'block' }),
    aa: bound(2),
    blink: {},
  };
  const show = await faceOf(['s0', 's1', 's2', 'Blink'], (json) =>
    declareVrm(json, { expressions: { preset } }),
  );
  expect(show({ happy: 0.25, blink: 1, aa: 0.5, angry: 0.4 })).toEqual([0.25, 0, 0.5, 0.75]);
  expect(show({ aa: 0.5, angry: 0.6 })).toEqual([0, 1, 0, 0]);
});

it("looks with a VRM's expressions, by its ranges", async () => {
  const range = { inputMaxValue: 40, outputScale: 1 };
  const show = await faceOf(['s0', 's1', 's2'], (json) =>
    declareVrm(json, {
      expressions: { preset: { lookLeft: bound(0), lookRight: bound(1), lookDown: bound(2) } },
      lookAt: { type: 'expression', rangeMapHorizontalOuter: range, rangeMapVerticalDown: range },
    }),
  );
  expect(show({}, { leftEye: turned([0, 1, 0], 20) })).toEqual([0.5, 0, 0]);
  expect(show({}, { leftEye: turned([1, 0, 0], 10) })).toEqual([0, 0, 0.25]);
});
