import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { seconds } from '@sequoia/sdk';
import { describe, expect, test } from 'vitest';
import { FIGURE_BODY } from '../../figure/figure-body';
import { humanoidBvh, JOINTS } from '../../files/humanoid.fixture';
import { gauge } from '../gauge.fixture';
import { solved } from '../walk-layer';
import { createWalker, pointsOf } from '../walks.fixture';

const samples = process.env.SEQUOIA_SAMPLES;
const CURVE = pointsOf([1.5, 1.5], [3, 0], [4.5, -1.5], [6, 0]);

/** A stiff march towards +X with the arms held out, which no built-in clip has. */
const march = (length, speed = 1) => ({
  seconds: length,
  at(time) {
    const leg = (side, phase) => {
      const swings = phase % 1 >= 0.5;
      const through = (phase % 0.5) * 2;
      const ahead = (swings ? through - 0.5 : 0.5 - through) * 0.5;
      const angle = (-Math.asin(ahead / 0.82) * 180) / Math.PI;
      const knee = swings ? 50 * Math.sin(Math.PI * through) : 0;
      const turns = {
        [`${side}UpLeg`]: [angle - knee / 2, 0, 0],
        [`${side}Leg`]: [knee, 0, 0],
        [`${side}Foot`]: [-angle - knee / 2, 0, 0],
      };
      return { turns, drop: Math.sqrt(0.82 ** 2 - ahead ** 2) - 0.82 };
    };
    const [left, right] = [leg('Left', time), leg('Right', time + 0.5)];
    return { turns: { Hips: [0, 90, 0], ...left.turns, ...right.turns }, move: [speed * time, left.drop, 0] };
  },
});

async function walkerWith(name, bytes, length, points) {
  const walker = createWalker();
  const { rehearsal, object } = walker;
  walker.walk(0, length, points);
  const before = walker.at(length / 2, 'hands');
  const file = await rehearsal.addMedia(name, bytes);
  rehearsal.edit(({ show }) => {
    show.objects[0].data.walkFiles = [file];
  });
  const [[{ plan }]] = object.stateAt(seconds(1)).motion;
  const walk = rehearsal.world.ask(object.id, solved, plan);
  const gauged = gauge((time, into) => walk.frameAt(time, into), walk.route, FIGURE_BODY, 1);
  const { firstAdded, next } = walk.library;
  const added = walk.sources.filter((frame) => frame >= firstAdded);
  const mirrored = added.filter((frame) => frame >= (firstAdded + next.length) / 2);
  return {
    ...walker,
    ...gauged,
    before,
    share: added.length / walk.sources.length,
    mirrored: mirrored.length,
  };
}

test('an added clip is chosen where it fits, whichever way it was captured, and shows in the pose', async () => {
  const { at, before, share, mirrored, stray, problems } = await walkerWith(
    'march.bvh',
    humanoidBvh(march(2)),
    10,
    pointsOf([0, 8.6]),
  );
  expect(share).toBeGreaterThan(0.6);
  expect(mirrored).toBeGreaterThan(0);
  expect(before[1]).toBeLessThan(1);
  expect(at(5, 'hands')[1]).toBeGreaterThan(1.25);
  expect(stray).toBeLessThan(0.2);
  expect(problems()).toEqual([undefined]);
});

test.each([
  [/^a\.bvh is left out: it has no clip that travels forwards$/, () => humanoidBvh(march(2, 0))],
  [/^a\.bvh is left out: walking clips may last 120 s in all$/, () => humanoidBvh({ ...march(121), fps: 1 })],
  [/^a\.bvh is left out: .+/, () => humanoidBvh(march(2), JOINTS.slice(0, 3))],
])('%s, and the built-in clips walk on', async (problem, bytes) => {
  const { share, stray, problems } = await walkerWith('a.bvh', bytes(), 4, pointsOf([0, 3]));
  expect(problems()[0]).toMatch(problem);
  expect(share).toBe(0);
  expect(stray).toBeLessThan(0.2);
});

test('an upper-body clip goes over a walk, and leaves its feet', async () => {
  const { rehearsal, handles, object, walk, at } = createWalker();
  walk(0, 9, CURVE);
  const feet = at(4, 'feet');
  const file = await rehearsal.addMedia('march.bvh', humanoidBvh(march(2)));
  rehearsal.addSection(
    object,
    handles.animation,
    { start: seconds(3), end: seconds(5) },
    { file, body: 'upper' },
  );
  expect(at(4, 'hands')[1]).toBeGreaterThan(1.25);
  expect(at(4, 'feet')).toEqual(feet.map((value) => expect.closeTo(value, 5)));
});

describe.skipIf(!samples)('with the public samples', () => {
  test.each([
    ['walk.bvh', 0.4],
    ['131_01.bvh', 0.1],
  ])('%s is chosen along a curve, and its feet hold', async (name, least) => {
    const { share, slide, stray, contact, crouch } = await walkerWith(
      name,
      readFileSync(join(samples, 'bvh', name)),
      10,
      CURVE,
    );
    expect(share).toBeGreaterThan(least);
    expect(slide).toBeLessThan(0.15);
    expect(stray).toBeLessThan(0.2);
    expect(contact).toBeGreaterThan(1);
    expect(crouch).toBeLessThan(0.2);
  });
});
