import { fileURLToPath } from 'node:url';
import performers from '@sequoia/plugin-performers';
import { cameraAt, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, test } from 'vitest';
import { readSampleFile } from '../../electron/host/streams/sample-file';

const degreesOf = ([x, y, z]) => [x, y, z].map((part) => Math.round((Math.asin(part) * 360) / Math.PI));

// The file was made from docs/files.md alone. Never make it again: every later release must play it.
test('motion that was recorded in version 1 of the format plays', async () => {
  const stream = await readSampleFile(fileURLToPath(new URL('version-1.samples', import.meta.url)));
  expect([stream.problem, stream.samples.map(({ time, signal }) => [time, signal])]).toEqual([
    undefined,
    [
      [-120_000, 'on'],
      [0, 'on'],
      [240_000, 'on'],
      [480_000, 'dropout'],
      [720_000, 'release'],
    ],
  ]);

  const rehearsal = new Rehearsal();
  const { world } = rehearsal;
  const mei = rehearsal.addObject(rehearsal.load('performers', performers).performer);
  world.registry.streams = { stream: (key) => (key === 'take' ? stream : undefined) };
  const captures = world.registry.tracks.get('performers.captures');
  rehearsal.addSection(mei, captures, { start: 0, end: seconds(3) }, { file: 'take' });
  const poseAt = (time) => world.ask(mei.id, { id: 'performers.pose' }, seconds(time));
  const { hips, bones, face } = poseAt(0);
  expect(hips).toEqual([1.5, 0.75, 2]);
  expect([bones.head, bones.leftUpperArm, bones.rightLittleDistal].map(degreesOf)).toEqual([
    [20, 0, 0],
    [0, 0, -30],
    [0, 10, 0],
  ]);
  expect(face).toMatchObject({ aa: 1, 笑: 0.2 });
  expect(world.ask(mei.id, cameraAt, 0)).toMatchObject({
    position: [0, 1.5, 4],
    lens: expect.closeTo(10.125),
  });
  expect(degreesOf(poseAt(2.5).bones.head)).toEqual([40, 0, 0]);
});
