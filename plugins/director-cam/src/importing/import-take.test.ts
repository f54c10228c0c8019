import { definePlugin, frames, seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { expect, it } from 'vitest';
import cameras from '../main';
import { rehearseRig } from '../rig.fixture';

const PAL = { rate: { num: 25, den: 1 }, dropFrame: false };
const cut = (camera, start, end, more = {}) => ({
  camera,
  start: seconds(start),
  end: seconds(end),
  ...more,
});

/** An importer that does whatever the test says. */
function importing(rehearsal) {
  let read = (_context) => {};
  const importer = { title: 'Any', extensions: ['any'], read: (_, context) => read(context) };
  rehearsal.load(
    'any',
    definePlugin((builder) => builder.registerImporter(importer)),
  );
  return (what, answers = {}) => {
    read = typeof what === 'function' ? what : ({ addTake }) => addTake(what);
    return rehearsal.import('Rough cut.any', '', { answers });
  };
}

function emptySong() {
  const rehearsal = new Rehearsal();
  rehearsal.addObject(rehearsal.load('director-cam', cameras).rig);
  return rehearsal;
}

const listed = (rehearsal, ...keys) => rehearsal.cuts().map((one) => keys.map((key) => one[key]).join(' '));

it("gives an empty song the file's rate, start and length, and numbered cameras their slots", async () => {
  const rehearsal = emptySong();
  const cuts = [cut('Crane', 2, 4, { dissolve: seconds(1) }), cut('Cam 1', 0, 2), cut('7', 5, 6)];
  expect(await importing(rehearsal)({ timebase: PAL, startTimecode: '10:00:00:05', cuts })).toEqual([]);
  expect(listed(rehearsal, 'timecode', 'camera', 'slot', 'in', 'out', 'transition')).toEqual([
    '10:00:00:05 Cam 1 1 0 50 0',
    '10:00:02:05 Crane 2 50 100 25',
    '10:00:05:05 7 7 125 150 0',
  ]);
  expect(rehearsal.world.song.length).toBe(seconds(6));
});

it('matches cameras by name or by slot, unless told otherwise, and keeps the old take', async () => {
  const { rehearsal, rig } = rehearseRig();
  const cuts = [cut('d', 0, 1), cut('CAM_02', 1, 2), cut('Jib', 2, 3), cut('Drone', 3, 4), cut('C', 4, 5)];
  await importing(rehearsal)({ cuts }, { 'camera:Drone': '1.1', 'camera:C': 'new' });
  expect(listed(rehearsal, 'camera', 'bank', 'slot')).toEqual([
    'D 2 1',
    'B 1 2',
    'Jib 1 4',
    'A 1 1',
    'C 1 5',
  ]);
  expect(rig.binding.takes.map(({ name }) => name)).toEqual(['Take', 'Rough cut']);
});

it("keeps a used song's rate and the file's times, and says so", async () => {
  const { rehearsal } = rehearseRig();
  const start = frames(13, PAL.rate);
  const notes = await importing(rehearsal)({
    timebase: PAL,
    cuts: [{ camera: 'A', start, end: seconds(200) }],
  });
  expect(listed(rehearsal, 'in', 'out')).toEqual(['16 6000']);
  expect(notes).toEqual([
    expect.stringContaining('25 fps and the song at 30'),
    expect.stringContaining('longer'),
  ]);
});

it("starts with the song, or at its own timecode if that is the user's choice", async () => {
  const { rehearsal } = rehearseRig();
  const read = importing(rehearsal);
  const take = { startTimecode: '01:00:10:00', cuts: [cut('A', 0, 1)], markers: [{ name: 'Go', at: 0 }] };
  await read(take);
  expect(listed(rehearsal, 'in')).toEqual(['0']);
  await read(take, { start: 'timecode' });
  expect(listed(rehearsal, 'in')).toEqual(['300']);
  expect(rehearsal.world.song.markers.map(({ at }) => at)).toEqual([0, seconds(10)]);
});

it('names the shots that it trims or leaves out, and keeps numbers and unknown targets', async () => {
  const rehearsal = emptySong();
  const notes = await importing(rehearsal)({
    cuts: [
      cut('A', 0, 3, { number: '10', target: 'Guitar' }),
      cut('B', 2, 4, { number: '10A' }),
      cut('C', 5, 5.001),
    ],
  });
  expect(listed(rehearsal, 'number', 'out', 'target')).toEqual(['10 60 Guitar', '10A 120 ']);
  expect(notes).toEqual([
    expect.stringMatching(/overlap.*01:00:00:00 A$/),
    expect.stringMatching(/left out: 01:00:05:00 C$/),
    expect.stringMatching(/not in the show.*Guitar$/),
  ]);
});

it("asks for the rate only where the file's numbering is open and the song is no guide", async () => {
  let got = null;
  const asking = (least, most) => (context) => {
    got = context.askRate({
      why: 'It states no rate',
      fits: ({ rate }) => rate.num / rate.den > least && rate.num / rate.den <= most,
    });
  };
  const read = importing(emptySong());
  await expect(read(asking(24, 30))).rejects.toThrow(
    'It states no rate; give --rate with one of 25, 29.97, 29.97df, 30',
  );
  await read(asking(24, 30), { rate: '29.97df' });
  expect(got).toEqual({ rate: { num: 30_000, den: 1001 }, dropFrame: true });
  expect(await read(asking(0, 24))).toEqual(['It was read at 24 fps, but could be at 23.976']);
  await importing(rehearseRig().rehearsal)(asking(24, 30));
  expect(got.rate.num).toBe(30);
});
