import { afterAll, describe, expect, test } from 'vitest';
import { lampShow, listener } from '../support/devices';
import { cleanUp, serve } from '../support/host';
import { eventually, json, playOn, programOf, seek, stateOf } from './operator';
import { replicaOf } from './replica';
import { FRAME, item, section, smallShow } from './small-show';

afterAll(cleanUp);

const bound = (id, type, object, tracks) => ({ id, type, object, tracks, takes: [], activeTake: null });
const nesting = (id, ...sections) =>
  bound(`${id}-binding`, 'sequences.nests', null, [{ ...item(id, 'sequences.nests'), sections }]);
const nest = (id, from, to, data) => section(id, 'sequences.nest', from, to, data);

/** In the first song a spot follows Mei from frame 300 to 420. A second rig has the first one's banks exchanged. */
const lit = (change = (_show) => {}) =>
  smallShow((show) => {
    const { data } = show.objects[0];
    show.objects.push(
      { ...item('spot', 'lights.light'), name: 'Spot' },
      { ...item('spot2', 'lights.light'), name: 'Other spot' },
      { ...item('rig2', 'director-cam.rig', { ...data, banks: data.banks.toReversed() }), name: 'Tour rig' },
    );
    const cue = {
      ...section('cue', 'lights.cue', 300, 420, { intensity: 3, target: 'mei' }),
      easeIn: 60 * FRAME,
    };
    show.songs[0].bindings.push(
      bound('b-mei', 'performers.performer', 'mei', []),
      bound('b-spot', 'lights.light', 'spot', [{ ...item('cues', 'lights.cues'), sections: [cue] }]),
    );
    change(show);
  });
const stateAt = ({ home, show }, frame, ...more) =>
  json(home, 'eval', show, '--at', `${frame}f`, ...more).state;

describe('a sequence made of sections', () => {
  test('plays as they did, stays out of the running order, and is one undo step', async () => {
    const files = lit();
    const before = stateAt(files, 330).spot;
    const host = await serve(files);
    const replica = await replicaOf(host);
    const original = replica.show;
    await host.run('sequence.pack', { sections: ['cue'], name: 'Follow' });
    await eventually(() =>
      expect(replica.show.songs[2]).toMatchObject({ name: 'Follow', length: 120 * FRAME }),
    );
    expect(replica.show.songs[0].bindings[2].tracks[0].sections).toEqual({});
    expect(stateAt(files, 330).spot).toEqual(before);

    await host.run('song.next');
    expect((await host.attempt('song.next')).body.error).toBe('This is the last song');
    await host.run('edit.undo');
    await eventually(() => expect(replica.show).toEqual(original));
    await host.run('song.previous');
    expect((await host.attempt('sequence.pack', { sections: ['one-A1'] })).body.error).toMatch(
      "A take's sections",
    );
  });

  test('keeps their place in the bar, their presence and their silence, and takes no solo along', async () => {
    const track = (id, type, part, more = {}) => ({ ...item(id, type), sections: [part], ...more });
    const files = lit(({ songs: [one] }) => {
      const [, mei, spot] = one.bindings;
      // It begins on the second half of beat 21.
      Object.assign(spot.tracks[0].sections[0], { start: 322 * FRAME, data: { pulse: 1, sweep: 30 } });
      spot.tracks[0].solo = true;
      spot.tracks.push(track('on', 'activation.activation', section('here', 'activation.present', 330, 400)));
      mei.tracks.push(track('dance', 'performers.dance', section('step', 'performers.step', 330, 400)));
      const cues = track('cues2', 'lights.cues', section('quiet', 'lights.cue', 330, 400, { intensity: 4 }));
      one.bindings.push({ ...bound('b-spot2', 'lights.light', 'spot2', [cues]), group: 'off' });
      one.groups.push({ id: 'off', name: 'Off', muted: true });
      one.bindings.push(
        bound('b-n', 'sequences.nests', null, [
          { ...item('n', 'sequences.nests'), sections: [], muted: true },
        ]),
      );
    });
    const host = await serve(files);
    const look = () => {
      const { spot, spot2, mei } = stateAt(files, 395);
      const numbers = [
        spot.intensity,
        ...spot.swing,
        spot2.intensity,
        ...mei.steps.map(({ beat }) => (beat + 8) % 8),
      ];
      return numbers.map((one) => one.toFixed(6));
    };
    await host.run('track.solo', { track: 'cues', on: false });
    const before = look();
    await host.run('edit.undo');
    await host.run('sequence.pack', { sections: ['cue', 'here', 'step', 'quiet'] });
    await host.run('track.solo', { track: 'cues', on: false });
    expect(look()).toEqual(before);
    expect((await host.attempt('sequence.pack', { sections: ['here'] })).body.error).toMatch(
      'Activation stays',
    );
    expect((await host.attempt('sequence.pack', { sections: ['gone'] })).body.error).toMatch('no section');
  });
});

test('a file in which a song contains itself has that named on the section', () => {
  const files = lit(({ songs: [one] }) => one.bindings.push(nesting('n', nest('a', 0, 90, { song: 'one' }))));
  expect(JSON.stringify(json(files.home, 'check', files.show).warnings)).toMatch("can't contain itself");
});

test("in a crossfade, what only the earlier sequence has keys or an aim for fades, and doesn't jump", () => {
  const keys = (id, property, value) => ({
    ...item(id, 'keyframes.keyframes'),
    sections: [
      section(`${id}-keys`, 'keyframes.keys', 0, 200, {
        curves: [{ property, kind: 'vector', keys: [{ at: 0, value }] }],
      }),
    ],
  });
  const files = lit(({ songs }) => {
    const child = (id, target, property) => {
      const cue = section('cue', 'lights.cue', 0, 200, { target });
      const tracks = [
        { ...item(`${id}-cues`, 'lights.cues'), sections: [cue] },
        keys(`${id}-k`, property, [5, 5, 5]),
      ];
      return { ...songs[1], id, bindings: [bound(`in-${id}`, 'lights.light', 'spot', tracks)] };
    };
    songs.push(child('a', 'mei', 'scale'), child('b', null, 'position'));
    songs[0].bindings.push(
      nesting('n', nest('na', 0, 100, { song: 'a' }), nest('nb', 60, 160, { song: 'b' })),
    );
  });
  expect(stateAt(files, 90).spot).toMatchObject({ scale: [2, 2, 2], follows: [{ weight: 0.25 }] });
});

test("a part that is given to another object goes to it in the song's nested sequences too", async () => {
  const files = lit(({ songs: [, two] }) =>
    two.bindings.push(
      bound('two-mei', 'performers.performer', 'mei', []),
      bound('two-spot2', 'lights.light', 'spot2', []),
      nesting('n', nest('a', 0, 1800, { song: 'one', cast: { spot: 'spot2' } })),
    ),
  );
  const host = await serve(files);
  await host.run('song.next');
  await host.run('binding.rebind', { binding: '小美', object: 'Ann' });
  await host.run('binding.rebind', { binding: 'Other spot', object: 'Spot' });
  const { spot, spot2 } = stateAt(files, 400, '--song', '2');
  expect([spot.follows, spot2.follows]).toMatchObject([[{ target: 'ann' }], []]);
});

test('sections of several tracks of one type are pasted onto as many in another song', async () => {
  const cues = (id, ...sections) => ({ ...item(id, 'lights.cues'), sections });
  const files = lit(({ songs: [one, two] }) => {
    one.bindings[2].tracks.push(cues('upper', section('over', 'lights.cue', 300, 420, { name: 'Over' })));
    two.bindings.push(bound('two-spot', 'lights.light', 'spot', [cues('first')]));
  });
  const host = await serve(files);
  const replica = await replicaOf(host);
  await host.run('edit.copy', { sections: ['cue', 'over'] });
  await host.run('song.next');
  expect((await host.attempt('edit.paste')).body.error).toMatch('add the track');
  await host.run('track.add', { binding: 'Spot', type: 'lights.cues' });
  await host.run('edit.paste');
  const names = ({ sections }) => Object.values(sections).map(({ data }) => data.name);
  await eventually(() =>
    expect(replica.show.songs[1].bindings[1].tracks.map(names)).toEqual([[''], ['Over']]),
  );
});

test('a song that would contain itself is refused, and one that is deleted is named', async () => {
  const files = lit();
  const host = await serve(files);
  expect((await host.attempt('sequence.nest', { song: 'one' })).body.error).toBe(
    "第一首 歌 can't contain itself",
  );
  await host.run('sequence.nest', { song: 'Encore' });
  await host.run('song.next');
  expect((await host.attempt('sequence.nest', { song: 'one' })).body.error).toBe(
    "Encore can't contain itself, as it would through 第一首 歌",
  );
  await host.run('song.remove');
  expect(JSON.stringify(json(files.home, 'check', files.show).warnings)).toMatch('Deleted song: Encore');
  expect(stateAt(files, 400).spot.intensity).toBe(3);
});

test('what is missing within a sequence is named on the section that plays it', () => {
  const { home, show } = lit(({ songs: [one, two] }) => {
    one.bindings.at(-1).tracks[0].sections[0].data.target = 'nobody';
    two.bindings.push(nesting('n', nest('a', 0, 600, { song: 'one' })));
  });
  expect(json(home, 'check', show).warnings).toContain(
    'Encore, 01:00:00:00: On Nested sequences: Within 第一首 歌: Deleted object: nobody',
  );
});

test('a template plays on another light, performer and camera rig', async () => {
  const files = lit(({ songs: [, two] }) => {
    const cast = { spot: 'spot2', mei: 'ann', rig: 'rig2' };
    two.bindings = [
      bound('b-rig2', 'director-cam.rig', 'rig2', []),
      nesting('n', nest('a', 0, 1800, { song: 'one', speed: 2, cast })),
    ];
  });
  const { spot, spot2, rig2 } = stateAt(files, 200, '--song', '2');
  expect(spot2).toMatchObject({ intensity: 3, follows: [{ target: 'ann' }] });
  expect(spot.intensity).not.toBe(3);
  expect(rig2.layers).toMatchObject([{ shot: 'B2', weight: 1 }]);

  const host = await serve(files);
  await host.run('song.next');
  await seek(host, 148);
  await host.run('camera.cut', { slot: 3 });
  expect(await programOf(host)).toBe(3);
  await playOn(host, 151);
  expect(await programOf(host), 'a nested cut ends an override').toBe(2);

  expect((await host.attempt('object.remove', { object: 'Spot' })).body.error).toMatch(
    'Other spot plays the part of Spot in 第一首 歌',
  );
});

test('a copy of a song can be given another cast, and leaves the original alone', async () => {
  const files = lit();
  const host = await serve(files);
  await host.run('song.duplicate', { name: 'Reprise' });
  await host.run('binding.rebind', { binding: 'Spot', object: 'Other spot' });
  await host.run('binding.rebind', { binding: '小美', object: 'Ann' });
  await host.run('binding.rebind', { binding: 'Cameras', object: 'Tour rig' });
  expect((await host.attempt('binding.rebind', { binding: 'Ann', object: 'Spot' })).body.error).toBe(
    'Spot is not the same kind of object as Ann',
  );
  expect((await stateOf(host)).transport.timecode).toBe('02:00:00:00');
  const copy = stateAt(files, 400, '--song', 'Reprise');
  expect(copy.spot2).toMatchObject({ intensity: 3, follows: [{ target: 'ann' }] });
  expect(copy.rig2.layers).toMatchObject([{ shot: 'B2' }]);
  expect(stateAt(files, 400).spot).toMatchObject({ intensity: 3, follows: [{ target: 'mei' }] });
});

test("a looped sequence's cues reach their device once a lap", async () => {
  const udp = await listener();
  const files = lampShow(udp.port, { a: { 1: 'one', 3: 'two' } }, ({ songs: [one, two] }) => {
    one.length = 4 * FRAME;
    one.bindings.shift();
    two.bindings.push(nesting('n', nest('loop', 2, 12, { song: 'one', loop: true })));
  });
  const host = await serve(files);
  await host.run('song.next');
  await eventually(async () => expect((await stateOf(host)).devices[0].status).toBe('unconfirmed'));
  await host.run('outputs.arm');
  await playOn(host, 16);
  await host.run('outputs.disarm');
  await eventually(() => expect(udp.heard.at(-1)).toMatch('disarm'));
  expect(udp.heard.flatMap((line) => /cue (\w+)/.exec(line)?.[1] ?? [])).toEqual([
    'one',
    'two',
    'one',
    'two',
    'one',
  ]);
});
