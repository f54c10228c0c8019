import { createSection, seconds, toSeconds } from '@sequoia/sdk';
import fc from 'fast-check';
import { CatmullRomCurve3, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { createWalker, pointsOf } from './walks.fixture';

const apart = ([x, , z], spot) => Math.hypot(x - spot.x, z - spot.z);
const facingOf = ({ rotation }) => (2 * Math.atan2(rotation[1], rotation[3]) * 180) / Math.PI;
const CURVE = pointsOf([1.5, 1.5], [3, 0], [4.5, -1.5], [6, 0]);

test('the hips stay within 20 cm of any curved path, and arrive on time', () => {
  const hundredths = (min, max) => fc.integer({ min, max }).map((n) => n / 100);
  const legs = fc.array(fc.tuple(hundredths(80, 400), hundredths(-200, 200)), { minLength: 2, maxLength: 5 });
  fc.assert(
    fc.property(
      legs,
      hundredths(30, 260),
      hundredths(90, 230),
      hundredths(-18000, 18000),
      (turns, speed, height, facing) => {
        const spots = [new Vector3(1, 0, -2)];
        let heading = 0;
        for (const [metres, turn] of turns) {
          heading += turn;
          spots.push(
            new Vector3(Math.sin(heading), 0, Math.cos(heading)).multiplyScalar(metres).add(spots.at(-1)),
          );
        }
        const curve = new CatmullRomCurve3(spots);
        const line = curve.getSpacedPoints(500);
        const length = 1 + curve.getLength() / speed;
        const { walk, at, object } = createWalker({ height, position: [1, 0, -2] });
        walk(1, 1 + length, pointsOf(...spots.slice(1).map(({ x, z }) => [x, z])), facing);
        let stray = 0;
        for (let time = 1; time < 1 + length; time += 0.1) {
          const hips = at(time);
          stray = Math.max(stray, Math.min(...line.map((spot) => apart(hips, spot))));
        }
        expect(stray).toBeLessThan(0.2);
        expect(apart(at(1 + length - 0.01), spots.at(-1))).toBeLessThan(0.1);
        const state = object.stateAt(seconds(1 + length - 0.001));
        expect(apart(state.position, spots.at(-1))).toBeLessThan(0.005);
        expect(Math.cos(((facingOf(state) - facing) * Math.PI) / 180)).toBeGreaterThan(0.999);
      },
    ),
    { seed: 6, numRuns: 25 },
  );
});

test('a point is reached by its time, and waited at', () => {
  const { walk, at, problems } = createWalker();
  walk(2, 16, pointsOf([0, 3, { by: 3 }], [2, 3, { by: 7, wait: 3 }], [4, 1]));
  expect(apart(at(5), { x: 0, z: 3 })).toBeLessThan(0.15);
  expect(apart(at(7.5), { x: 2, z: 3 })).toBeGreaterThan(0.3);
  for (const time of [9, 10.5, 11.9]) expect(apart(at(time), { x: 2, z: 3 })).toBeLessThan(0.15);
  expect(problems()).toEqual([undefined]);
});

test('a walk starts where the last arrived, and the dance carries on there with no jump', () => {
  const { rehearsal, handles, object, walk, at } = createWalker({ position: [-1, 0.5, 0] });
  rehearsal.addSection(object, handles.dance, { start: 0, end: seconds(20) }, { move: 'groove' });
  walk(1, 5, pointsOf([2, 1]), 90);
  walk(7, 11, pointsOf([2, -2]), null);
  expect(object.stateAt(seconds(0.5)).position).toEqual([-1, 0.5, 0]);
  expect(object.stateAt(seconds(6))).toMatchObject({ position: [2, 0.5, 1], motion: [] });
  expect(facingOf(object.stateAt(seconds(6)))).toBeCloseTo(90);
  expect(facingOf(object.stateAt(seconds(60)))).toBeCloseTo(180);
  for (const part of ['head', 'hands', 'feet']) {
    let leap = 0;
    for (let time = 0; time < 12; time += 1 / 60)
      leap = Math.max(
        leap,
        new Vector3(...at(time, part)).distanceTo(new Vector3(...at(time + 1 / 60, part))),
      );
    expect(leap, part).toBeLessThan(0.06);
  }
});

test('the pose is the same after playing, after a seek and in reverse', () => {
  const [played, sought] = [createWalker(), createWalker()];
  for (const { walk } of [played, sought]) walk(1, 9, CURVE);
  played.rehearsal.play(seconds(3));
  const times = [2, 4.321, 6, 8.5];
  const backwards = times.toReversed().map((time) => sought.at(time, 'feet'));
  expect(times.map((time) => played.at(time, 'feet'))).toEqual(backwards.toReversed());
});

test('a walk that is split is still one walk', () => {
  const { rehearsal, handles, walk, at, sections } = createWalker();
  walk(1, 9, CURVE);
  const before = [3, 5, 7].map((time) => at(time, 'feet'));
  rehearsal.edit(({ song }) => {
    const [whole] = sections();
    const track = song.bindings[0].tracks[0];
    Object.assign(track.sections[whole.id], { end: seconds(4), easeOut: 0 });
    const placement = { start: seconds(4), end: seconds(9), offset: seconds(3), easeIn: 0 };
    const later = createSection(handles.blocking, placement, whole.data);
    track.sections[later.id] = later;
  });
  expect([3, 5, 7].map((time) => at(time, 'feet'))).toEqual(before);
});

test.each([
  [/^Too fast: it needs 6\.\d m\/s, and the library goes up to 3\.4$/, 5, pointsOf([0, 22])],
  [
    /^Too tight a turn after \d\.\d s: it needs \d+° a second at/,
    5,
    pointsOf([0, 2.5], [1, 2.5], [1, 0], [2, 0], [2, 1]),
  ],
  [/reaching point 2,/, 9, pointsOf([0, 2, { by: 4 }], [2, 2, { by: 3 }], [3, 0])],
  [/reaching point 2,/, 9, pointsOf([0, 2, { wait: 30 }], [2, 2])],
  [/^A walk may last 120 s at most/, 130, pointsOf([0, 20])],
])('%s is named on the section, and the walk still arrives', (problem, length, points) => {
  const { walk, at, problems } = createWalker();
  walk(0, length, points);
  expect(problems()[0]).toMatch(problem);
  expect(apart(at(length - 0.01), points.at(-1))).toBeLessThan(0.1);
});

test('walks that overlap are named, and nobody jumps', () => {
  const { walk, at, problems } = createWalker();
  walk(0, 5, pointsOf([3, 0]));
  walk(3, 8, pointsOf([3, 3]));
  expect(problems()).toEqual([undefined, 'It starts before the last walk has arrived']);
  for (const time of [3, 5]) {
    const [x, , z] = at(time + 0.005);
    expect(apart(at(time - 0.005), { x, z })).toBeLessThan(0.03);
  }
});

test('points in one place, no points and no time all give a pose', () => {
  for (const points of [
    [],
    pointsOf([0, 0]),
    pointsOf([1, 1], [1, 1], [0, 0], [1, 1]),
    pointsOf([0, 2], [0, 0]),
  ])
    for (const length of [1 / 240_000, 0.1, 6]) {
      const { walk, at } = createWalker();
      walk(0, length, points, null);
      for (const share of [0, 0.3, 0.6, 0.9])
        expect(at(length * share, 'feet').every(Number.isFinite)).toBe(true);
    }
});

describe('commands', () => {
  test('a drawn walk keeps its pace until it is timed, and the next follows it', () => {
    const { rehearsal, object, sections, problems } = createWalker();
    const length = () => toSeconds(sections()[0].end);
    rehearsal.run('walk.add', { object: object.name, id: 'a', points: [{ x: 0, z: 2 }] });
    const short = length();
    rehearsal.run('walk.addPoints', { section: 'a', points: [{ x: 0, z: 4.3 }] });
    expect(length() - short).toBeCloseTo(2, 1);
    rehearsal.run('walk.setPoint', { section: 'a', index: 0, by: 2.5 });
    rehearsal.run('walk.addPoints', { section: 'a', index: 1, points: [{ x: 0.5, z: 3 }] });
    rehearsal.run('walk.removePoint', { section: 'a', index: 2 });
    expect(length() - short).toBeCloseTo(2, 1);
    expect(sections()[0].data.points).toEqual(pointsOf([0, 2, { by: 2.5 }], [0.5, 3]));
    rehearsal.run('walk.add', { object: object.id, points: [{ x: 3, z: 3 }] });
    expect(sections()[1].start).toBe(sections()[0].end);
    rehearsal.run('walk.add', { object: object.id, points: [{ x: 0, z: 0 }], start: '20s', end: 'bar 15' });
    expect(sections()[2]).toMatchObject({ start: seconds(20), end: seconds(28) });
    expect(problems()).toEqual([undefined, undefined, undefined]);
  });

  test('they refuse by name', () => {
    const { rehearsal, object } = createWalker();
    expect(() => rehearsal.run('walk.add', { object: 'Nobody' })).toThrow('no performer "Nobody"');
    rehearsal.run('walk.add', { object: object.id, id: 'a' });
    expect(() => rehearsal.run('walk.add', { object: object.id, id: 'a' })).toThrow('already');
    expect(() => rehearsal.run('walk.removePoint', { section: 'b', index: 0 })).toThrow('no walk "b"');
    expect(() => rehearsal.run('walk.setPoint', { section: 'a', index: 0, x: 1 })).toThrow('no point 0');
    const points = Array.from({ length: 101 }, (_, x) => ({ x, z: 0 }));
    expect(() => rehearsal.run('walk.addPoints', { section: 'a', points })).toThrow('100 points at most');
  });
});
