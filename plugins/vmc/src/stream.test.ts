import fc from 'fast-check';
import { toBuffer } from 'osc-min';
import { Quaternion, Vector3 } from 'three';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { captureValue } from '../../performers/src/capture/frame';
import { Stream } from './stream';

const packet = (osc) => {
  const { buffer, byteOffset, byteLength } = toBuffer(osc);
  return Buffer.from(buffer, byteOffset, byteLength);
};
const bundle = (...elements) => ({ timetag: [0, 1], elements });
const say = (name, ...args) => ({ address: `/VMC/Ext/${name}`, args });
const bone = (name, position = [0, 0, 0], rotation = [0, 0, 0, 1]) =>
  say('Bone/Pos', name, ...position, ...rotation);
const HALF = Math.SQRT1_2;

let stream: Stream;
let inputs: unknown[];
let status: string;

/** Sends packets in one burst, and gives the latest input. */
function hear(...packets) {
  for (const one of packets) stream.receive(Buffer.isBuffer(one) ? one : packet(one));
  vi.advanceTimersByTime(10);
  return inputs.at(-1);
}

const turned = (vector, rotation) =>
  new Vector3(...vector)
    .applyQuaternion(new Quaternion(...rotation))
    .toArray()
    .map((n) => Math.round(n * 100) / 100 + 0);

beforeEach(() => {
  vi.useFakeTimers();
  inputs = [];
  stream = new Stream(39539, {
    input: (value) => inputs.push(captureValue.parse(value)),
    setStatus: (...words) => {
      status = words.join(': ');
    },
  });
});
afterEach(() => {
  stream.close();
  vi.useRealTimers();
});

test("Unity's axes and names become ours, and a burst becomes one frame", () => {
  const frame = hear(
    // A step to the avatar's own right, and a quarter turn to face that way.
    say('Root/Pos', 'root', 1, 0, 2, 0, HALF, 0, HALF, 1, 1, 1, 0, 0, 0),
    // In Unity the left arm lies along −X, and a positive turn about Z lowers it.
    bundle(
      bone('LeftUpperArm', [-0.1, 0, 0], [0, 0, HALF, HALF]),
      bundle(bone('LeftThumbProximal'), bone('LastBone')),
    ),
    // From in front and above, looking back at the avatar.
    say('Cam', 'Camera', 0, 1.5, 3, 0, 1, 0, 0, 40),
    say('Hmd/Pos', 'serial'),
  );
  expect(inputs).toHaveLength(1);
  expect(frame.root.position).toEqual([-1, 0, 2]);
  expect(turned([0, 0, 1], frame.root.rotation)).toEqual([-1, 0, 0]);
  expect(Object.keys(frame.bones).sort()).toEqual(['leftThumbMetacarpal', 'leftUpperArm']);
  expect(turned([1, 0, 0], frame.bones.leftUpperArm)).toEqual([0, -1, 0]);
  expect(turned([0, 0, -1], frame.camera.rotation)).toEqual([0, 0, -1]);
  expect(turned([0, 1, 0], frame.camera.rotation)).toEqual([0, 1, 0]);
  const looksDown = hear(say('Cam', 'Camera', 0, 3, 0, HALF, 0, 0, HALF, 40)).camera.rotation;
  expect([turned([0, 0, -1], looksDown), turned([0, 1, 0], looksDown)]).toEqual([
    [0, -1, 0],
    [0, 0, 1],
  ]);
});

test("blend shapes wait for Apply, and get VRM 1.0's names", () => {
  const shapes = [
    say('Blend/Val', 'Joy', 0.5),
    say('Blend/Val', 'Blink_L', 1.2),
    say('Blend/Val', '照れ', 0.25),
  ];
  expect(hear(...shapes, bone('Head')).face).toBeUndefined();
  expect(hear(say('Blend/Apply')).face).toEqual({ happy: 0.5, blinkLeft: 1, 照れ: 0.25 });
});

test("the avatar's hip height comes from its legs in a crouch, and from its hips once it stands", () => {
  const leg = (bend) => [
    bone('LeftUpperLeg', [-0.1, -0.05, 0], [-bend, 0, 0, 1]),
    bone('LeftLowerLeg', [0, -0.35, 0], [bend, 0, 0, 1]),
    bone('LeftFoot', [0, -0.4, 0]),
  ];
  expect(hear(bone('Hips', [0, 0.5, 0]), ...leg(0.6)).hipHeight).toBeCloseTo(0.88);
  expect(hear(bone('Hips', [0, 0.91, 0]), ...leg(0)).hipHeight).toBeCloseTo(0.91);
  expect(hear(bone('Hips', [0, 1.3, 0]), ...leg(0)).hipHeight).toBeCloseTo(0.91);
});

test('silence, or a sender that has lost its performer, is a dropout until motion returns', () => {
  expect(status).toBe('connecting: Waiting for VMC on port 39539');
  hear(bone('Head'));
  expect(status).toBe('ready: Receiving');
  vi.advanceTimersByTime(500);
  expect([inputs.at(-1), status]).toEqual([
    'dropout',
    'offline: No motion on port 39539, so the pose is held',
  ]);
  expect(Object.keys(hear(bone('Neck')).bones).sort()).toEqual(['head', 'neck']);
  for (let i = 0; i < 60; i++) hear(say('OK', 1, 3, 0, 0), bone('Head'));
  expect([inputs.at(-1), status]).toEqual(['dropout', 'offline: The sender is not tracking']);
  expect(hear(say('OK', 1), bone('Head'))).toHaveProperty('bones');
  stream.close();
  expect(inputs.at(-1)).toBe('release');
});

test('a malformed packet is counted and dropped whole', () => {
  const whole = packet(bundle(bone('Head'), bone('Neck')));
  const bad = [
    Buffer.from('not OSC'),
    Buffer.alloc(0),
    whole.subarray(0, -4),
    Buffer.from(whole).fill(63, whole.lastIndexOf(',sfffffff') + 1, whole.lastIndexOf(',sfffffff') + 2),
    bundle(bone('Head'), bone('Neck', [0, Number.NaN, 0])),
    bone('Head', [0, 0, 0], [0, 0, 0, 0]),
    say('Cam', 'Camera', 0, 0, 0, 0, 0, 0, 1, 0),
    say('Bone/Pos', 'Head', 0, 0, 0),
  ];
  expect(hear(...bad)).toBeUndefined();
  vi.advanceTimersByTime(1000);
  expect(status).toContain(
    'Malformed packets dropped: 8 (/VMC/Ext/Bone/Pos has no number as its argument 5)',
  );
});

test('no mutated packet throws, or makes a frame that the host would refuse', () => {
  const whole = packet(
    bundle(
      bone('Hips', [0, 1, 0]),
      say('Cam', 'c', 0, 1, 3, 0, 1, 0, 0, 40),
      say('Blend/Val', 'A', 1),
      say('Blend/Apply'),
    ),
  );
  const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(changes, (bytes) => {
      const mutated = Buffer.from(whole);
      for (const [at, byte] of bytes) mutated[at] = byte;
      hear(mutated);
    }),
    { seed: 39539, numRuns: 1000 },
  );
  expect(inputs.length).toBeGreaterThan(100);
});
