import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, describe, test } from 'vitest';
import { CLI, cleanUp, tempFolder } from '../support/host';

const samples = process.env.SEQUOIA_SAMPLES;

afterAll(cleanUp);

/** One of each kind, as the samples' SOURCES.md has it. The readers' own tests go through them all. */
const EXPECTED = [
  { file: 'vrm/Crimsom.vrm', kind: 'vrm', joints: 65, humanBones: 52, seconds: [] },
  { file: 'vrma/test.vrma', kind: 'vrma', humanBones: 51, seconds: [3] },
  { file: 'gltf/Fox/Fox.gltf', kind: 'gltf', joints: 24, seconds: [3.417, 0.708, 1.158] },
  { file: 'bvh/walk.bvh', kind: 'bvh', joints: 31, seconds: [343 / 120] },
];

describe.skipIf(!samples)('sequoia inspect, with SEQUOIA_SAMPLES', () => {
  test.concurrent.for(EXPECTED)('$file', async ({ file, seconds, ...counts }, { expect }) => {
    const args = [CLI, 'inspect', join(samples, file), '--json', '--home', tempFolder()];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    const clips = seconds.map((length) => ({ name: expect.any(String), seconds: expect.closeTo(length, 3) }));
    expect(JSON.parse(stdout)).toMatchObject({ ...counts, clips });
  });

  test.concurrent('a file that an importer describes', async ({ expect }) => {
    const args = [CLI, 'inspect', join(samples, 'lyrics/sample.lrc'), '--json', '--home', tempFolder()];
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args);
    const { kind, cues } = JSON.parse(stdout);
    expect([kind, cues.length, cues[0]]).toEqual([
      'lrc',
      6,
      { seconds: 12, end: 17.2, text: 'Line 1 lyrics' },
    ]);
    expect(stderr).toMatch(/sample\.lrc: The offset on line 7 is not a number/);
  });
});
