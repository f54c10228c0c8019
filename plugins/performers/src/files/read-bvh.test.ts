import { Quaternion, Vector3 } from 'three';
import { expect, it } from 'vitest';
import { read, rounded } from './reading.fixture';

const TEXT = `HIERARCHY
ROOT Hips
{
  OFFSET 1 2 3
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Left leg
  {
    OFFSET 0 -4 0
    CHANNELS 6 Xrotation Zrotation Yrotation Zposition Yposition Xposition
    End Site
    {
      OFFSET 0 -1 0
    }
  }
}
MOTION
Frames: 2
Frame Time: 0.5
5 6 7 0 0 0 0 0 0 0 -4 0
8 9 10 90 90 0 90 90 0 1 -4 0
`;

it('turns in the order of the channels, and takes positions in place of offsets', async () => {
  const { nodes, clips } = await read('Kick.BVH', TEXT);
  expect(nodes.map(({ name, joint }) => [name, joint])).toEqual([
    ['Hips', true],
    ['Left leg', true],
    ['Left leg End', false],
  ]);
  const [{ name, seconds, channels }] = clips;
  expect([name, seconds]).toEqual(['Kick', 0.5]);
  const turned = (channel: number): number[] =>
    rounded(new Vector3(0, 1, 0).applyQuaternion(new Quaternion().fromArray(channels[channel].values, 4)));
  expect([turned(1), turned(3)]).toEqual([
    [0, 0, 1],
    [-1, 0, 0],
  ]);
  expect([...channels[0].values, ...channels[2].values]).toEqual([5, 6, 7, 8, 9, 10, 0, -4, 0, 0, -4, 1]);
});

it('adds a limb’s positions to its offset where they are written from it', async () => {
  const { clips } = await read('a.bvh', TEXT.replace(/-4 0\n(?! )/g, '0 0\n'));
  expect([...clips[0].channels[2].values]).toEqual([0, -4, 0, 0, -4, 1]);
});

it.each<[string, string | Uint8Array]>([
  ['a BOM and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['CR and tabs', TEXT.replaceAll('\n', '\r').replaceAll(' ', '\t')],
  ['blank lines and no last line break', TEXT.replaceAll('\n', ' \n\n').trim()],
  ['braces on the same line', TEXT.replace(/\n *\{/g, '{')],
  [
    'other spelling',
    TEXT.replace('End Site', 'End site').replace('Frames: ', 'FRAMES :').replace('0.5', '5,0E-1'),
  ],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('reads the same with %s', async (_, variant) => {
  expect(await read('a.bvh', variant)).toEqual(await read('a.bvh', TEXT));
});

it('reads names in Shift-JIS', async () => {
  const { nodes } = await read('a.bvh', Buffer.from(TEXT.replace('Left leg', '\x8d\xb6\x91\xab'), 'latin1'));
  expect(nodes[1].name).toBe('左足');
});

it.each([
  ['', 'the file is empty'],
  ['<html>', 'it is not a BVH motion'],
  [TEXT.slice(0, 150), 'line 8: the file is cut short'],
  [TEXT.slice(0, -9), 'line 20: the file is cut short in frame 2 of 2'],
  [TEXT.replace('Frames: 2', 'Frames: 3'), 'line 20: the file is cut short after 2 of its 3 frames'],
  [TEXT.replace('Frames: 2', 'Frames: 1'), 'line 20: there are more frames than the 1 that it declares'],
  [TEXT.replace('Frames: 2', 'Frames: 4000000000'), 'line 18: 4000000000 frames are more than can be held'],
  [TEXT.replace('0.5', '0'), 'line 18: the frame time must be above 0'],
  [TEXT.replace('0.5', '1e9'), 'more than 24 hours'],
  [TEXT.replace('5 6 7', '5 6'), 'line 19: frame 1 has 11 numbers, not 12'],
  [TEXT.replace('8 9', '8 NaN'), 'line 20: "NaN" is not a number'],
  [TEXT.replace('Zrotation', 'Wrotation'), 'line 5: "Wrotation" is not a channel'],
  [TEXT.replace('}\nMOTION', 'MOTION'), 'line 15: expected JOINT, not "MOTION"'],
  [`HIERARCHY\nROOT a\n${'{ OFFSET 0 0 0 JOINT a\n'.repeat(9999)}`, 'nested more than 500 deep'],
])('names the cause of fault %#', async (text, cause) => {
  await expect(read('a.bvh', text)).rejects.toThrow(cause);
});
