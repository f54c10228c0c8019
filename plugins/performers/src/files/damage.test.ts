import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { calibrate } from './calibrate';
import { modelCompanions } from './companions';
import { describeModel } from './describe';
import { humanoidBvh, humanoidGlb, type Motion } from './humanoid.fixture';
import { read } from './reading.fixture';

const STEP: Motion = { seconds: 0.1, at: (time) => ({ move: [0, 0, time] }) };
const numRuns = 60;

const changes = fc.array(
  fc.record({
    at: fc.noBias(fc.nat(2 ** 24)),
    // Digits keep a text well formed, and so get further.
    byte: fc.oneof(fc.nat(255), fc.integer({ min: 48, max: 57 })),
  }),
  { minLength: 1, maxLength: 3 },
);

it.each([
  ['a.glb', humanoidGlb({ clips: [STEP], shapes: ['smile'] })],
  ['a.bvh', humanoidBvh(STEP)],
  ['a.fbx', readFileSync(new URL('fbx/motion.fbx', import.meta.url))],
])('%s with any bytes changed is read with finite numbers, or refused in words', async (name, whole) => {
  await fc.assert(
    fc.asyncProperty(changes, async (list) => {
      const bytes = new Uint8Array(whole);
      for (const { at, byte } of list) bytes[at % bytes.length] = byte;
      const file = await read(name, bytes).catch((error: Error) => {
        expect(`${error.name}: ${error.message}`).toMatch(
          /^Error: (?:it|its|the|line|some|accessor|animation|buffer|skin) /,
        );
      });
      if (!file) return;
      describeModel(file);
      modelCompanions(bytes);
      const calibration = calibrate(file);
      if (typeof calibration === 'string') return;
      const { toBody, tPose, body } = calibration;
      const numbers = [
        ...toBody.elements,
        body.height,
        ...[...tPose, ...body.rest].flatMap((part) => [...part]),
      ];
      expect(numbers.every(Number.isFinite)).toBe(true);
    }),
    { seed: 6, numRuns },
  );
});
