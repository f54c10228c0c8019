import { seconds } from '@sequoia/sdk';
import { cutList, findRig, objectProblem } from '@sequoia/sdk/internal';
import { expect, test } from 'vitest';
import { liveModel } from '../model';
import { liveAfterRewind } from '../rewind';
import { rehearseRig } from '../rig.fixture';
import { seenFor } from './stand-ins';

test('a stand-in takes over program, preview and the cuts at once, and gives them back', () => {
  const { rehearsal, run, gallery } = rehearseRig();
  const { show } = rehearsal.world;
  rehearsal.seek(seconds(3));
  const before = structuredClone(gallery().program());
  expect(before).toMatchObject({ cameraId: 'b', picture: [{ camera: { lens: 200 } }] });

  run('substitute', { slot: 2, with: 1, withBank: 2 });
  expect(gallery().program()).toMatchObject({ cameraId: 'd', slot: 1, picture: [{ camera: { lens: 50 } }] });
  expect(gallery().program().caption).toMatch(/^1 D for 2 B/);
  expect(gallery().cuts()[1]).toMatchObject({
    cameraId: 'd',
    bank: 2,
    standsInFor: { cameraId: 'b', slot: 2 },
  });
  expect(
    gallery()
      .cameras()
      .map(({ standIn }) => standIn),
  ).toEqual([undefined, 'd', undefined, undefined]);
  rehearsal.seek(seconds(1));
  expect(gallery().preview()).toMatchObject({ cameraId: 'd', picture: [{ camera: { lens: 50 } }] });
  rehearsal.seek(seconds(5));
  expect(gallery().program()).toMatchObject({ cameraId: 'c', fromCameraId: 'd' });
  expect(rehearsal.world.show).toBe(show);

  rehearsal.seek(seconds(3));
  run('restore', { slot: 2 });
  expect(gallery().program()).toEqual(before);
});

test("a take's cut list keeps its own cameras", () => {
  const { rehearsal, rig, run } = rehearseRig();
  const list = () => cutList(rehearsal.world, findRig(rehearsal.world), rig.take);
  const before = list();
  run('substitute', { slot: 2, with: 3 });
  expect(list()).toEqual(before);
});

test('a digit, a hold and a gap all show the stand-in, and a pass records what was pressed', () => {
  const { rehearsal, run, gallery } = rehearseRig();
  run('substitute', { slot: 1, with: 3 });
  rehearsal.seek(seconds(20));
  expect(gallery().program()).toMatchObject({ cameraId: 'c', notice: 'Safe shot' });
  rehearsal.seek(seconds(3));
  run('cut', { slot: 1 });
  run('hold');
  expect(gallery().program().cameraId).toBe('c');
  run('restore');
  expect(gallery().program().cameraId).toBe('a');

  run('substitute', { slot: 2, with: 3 });
  rehearsal.seek(0);
  rehearsal.record(() => {
    rehearsal.play(seconds(1));
    run('cut', { slot: 2 });
    rehearsal.play(seconds(0.5));
    expect(gallery().program().cameraId).toBe('c');
  });
  expect(gallery().cuts()[1].section).toMatchObject({ start: seconds(1), data: { shot: 'b' } });
});

test('a stand-in that dies too hands on, and nothing may stand in for itself by any way round', () => {
  const { run, gallery } = rehearseRig();
  run('substitute', { slot: 1, with: 2 });
  run('substitute', { slot: 2, with: 3 });
  expect(gallery().program().cameraId).toBe('c');
  expect(() => run('substitute', { slot: 3, with: 1 })).toThrow('A is out too, and C stands in for it');
  expect(() => run('substitute', { slot: 3, with: 3 })).toThrow("C can't stand in for itself");
  expect(() => run('substitute', { slot: 3, with: 9 })).toThrow('Slot 9 of this bank is empty');
  expect(() => run('substitute', { slot: 3, with: 1, withBank: 3 })).toThrow('There is no bank 3');
  expect(() => run('restore', { slot: 3 })).toThrow('C has no stand-in');
  run('restore', { slot: 2 });
  expect(gallery().program().cameraId).toBe('b');
});

test('a stored cycle, or a stand-in that has been deleted, ends the chain', () => {
  const { data } = rehearseRig().rig;
  const seen = (...pairs) =>
    seenFor({ data, live: { standIns: pairs.map(([out, by]) => ({ out, by })) } }, 'a');
  expect(seen(['a', 'b'], ['b', 'a'])).toBe('b');
  expect(seen(['a', 'gone'])).toBe('a');
});

test("a stand-in is the rig's problem for as long as it lasts, and outlasts Rejoin and a rewind", () => {
  const { rehearsal, rig, run } = rehearseRig();
  const files = new Map();
  const problem = () => objectProblem(rehearsal.world, rig, files);
  expect(problem()).toBeUndefined();
  run('substitute', { slot: 1, with: 2 });
  run('rejoin');
  expect(problem()).toBe('B stands in for A');
  expect(liveAfterRewind({ live: liveModel.parse({}) }, rig.live, rehearsal.world).standIns).toHaveLength(1);
  run('restore');
  expect(problem()).toBeUndefined();
});
