import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { lampShow, listener } from '../support/devices';
import { cleanUp, serve } from '../support/host';
import { eventually, playOn, stateOf } from './operator';
import { FRAME, item, readJson, section } from './small-show';

afterAll(cleanUp);

/** A track was copied by hand, and only its own id changed. The obvious new name for its cue is taken. */
const copiedByHand = (port) =>
  lampShow(port, { a: { 3: 'first' } }, ({ songs }) => {
    const sections = [
      section('a-3', 'a.cue', 6, 7, { say: 'second' }),
      section('a-3-2', 'a.cue', 9, 10, { say: 'third' }),
    ];
    songs[0].bindings[1].tracks.push({ ...item('copy', 'a.cues'), sections });
  });

const cuesIn = (show) =>
  readJson(show)
    .songs[0].bindings[1].tracks.filter(({ type }) => type === 'a.cues')
    .map(({ sections }) => sections.map(({ id, start, data }) => `${id} ${start / FRAME} ${data.say}`));

test('cues that share an id on two tracks both fire, and opening leaves the file alone', async () => {
  const udp = await listener();
  const files = copiedByHand(udp.port);
  const text = readFileSync(files.show, 'utf8');
  const host = await serve(files);
  await eventually(async () => expect((await stateOf(host)).devices[0].status).toBe('unconfirmed'));
  await host.run('outputs.arm');
  await eventually(() => expect(udp.of('a arm')).toHaveLength(1));
  await playOn(host, 12);
  await eventually(() => expect(udp.of('a cue')).toContain('third'));
  expect(udp.of('a cue')).toEqual(['first', 'second', 'third']);
  await host.stop();
  expect(readFileSync(files.show, 'utf8')).toBe(text);
});

test("a section moved to its namesake's track replaces nothing, and the new ids outlive a crash", async () => {
  const files = copiedByHand((await listener()).port);
  const host = await serve(files);
  await host.run('edit.move', { sections: ['a-3'], by: '1f', track: 'copy' });
  await host.stop('SIGKILL');
  await (await serve(files)).run('show.save');
  expect(cuesIn(files.show)).toEqual([[], ['a-3 4 first', 'a-3-3 6 second', 'a-3-2 9 third']]);
});
