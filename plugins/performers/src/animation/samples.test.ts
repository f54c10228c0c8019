import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { createStage } from './animation.fixture';

const samples = process.env.SEQUOIA_SAMPLES;

test.skipIf(!samples).each(['Godette_vrm_v4', 'Crimsom'])(
  'the CMU walk in SEQUOIA_SAMPLES takes %s upright from the mark towards the audience',
  async (name) => {
    const { rehearsal, play, at, change } = createStage();
    const add = (path) => rehearsal.addMedia(basename(path), readFileSync(join(samples, path)));
    change({ file: await add(`vrm/${name}.vrm`) });
    play(0, 13, { file: await add('bvh/walk.bvh'), loop: true });
    const [left, right] = [at(0).place('leftUpperLeg'), at(0).place('rightUpperLeg')];
    expect(Math.hypot(left[0] + right[0], left[2] + right[2]) / 2).toBeLessThan(0.01);
    for (let time = 0; time < 12; time += 0.1) {
      const { place } = at(time);
      const [x, y, z] = place('hips');
      expect(Math.abs(x)).toBeLessThan(0.1 + z * 0.05);
      expect(z).toBeGreaterThan(time * 0.5 - 0.1);
      expect(place('head')[1]).toBeGreaterThan(y + 0.25);
      expect(place('leftUpperArm')[0]).toBeGreaterThan(place('rightUpperArm')[0]);
      // Never the T-pose that the file opens with.
      expect(place('leftHand')[1]).toBeLessThan(place('leftUpperArm')[1] - 0.15);
      const ankle = Math.min(place('leftFoot')[1], place('rightFoot')[1]);
      expect(ankle).toBeGreaterThan(0.02);
      expect(ankle).toBeLessThan(0.22);
    }
  },
);
