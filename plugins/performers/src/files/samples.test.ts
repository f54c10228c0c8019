import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BONE, type HumanBone, REQUIRED_BONES } from '../humanoid/bones';
import { calibrate } from './calibrate';
import { Rig } from './calibrating/rig';
import { describeModel } from './describe';
import { NodeTree } from './node-tree';
import { readModel } from './read-model';
import { calibrated, degreesBetween, posed } from './reading.fixture';
import { recogniseBones } from './recognition/recognise';

const folder = process.env.SEQUOIA_SAMPLES ?? '';

const sample = (path: string) =>
  readModel(path, (companion) =>
    readFileSync(join(folder, companion ? join(dirname(path), companion) : path)),
  );

/** Kind, joints, human bones and the seconds of each clip. */
const EXPECTED: Record<string, [string, number, number, number[]]> = {
  'bvh/131_01.bvh': ['bvh', 31, 22, [993 / 120]],
  'bvh/walk.bvh': ['bvh', 31, 22, [343 / 120]],
  'gltf/24_animation_pointer/24_animation_pointer.gltf': ['gltf', 8, 0, [10.017]],
  'gltf/AnimatedMorphCube/AnimatedMorphCube.gltf': ['gltf', 0, 0, [4.2]],
  'gltf/Cameras/Cameras.gltf': ['gltf', 0, 0, []],
  'gltf/Fox/Fox.gltf': ['gltf', 24, 0, [3.417, 0.708, 1.158]],
  'gltf/InterpolationTest/InterpolationTest.gltf': [
    'gltf',
    0,
    0,
    [1.667, 1.667, 1.667, 1.708, 1.708, 1.708, 1.708, 1.667, 1.667],
  ],
  'gltf/RiggedFigure.glb': ['gltf', 19, 19, [1.25]],
  'vrm/Crimsom.vrm': ['vrm', 65, 52, []],
  'vrm/Godette_vrm_v4.vrm': ['vrm', 68, 45, []],
  'vrm/VRMC_vrm_expressions_isBinary_Overrides.vrm': ['vrm', 0, 22, []],
  'vrm/debug_robot.vrm': ['vrm', 0, 53, []],
  'vrm/springbone_collider_sphere_x0p02_r0p05.vrm': ['vrm', 4, 19, []],
  'vrma/nop.vrma': ['vrma', 0, 53, [0]],
  'vrma/test.vrma': ['vrma', 0, 51, [3]],
};

const LIMBS = (['left', 'right'] as const).flatMap((side): [HumanBone, HumanBone][] => [
  [`${side}UpperArm`, `${side}LowerArm`],
  [`${side}LowerArm`, `${side}Hand`],
  [`${side}UpperLeg`, `${side}LowerLeg`],
  [`${side}LowerLeg`, `${side}Foot`],
]);

describe.skipIf(!folder)('the public samples (SEQUOIA_SAMPLES)', () => {
  it('all have the joints and clips that their sources state', async () => {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .map((path) => path.replaceAll('\\', '/'))
      .filter((path) => /\.(?:bvh|gltf|glb|vrma?)$/.test(path));
    expect(paths).toEqual(expect.arrayContaining(Object.keys(EXPECTED)));
    for (const path of paths) {
      const report = describeModel(await sample(path));
      if (!EXPECTED[path]) continue;
      const [kind, joints, humanBones, seconds] = EXPECTED[path];
      const clips = seconds.map((length) => ({ seconds: expect.closeTo(length, 3) }));
      expect(report, path).toMatchObject({ kind, joints, humanBones, clips });
      expect('height' in report, path).toBe(humanBones > 0);
    }
  });

  it('name VRM 0.x expressions as 1.0 does, and hold the face and gaze of a VRMA', async () => {
    expect((await sample('vrm/Godette_vrm_v4.vrm')).faces).toEqual(
      expect.arrayContaining(['aa', 'happy', 'blinkLeft']),
    );
    const [{ face }] = (await sample('vrma/test.vrma')).clips;
    expect(face.map(({ name }) => name)).toEqual(['happy', 'lookLeft', 'lookRight', 'lookDown', 'lookUp']);
  });

  it('are recognised as their authors declared, by names and by shape alone', async () => {
    for (const path of ['vrm/Crimsom.vrm', 'vrm/Godette_vrm_v4.vrm', 'vrma/test.vrma']) {
      const { nodes, humanBones } = await sample(path);
      const required = Object.fromEntries(REQUIRED_BONES.map((bone) => [bone, humanBones[bone]]));
      expect(recogniseBones(nodes), path).toMatchObject(path.includes('Godette') ? required : humanBones);
      expect(recogniseBones(nodes.map((node, i) => ({ ...node, name: `Node ${i}` }))), path).toMatchObject(
        required,
      );
    }
    expect(calibrate(await sample('gltf/Fox/Fox.gltf'))).toMatch(/no bone for hips, spine, head/);
  });

  it.each(['bvh/walk.bvh', 'bvh/131_01.bvh', 'gltf/RiggedFigure.glb'])(
    '%s points any body’s limbs as its own',
    async (path) => {
      const file = await sample(path);
      const { nodes, toBody } = calibrated(file);
      const { body } = calibrated(await sample('vrm/debug_robot.vrm'));
      const [clip] = file.clips;
      const source = new Rig(new NodeTree(file.nodes), nodes);
      const { times } = clip.channels[0];
      for (const time of times.filter((_, key) => key % 40 === 1)) {
        source.strike(clip, time);
        const at = posed(file, time, body);
        for (const [from, to] of LIMBS) {
          const wanted = source.between(from, to).transformDirection(toBody);
          expect(degreesBetween(at(to).sub(at(from)), ...wanted.toArray())).toBeLessThan(0.5);
        }
      }
    },
  );

  it.each(['vrm/Crimsom.vrm', 'vrm/Godette_vrm_v4.vrm'])(
    'walks %s upright, forwards and on the floor',
    async (path) => {
      const walk = await sample('bvh/walk.bvh');
      const { body } = calibrated(await sample(path));
      for (let time = 0.1; time < 2.8; time += 0.1) {
        const at = posed(walk, time, body);
        expect(degreesBetween(at('head').sub(at('hips')), 0, 1, 0)).toBeLessThan(12);
        expect(degreesBetween(at('leftUpperLeg').sub(at('rightUpperLeg')), 1, 0, 0)).toBeLessThan(20);
        const feet = ['leftFoot', 'rightFoot', 'leftToes', 'rightToes'] as const;
        expect(Math.abs(Math.min(...feet.map((bone) => at(bone).y - body.rest[BONE[bone]].y)))).toBeLessThan(
          0.04,
        );
      }
      expect(posed(walk, 2.8, body)('hips').z).toBeGreaterThan(posed(walk, 0.1, body)('hips').z + 1.5);
    },
  );
});
