import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { cleanUp, type Host, serve } from '../support/host';
import { cutsOf, eventually, frameOf, playOn, programOf, recordFrom, seek, stateOf } from './operator';
import { readJson, smallShow, TAKE, withCast } from './small-show';

let host: Host;
let show: string;
const cut = (slot, more = {}) => host.run('camera.cut', { slot, ...more });

async function savedTakes() {
  await host.run('show.save');
  return readJson(show).songs[0].bindings[0].takes;
}

beforeAll(async () => {
  host = await serve(smallShow());
});
beforeEach(async () => {
  await host.run('record.stop');
  ({ show } = smallShow(withCast));
  await host.run('show.open', { path: show });
});
afterAll(cleanUp);

test('a short pass leaves no hole, returns the playhead, and plays back as it was cut', async () => {
  const a = await recordFrom(host, 400);
  await cut(5);
  const b = await playOn(host);
  await cut(6);
  const end = await playOn(host);
  await host.run('transport.play');
  await host.run('record.stop');
  expect(await stateOf(host)).toMatchObject({ recording: false, transport: { playing: false, frame: 400 } });
  const cuts = await cutsOf(host);
  const stop = cuts[3][2];
  expect(stop).toBeGreaterThanOrEqual(end);
  expect(cuts).toEqual([TAKE[0], ['A2', 300, a], ['A5', a, b], ['A6', b, stop], ['A2', stop, 1200], TAKE[2]]);
  for (const [frame, slot] of [
    [a - 1, 2],
    [a, 5],
    [b - 1, 5],
    [b, 6],
    [stop, 2],
  ]) {
    await seek(host, frame);
    expect(await programOf(host), `frame ${frame}`).toBe(slot);
  }
});

test('every pass is a new take and one undo step, and the earlier takes stay as they were', async () => {
  const pass = async (slot) => {
    await recordFrom(host, 400);
    await cut(slot);
    await playOn(host);
    await cut(slot + 1);
    await host.run('record.stop');
    return savedTakes();
  };
  const two = await pass(4);
  const three = await pass(7);
  expect(three.map((take) => take.name)).toEqual(['Take 1', 'Take 2', 'Take 3']);
  expect(three.slice(0, 2)).toEqual(two);
  await host.run('edit.undo');
  expect(await savedTakes()).toEqual(two);
  expect((await stateOf(host)).take).toBe('Take 2');
  await host.run('edit.redo');
  expect(await savedTakes()).toEqual(three);
  expect((await stateOf(host)).take).toBe('Take 3');
  await host.run('take.activate', { take: 1 });
  expect(await cutsOf(host)).toEqual(TAKE);
});

test('a take opens with the shot and the target that were on program', async () => {
  await seek(host, 400);
  await cut(8);
  await host.run('camera.target', { slot: 1 });
  await host.run('record.start', { preroll: '3f' });
  const end = await playOn(host, 403);
  await host.run('record.stop');
  const { cuts } = await host.get('/api/cuts');
  expect(cuts[2]).toMatchObject({ camera: 'A8', target: '小美', in: 400, out: end });
  expect(cuts[3]).toMatchObject({ camera: 'A2', target: null, in: end });
});

test.each([0, 400])(
  'the last digit in the pre-roll chooses the opening shot, from frame %i',
  async (from) => {
    await seek(host, from);
    await host.run('record.start', { preroll: '60s' });
    expect(await frameOf(host)).toBeLessThan(from);
    await cut(4);
    await cut(9);
    expect(await programOf(host)).toBe(9);
    await host.run('record.stop');
    expect((await cutsOf(host)).filter(([camera]) => /A[49]/.test(camera))).toEqual([['A9', from, from + 1]]);
  },
);

test('undo in the pre-roll goes back to the opening shot before', async () => {
  await seek(host, 400);
  await host.run('record.start', { preroll: '60s' });
  await cut(9);
  await cut(4);
  await host.run('edit.undo');
  await host.run('record.stop');
  expect(await programOf(host)).toBe(9);
});

test('a pass that is stopped in its pre-roll leaves no take', async () => {
  await host.run('record.start', { preroll: '60s' });
  await host.run('record.stop');
  expect(await savedTakes()).toHaveLength(1);
  expect(await cutsOf(host)).toEqual(TAKE);
});

test('a second cut on the same frame replaces the first, and undo removes the last cut', async () => {
  const a = await recordFrom(host, 400);
  await cut(4);
  await cut(5);
  await playOn(host);
  await cut(6);
  await host.run('edit.undo');
  expect(await stateOf(host)).toMatchObject({ recording: true, program: { slot: 5 } });
  const end = await playOn(host);
  await host.run('record.stop');
  expect((await cutsOf(host)).slice(1, 4)).toEqual([
    ['A2', 300, a],
    ['A5', a, end],
    ['A2', end, 1200],
  ]);
});

test('pause suspends a pass, and seeking and edits to its take are refused', async () => {
  const frame = await recordFrom(host, 400);
  const before = { takes: await savedTakes(), state: await stateOf(host) };
  expect(before.state).toMatchObject({ recording: true, transport: { playing: false, frame } });
  for (const [id, args] of [
    ['transport.seek', { to: '1s' }],
    ['transport.toStart'],
    ['transport.step', { frames: 1 }],
    ['transport.reverse'],
    ['song.next'],
    ['record.start'],
    ['edit.split'],
    ['edit.undo'],
    ['edit.redo'],
    ['section.update', { notes: 'Late' }],
    ['take.activate', { take: 1 }],
    ['show.open', { path: smallShow().show }],
  ]) {
    expect((await host.attempt(id, args)).status, id).toBe(409);
  }
  expect({ takes: await savedTakes(), state: await stateOf(host) }).toEqual(before);
});

test("the song's end stops a pass, and from the end a pass starts over", async () => {
  await seek(host, 3595);
  await cut(7);
  await host.run('record.start', { preroll: '0s' });
  await eventually(async () => expect((await stateOf(host)).recording).toBe(false));
  expect((await stateOf(host)).transport).toMatchObject({ playing: false, frame: 3595 });
  expect((await cutsOf(host)).slice(2)).toEqual([
    ['A3', 1500, 3595],
    ['A7', 3595, 3600],
  ]);
  await host.run('transport.toEnd');
  await host.run('record.start', { preroll: '60s' });
  await cut(8);
  await host.run('record.stop');
  expect((await cutsOf(host))[0]).toEqual(['A8', 0, 1]);
});

test('a dissolve is recorded at the incoming shot', async () => {
  const a = await recordFrom(host, 400);
  await cut(5, { dissolve: true });
  await playOn(host, a + 31);
  await host.run('record.stop');
  const { cuts } = await host.get('/api/cuts');
  expect(cuts.filter((one) => one.transition > 0)).toMatchObject([{ camera: 'A5', in: a, transition: 30 }]);
});

test('with nothing armed there is nothing to record', async () => {
  await host.run('record.arm', { binding: 'Cameras', armed: false });
  expect((await host.attempt('record.start')).body.error).toMatch(/armed/);
  await host.run('record.arm', { binding: 'one-rig' });
  await host.run('record.start');
  expect((await stateOf(host)).recording).toBe(true);
});

test('rows that are reordered during a pass undo and redo without a trace of the unfinished take', async () => {
  await recordFrom(host, 400);
  await cut(5);
  await host.run('binding.move', { binding: 'Ann', by: -1 });
  await playOn(host);
  await cut(6);
  await host.run('record.stop');
  const after = await savedTakes();
  await host.run('edit.history', { step: 0 });
  expect(await savedTakes()).toEqual(after.slice(0, 1));
  await host.run('edit.history', { step: 2 });
  expect(await savedTakes()).toEqual(after);
});
