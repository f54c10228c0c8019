import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { sampleClip } from '../animation/sample-clip';
import { calibrate } from '../files/calibrate';
import { readModel } from '../files/read-model';
import { createPose, setTPose } from '../humanoid/human-pose';
import { standOnFloor } from './feet';
import { meetsTargets } from './reach.fixture';
import { BODIES, solesOf } from './rig.fixture';

const samples = process.env.SEQUOIA_SAMPLES;

async function read(path) {
  const file = await readModel(path, () => new Uint8Array(readFileSync(join(samples, path))));
  return { file, calibration: calibrate(file) };
}

describe.skipIf(!samples)('with the public samples', () => {
  test.each(['Godette_vrm_v4', 'Crimsom', 'debug_robot'])('%s meets its targets within 1 cm', async (name) =>
    meetsTargets((await read(`vrm/${name}.vrm`)).calibration.body),
  );

  test.each(['walk', '131_01'])('%s.bvh neither sinks nor hovers on a short or a tall body', async (name) => {
    const { file, calibration } = await read(`bvh/${name}.bvh`);
    const [clip] = file.clips;
    for (const body of [BODIES.short, BODIES.tall]) {
      let [before, after] = [0, 0];
      for (let time = 0.05; time < clip.seconds; time += 1 / 30) {
        const pose = setTPose(createPose(), body);
        sampleClip(file, calibration, clip, time, body, pose);
        before = Math.max(before, Math.abs(Math.min(...solesOf(pose, body))));
        standOnFloor(pose, body, 0, 1, 0.003);
        after = Math.max(after, Math.abs(Math.min(...solesOf(pose, body))));
      }
      expect(after).toBeLessThan(Math.min(0.001, before / 3));
    }
  });
});
