import { once } from 'node:events';
import fc from 'fast-check';
import { applyPatches, enablePatches } from 'immer';
import { afterAll, expect, it } from 'vitest';
import { cleanUp, demoShow, serve, windowSocket } from '../support/host';
import { checked } from './operator';
import { readJson } from './small-show';

enablePatches();
afterAll(cleanUp);

/** What a window holds: the greeting's show, and every patch since. */
async function replicaOf(host) {
  const socket = windowSocket(host);
  let show = null;
  let caughtUp = () => {};
  socket.on('message', (data) => {
    const { type, update } = JSON.parse(String(data));
    if (type === 'pong') caughtUp();
    show = applyPatches(update?.show ?? show, update?.patches ?? []);
  });
  await once(socket, 'open');
  return {
    /** The socket keeps order, so the answer to a ping comes after every update so far. */
    async show() {
      await new Promise((resolve) => {
        caughtUp = resolve;
        socket.send(JSON.stringify({ type: 'ping', sent: 0 }));
      });
      return show;
    },
    close: () => socket.close(),
  };
}

const tracksOf = (song) =>
  song.bindings.flatMap((one) => [...one.tracks, ...one.takes.flatMap((take) => take.tracks)]);
const inOrder = (track) => Object.values(track.sections).sort((a, b) => a.start - b.start);
const isCuts = (track) => track.type.startsWith('director-cam.');

/** Each makes a command from the cued song and a source of choices. */
const EDITS = [
  ({ time }) => ['transport.seek', { to: time() }],
  ({ time, of }) => [of(['range.in', 'range.out']), { at: time() }],
  ({ of }) => [of(['range.clear', 'range.part', 'song.next', 'song.previous', 'edit.undo', 'edit.redo'])],
  ({ of, sections }) => [
    of(['edit.split', 'edit.join', 'edit.dissolve', 'edit.copy']),
    { sections: sections() },
  ],
  ({ of, sections, by }) => [of(['edit.roll', 'edit.move', 'edit.slip']), { sections: sections(), by: by() }],
  ({ sections, time }) => ['edit.move', { sections: sections(), to: time() }],
  ({ of, sections, by }) => [
    'edit.trim',
    { sections: sections(), by: by(), edge: of(['start', 'end']), ripple: of([true, false]) },
  ],
  ({ of, sections }) => ['edit.delete', { sections: sections(), hole: of(['close', 'ripple', 'gap']) }],
  ({ of, sections }) => [
    'edit.quantise',
    { sections: sections(), grid: of(['beat', 'bar']), strength: of([40, 100]) },
  ],
  ({ time }) => ['edit.paste', { at: time() }],
  ({ of }) => ['part.copy', { from: of([1, 2, 4]), to: of([3, 7, 8]) }],
  ({ of }) => [of(['edit.insertBars', 'edit.removeBars']), { bars: of([1, 3, 16]), bar: of([1, 2, 17, 46]) }],
  ({ of }) => [
    of(['take.duplicate', 'take.duplicate', 'take.next', 'take.star', 'take.remove', 'shots.lockNumbers']),
  ],
  ({ of }) => ['take.useRange', { take: of([1, 2]) }],
  ({ of, sections }) => ['camera.swap', { sections: sections(), slot: of([1, 5, 10]) }],
  ({ of, track }) => [of(['track.lock', 'track.mute', 'track.solo', 'track.remove']), { track: track() }],
  ({ track, time }) => ['section.add', { track: track(), at: time() }],
  ({ of }) => [
    'song.update',
    of([{ rate: '25' }, { rate: '29.97df' }, { length: '47.3s' }, { length: '100s' }]),
  ],
  ({ of }) => of([['song.add', { name: 'More' }], ['song.remove'], ['song.move', { by: 1 }]]),
  ({ of }) => [of(['tempo.set', 'tempo.change']), { bpm: of([93.7, 140]), beatsPerBar: of([3, 4]) }],
  ({ of }) => [of(['tempo.downbeat', 'tempo.removeChange', 'marker.add', 'marker.remove'])],
  ({ of, sections, by, track }) => [
    'edit.move',
    { sections: sections(), by: by(), track: of([undefined, track()]), copy: of([true, false]) },
  ],
  ({ of }) =>
    of([
      ['group.add', { binding: [3, of([1, 5])] }],
      ['group.assign', { binding: of([2, 4]), group: of([1, null]), before: of([1, null, undefined]) }],
      ['group.move', { group: 1, by: of([-1, 2]) }],
      ['group.remove', { group: 1 }],
    ]),
  () => ['part.add', { name: 'Part' }],
  ({ of }) =>
    of([
      ['object.add', { type: 'performers.performer' }],
      ['object.remove', { object: 4 }],
      ['binding.move', { binding: 3, by: -1 }],
      ['track.add', { binding: 3 }],
    ]),
];

function commandFrom([kind, ...numbers], song) {
  let turn = 0;
  const next = () => numbers[turn++ % numbers.length] + turn;
  const of = (list) => list[next() % list.length];
  const tracks = tracksOf(song);
  const track = () => of(next() % 3 > 0 && tracks.some(isCuts) ? tracks.filter(isCuts) : tracks);
  const sections = () => {
    const all = inOrder(track() ?? { sections: {} });
    const first = next() % (all.length + 1);
    return all
      .slice(first, first + of([0, 1, 1, 2, 5]))
      .filter((_, i) => i !== 2)
      .map(({ id }) => id);
  };
  const time = () => `${((next() % 1000) * song.length) / 1000 / 240_000}s`;
  const by = () => of(['+1f', '-1f', '+1 beat', '-1 beat', '+0.77s', '-2 bars', '+9s']);
  return EDITS[kind % EDITS.length]({ of, sections, time, by, track: () => track()?.id ?? 'none' });
}

function expectValid(show) {
  const faults = [];
  const ids = new Set();
  for (const song of show.songs) {
    const frame = (240_000 * song.rate.den) / song.rate.num;
    for (const track of tracksOf(song)) {
      const sections = inOrder(track);
      for (const [i, { id, start, end, number }] of sections.entries()) {
        const fault = (what) => faults.push(`${track.type} ${start}–${end}: ${what}`);
        if (ids.size === ids.add(id).size) fault('its id is used twice');
        if (!(Number.isInteger(start) && Number.isInteger(end) && start >= 0 && end > start))
          fault('no length');
        if (Boolean(track.numbers) !== (number !== undefined)) fault('numbered against its lock');
        if (number && sections.findIndex((one) => one.number === number) < i)
          fault('its number is used twice');
        if (!isCuts(track)) continue;
        if (start % frame !== 0 || (end % frame !== 0 && end !== song.length)) fault('off its frame');
        if (start < (sections[i - 1]?.end ?? 0) || end > song.length) fault('overlaps');
      }
    }
  }
  expect(faults).toEqual([]);
}

const runs = fc.array(fc.array(fc.nat(99_999), { minLength: 6, maxLength: 6 }), {
  minLength: 25,
  maxLength: 40,
});

it('any run of edits keeps the show valid and every replica equal, and undoes to the same document', async () => {
  const files = demoShow();
  const host = await serve(files);
  const replica = await replicaOf(host);
  const original = await replica.show();
  const accepted = new Set();

  await fc.assert(
    fc.asyncProperty(runs, async (run) => {
      await host.run('edit.history', { step: 0 });
      await host.run('song.select', { song: 1 });
      await host.run('range.clear');
      for (const numbers of run) {
        const before = await replica.show();
        const cued = (await host.get('/api/state')).song;
        const [id, args] = commandFrom(
          numbers,
          before.songs.find((song) => song.name === cued),
        );
        const { status, body } = await host.attempt(id, args);
        const said = `${id} ${JSON.stringify(args)}: ${body.error}`;
        // 422 is a command that threw, and a complaint about `songs[…]` is the last line of defence.
        expect([200, 409], said).toContain(status);
        expect(body.error ?? '', said).not.toMatch(/^songs\[/);
        const after = await replica.show();
        if (status === 200) accepted.add(id);
        else expect(after, said).toBe(before);
        if (after !== before) expectValid(after);
      }
      const edited = await replica.show();
      const late = await replicaOf(host);
      expect(await late.show()).toEqual(edited);
      late.close();

      const steps = (await host.attempt('edit.history', { step: 1000 })).body.error.match(/\d+/)[0];
      await host.run('edit.history', { step: Number(steps) });
      const redone = await replica.show();
      await host.run('edit.history', { step: 0 });
      expect(await replica.show()).toEqual(original);
      await host.run('edit.history', { step: Number(steps) });
      expect(await replica.show()).toEqual(redone);
    }),
    { seed: 20_261_225, numRuns: 30, endOnFailure: true },
  );
  expect(accepted.size, 'kinds of command that were accepted').toBeGreaterThan(35);

  // The file is written from a replica too.
  await host.run('show.save');
  const { format: _format, version: _version, ...saved } = readJson(files.show);
  for (const track of saved.songs.flatMap(tracksOf)) {
    track.sections = Object.fromEntries(track.sections.map((one) => [one.id, one]));
  }
  expect(saved).toEqual(await replica.show());
  // The edits may well have left a song without shots.
  expect(checked(files.home, files.show).errors.filter((text) => !/has no (take|shots)/.test(text))).toEqual(
    [],
  );
  replica.close();
}, 180_000);
