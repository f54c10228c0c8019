import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { cleanUp, greetingOf, type Host, serve } from '../support/host';
import { json } from './operator';
import { FRAME, item, section, smallShow } from './small-show';

let files: ReturnType<typeof smallShow>;
let host: Host;
beforeAll(async () => {
  files = smallShow(({ objects, songs: [one] }) => {
    one.bindings[0].takes[0].tracks[1].sections = [
      section('on-mei', 'director-cam.target', 0, 3600, { object: 'mei' }),
    ];
    for (const [i, id] of ['a', 'b', 'c', 'd'].entries()) {
      objects.push({ ...item(`light-${id}`, 'lights.light', { position: [i, 4, 0] }), name: id });
      const cues = [60, 300].map((at) => section(`cue${at}`, 'lights.cue', at, at + 120, { target: 'mei' }));
      const tracks = [{ ...item(`cues-${id}`, 'lights.cues'), sections: id === 'a' ? cues : [] }];
      one.bindings.push({
        id,
        type: 'lights.light',
        object: `light-${id}`,
        tracks,
        takes: [],
        activeTake: null,
      });
    }
  });
  host = await serve(files);
});
beforeEach(() => host.run('edit.history', { step: 0 }));
afterAll(cleanUp);

const showNow = async () => (await greetingOf(host)).show;
const songNow = async () => (await showNow()).songs[0];
const trackOf = async (id) => (await songNow()).bindings.find((one) => one.id === id).tracks[0];
const refusal = async (id, args) => (await host.attempt(id, args)).body.error;

/** The lights in order, each with its group; then the groups that there are. */
async function outline() {
  const { bindings, groups } = await songNow();
  const lights = bindings.filter(({ type }) => type === 'lights.light');
  const rows = lights.map(({ id, group }) => id + (groups.find((one) => one.id === group)?.name ?? ''));
  return `${rows.join(' ')} | ${groups.map(({ name }) => name).join(' ')}`.trim();
}

it('keeps the members of a group together through each edit, which is one undo step', async () => {
  const steps = [
    ['group.add', { binding: ['d', 'b'], name: 'X' }, 'a bX dX c | X'],
    ['binding.move', { binding: 'a', by: 1 }, 'bX dX a c | X'],
    ['binding.move', { binding: 'd', by: -1 }, 'dX bX a c | X'],
    ['group.assign', { binding: 'c', group: 'X', before: 'b' }, 'dX cX bX a | X'],
    ['group.add', { binding: 'c', name: 'Y' }, 'dX bX cY a | X Y'],
    ['group.move', { group: 'X', before: null }, 'cY a dX bX | X Y'],
    ['group.move', { group: 'Y', by: 2 }, 'a dX bX cY | X Y'],
    ['group.assign', { binding: 'd', group: null }, 'a bX d cY | X Y'],
    ['group.assign', { binding: 'c', group: 'X' }, 'a bX cX d | X'],
    ['group.update', { group: 'X', name: 'Z' }, 'a bZ cZ d | Z'],
    ['object.remove', { object: 'b' }, 'a cZ d | Z'],
    ['group.remove', { group: 'Z' }, 'a c d |'],
  ];
  for (const [command, args, expected] of steps) {
    await host.run(command, args);
    expect(await outline(), command).toBe(expected);
  }
  await host.run('edit.history', { step: 4 });
  expect(await outline()).toBe(steps[3][2]);
  expect(await refusal('group.assign', { binding: 'a', group: 'Q' })).toMatch(/no group "Q"/);
});

it("locks a group's tracks together, those of a take too", async () => {
  await host.run('group.add', { binding: ['Cameras', 'a'] });
  await host.run('track.lock', { track: (await songNow()).groups[0].id });
  for (const id of ['cue60', 'one-A2'])
    expect(await refusal('edit.delete', { sections: [id] })).toMatch(/locked/);
});

it("stores a track's colour and clock, and refuses what is no colour", async () => {
  await host.run('track.update', { track: 'cues-a', color: '#b98af0', unscaled: true });
  expect(await trackOf('a')).toMatchObject({ color: '#b98af0', unscaled: true });
  expect(await refusal('track.update', { track: 'cues-a', color: 'red' })).toMatch(/a colour is like/);
  await host.run('track.update', { track: 'cues-a', color: null, unscaled: false });
  expect(Object.keys(await trackOf('a'))).toEqual(Object.keys(await trackOf('b')));
});

it('moves and copies sections to a track of their type, and to no other', async () => {
  const starts = async (id) => Object.values((await trackOf(id)).sections).map(({ start }) => start / FRAME);
  await host.run('edit.move', { sections: ['cue60'], by: '+30f', track: 'cues-b' });
  await host.run('edit.move', { sections: ['cue300'], by: '+60f', copy: true });
  expect([await starts('a'), await starts('b')]).toEqual([[300, 360], [90]]);
  const to = (track) => refusal('edit.move', { sections: ['cue60'], by: '+1f', track });
  expect(await to('one-shots')).toMatch(/same type/);
  await host.run('track.lock', { track: 'cues-c' });
  expect(await to('cues-c')).toMatch(/locked/);
  expect(await starts('b')).toEqual([90]);
});

it('changes one axis of several objects, and leaves each its others', async () => {
  await host.run('object.update', { object: ['b', 'c'], data: { position: [null, 6, null] } });
  const positions = (await showNow()).objects.slice(-3).map(({ data }) => data.position.join());
  expect(positions).toEqual(['1,6,0', '2,6,0', '3,4,0']);
});

it('has sequoia check name a deleted object wherever it is still used', async () => {
  await host.run('object.remove', { object: 'mei' });
  await host.run('object.remove', { object: 'd' });
  await host.run('show.save');
  expect((await showNow()).deleted).toEqual([{ id: 'mei', name: '小美' }]);
  expect(json(files.home, 'check', files.show).warnings.filter((text) => /^第.*Deleted/.test(text))).toEqual([
    '第一首 歌, 01:00:00:00: On Cameras: Deleted object: 小美',
    '第一首 歌, 01:00:00:00: On Cameras · Target: Deleted object: 小美',
    '第一首 歌, 01:00:02:00: On a · Light cues: Deleted object: 小美 (2 sections)',
  ]);
});
