import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { BONE } from '../../humanoid/bones';
import { modelCompanions } from '../companions';
import { describeModel } from '../describe';
import { humanoidBvh, humanoidGlb, JOINTS } from '../humanoid.fixture';
import { calibrated, degreesBetween, posed, read, rounded } from '../reading.fixture';

const fixture = (name: string): Uint8Array => readFileSync(new URL(name, import.meta.url));

describe('as Blender exports it', () => {
  it.each(['dancer', 'motion'])('%s walks a metre and bends its elbow', async (name) => {
    const file = await read(`${name}.FBX`, fixture(`${name}.fbx`));
    expect(describeModel(file)).toMatchObject({
      kind: 'fbx',
      joints: 21,
      humanBones: 21,
      clips: [{ name, seconds: 1 }],
    });
    const { body } = calibrated(await read('a.glb', humanoidGlb()));
    const [start, end] = [posed(file, 0, body), posed(file, 1, body)];
    expect([start, end].map((at) => rounded(at('leftFoot')))).toEqual([
      [0.09, 0.08, 0],
      [0.09, 0.08, 1],
    ]);
    expect(degreesBetween(start('leftHand').sub(start('leftLowerArm')), 1, -1, 0)).toBeLessThan(0.1);
    expect(degreesBetween(end('leftHand').sub(end('leftLowerArm')), 0, 0, 1)).toBeLessThan(0.1);
  });

  it('rests in the pose of its skin, and has its blend shapes and its picture', async () => {
    const file = await read('dancer.fbx', fixture('dancer.fbx'));
    const { body, nodes } = calibrated(file);
    expect(body.height).toBeCloseTo(1.7);
    expect(rounded(file.nodes[nodes[BONE.leftLowerArm]].rotation)).toEqual([0, 0, 0, 1]);
    expect(file.faces).toEqual(['Smile']);
    expect(file.clips[0].face.map(({ name, values }) => [name, values.at(-1)])).toEqual([['Smile', 1]]);
    expect(modelCompanions(fixture('dancer.fbx'))).toEqual(['skin.png']);
    expect('window' in globalThis).toBe(false);
  });

  it('is refused if it is cut short anywhere, or too old', async () => {
    const whole = fixture('motion.fbx');
    for (const length of [22, 30, 2000, whole.length / 2, whole.length - 400])
      await expect(read('a.fbx', whole.subarray(0, length))).rejects.toThrow('the file is cut short');
    await expect(read('a.fbx', whole.with(23, 0xd4).with(24, 0x17))).rejects.toThrow('it is FBX 6.1');
    await expect(read('a.fbx', humanoidBvh({ seconds: 0, at: () => ({}) }))).rejects.toThrow(
      'it is not an FBX file',
    );
  });
});

describe('as text, with Mixamo’s habits', () => {
  const id = (name: string | null): number =>
    name ? 100 + JOINTS.findIndex(([other]) => other === name) : 0;
  const block = (head: string, ...lines: string[]): string =>
    [`${head} {`, ...lines.flatMap((line) => line.split('\n')).map((line) => `\t${line}`), '}'].join('\n');
  const models = JOINTS.map(([name, parent, at]) => {
    const offset = at.map((part, axis) =>
      Math.round(100 * (part - (JOINTS[id(parent) - 100]?.[2][axis] ?? 0))),
    );
    const properties = [`P: "Lcl Translation", "Lcl Translation", "", "A",${offset}`];
    // A roll about the bone, which makes its Z the axis that swings it forward.
    if (name === 'LeftForeArm') properties.push('P: "PreRotation", "Vector3D", "Vector", "",90,0,0');
    return block(
      `Model: ${id(name)}, "Model::mixamorig:${name}", "LimbNode"`,
      block('Properties70: ', ...properties),
    );
  });
  const text = [
    '; FBX 7.4.0 project file',
    block('FBXHeaderExtension: ', 'FBXVersion: 7400'),
    block(
      'Objects: ',
      ...models,
      block(
        'Video: 9, "Video::a", "Clip"',
        'RelativeFilename: "maps\\100% skin.png"',
        'Filename: "C:\\Users\\a\\b.jpg"',
      ),
      block('AnimationStack: 1, "AnimStack::Take 001", ""'),
      block('AnimationLayer: 2, "AnimLayer::BaseLayer", ""'),
      block('AnimationStack: 3, "AnimStack::mixamo.com", ""'),
      block('AnimationLayer: 4, "AnimLayer::Layer0", ""'),
      block('AnimationCurveNode: 5, "AnimCurveNode::R", ""'),
      block(
        'AnimationCurve: 6, "AnimCurve::", ""',
        block('KeyTime: *2', 'a: 0,92372316000'),
        block('KeyValueFloat: *2', 'a: 0,90'),
      ),
    ),
    block(
      'Connections: ',
      ...JOINTS.map(([name, parent]) => `C: "OO",${id(name)},${id(parent)}`),
      ...['2,1', '4,3', '5,4'].map((pair) => `C: "OO",${pair}`),
      `C: "OP",5,${id('LeftForeArm')}, "Lcl Rotation"`,
      'C: "OP",6,5, "d|Z"',
    ),
  ].join('\n');

  it('has one clip, named after the file, that heeds pre-rotations', async () => {
    const file = await read('Hip Hop.fbx', text);
    expect(describeModel(file)).toMatchObject({ joints: 22, clips: [{ name: 'Hip Hop', seconds: 2 }] });
    expect(rounded(posed(file, 2)('leftHand'))).toEqual([0.45, 1.4, 0.25]);
    expect(
      await read('Hip Hop.fbx', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')),
    ).toEqual(file);
    expect(await read('Hip Hop.fbx', text.replaceAll('\t', '    '))).toEqual(file);
  });

  it('names its pictures within its own folder', () => {
    expect(modelCompanions(Buffer.from(text))).toEqual(['maps/100% skin.png', '100% skin.png', 'b.jpg']);
  });

  it('is refused if it is cut short, or has an absurd key', async () => {
    await expect(read('a.fbx', text.slice(0, -30))).rejects.toThrow('the file is cut short');
    await expect(read('a.fbx', text.replace('a: 0,90', 'a: 0,1e30'))).rejects.toThrow('has a key of 1e+30');
  });
});
