import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cleanUp, serve } from '../support/host';
import { FOGGER, install } from '../support/plugins';
import { WORDS } from '../support/words-plugin';
import { cutsOf, eventually, failure, frameOf, json, playOn, recordFrom } from './operator';
import { FRAME, readJson, smallShow, TAKE } from './small-show';

const GRIP = `
import { definePlugin, z } from '@sequoia/sdk';
import fog from 'fog';
export default definePlugin((builder) => {
  const binding = builder.use(fog);
  builder.registerTrack('fans', { binding, section: builder.registerSection('gust', {}) });
  builder.registerInput('purge', { binding, value: z.null() });
});`;

const files = smallShow((show) => {
  const { takes } = show.songs[1].bindings[0];
  takes.push({ ...takes[0], id: 'spare', name: 'Spare', tracks: [] });
});
const { home, folder } = files;
let host: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  install(home, 'fog', FOGGER.replace(/\}\);\s*$/, 'return fogger; });'));
  install(home, 'grip', GRIP, { buildsOn: ['fog'] });
  install(home, 'lyric', WORDS);
  const manual = readFileSync(new URL('../../docs/import-export.md', import.meta.url), 'utf8');
  install(home, 'marks', /```ts\n(.*?)```/s.exec(manual)[1]);
  host = await serve(files);
});
afterAll(cleanUp);

async function saved() {
  await host.run('show.save');
  return readJson(files.show);
}
const added = async () => (await saved()).songs[0].bindings.slice(1);
const refusal = async (id, args) => (await host.attempt(id, args)).body.error;
const undo = async (steps) => {
  for (let i = 0; i < steps; i++) await host.run('edit.undo');
};

function file(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function post(path, init = {}) {
  const headers = { Authorization: `Bearer ${host.token}` };
  return (await fetch(host.url + path, { method: 'POST', headers, ...init })).json();
}

describe("a stranger's types", () => {
  test('a track is added by its type alone, and inputs record a take on it', async () => {
    await host.run('track.add', { type: 'fog.bursts' });
    await host.run('track.add', { type: 'grip.fans' });
    await host.run('record.arm', { binding: 'Fogger' });
    const up = await recordFrom(host, 30);
    const send = (input, value?) => ({ object: 'Fogger', input, value });
    await host.run('input.send', send('fog.fader', 0.8));
    const down = await playOn(host);
    expect(await refusal('input.send', send('fader', 2))).toMatch(/^value: .*<=1/);
    expect(await refusal('input.send', send('fader'))).toMatch(/^value: .*number/);
    expect(await refusal('input.send', send('cut'))).toMatch(/no input "cut"; it has fog.fader, grip.purge/);
    await host.run('input.send', send('purge'));
    await host.run('input.send', send('fader', 0));
    await playOn(host);
    await host.run('record.stop');
    const [{ tracks, takes }] = await added();
    expect(tracks.map(({ type }) => type)).toEqual(['fog.bursts', 'grip.fans']);
    const [burst, ...others] = takes[0].tracks[0].sections;
    expect([burst.data, others]).toEqual([{ density: 0.8 }, []]);
    // The state has the frame on screen, and a stamp lands on the nearest.
    expect([0, 1]).toContain(burst.start / FRAME - up);
    expect([0, 1]).toContain(burst.end / FRAME - down);

    await host.run('object.add', { type: 'fog.fogger' });
    expect((await added())[1].tracks).toMatchObject([{ type: 'fog.bursts' }]);
    expect(await refusal('track.add', { type: 'grip.fans' })).toMatch(/several objects/);
    expect(await refusal('track.add', { type: 'director-cam.shots' })).toMatch(/one of .*lyric.words/);
    await undo(4);
    expect(await added()).toEqual([]);
  });

  test('a track that is bound to nothing makes no object, and leaves no binding behind', async () => {
    const before = await saved();
    await host.run('track.add', { type: 'lyric.words' });
    await host.run('object.add', { type: 'lyric.words', name: 'Chorus' });
    const both = await added();
    expect(both).toMatchObject([
      { object: null, tracks: [{ type: 'lyric.words' }] },
      { object: null, tracks: [{ name: 'Chorus' }] },
    ]);
    expect((await saved()).objects).toEqual(before.objects);
    await host.run('track.remove', { track: both[0].tracks[0].id });
    expect(await added()).toEqual([both[1]]);
    await undo(3);
    expect(await saved()).toEqual(before);
  });
});

describe('import and export', () => {
  test('a preview changes nothing, is good only for the show that it saw, and becomes one undo step', async () => {
    const before = await saved();
    const preview = () => post('/api/imports?name=Song.WORDS', { body: '# Intro\r\n1 雪\r\n2 falls' });
    const stale = await preview();
    expect(stale).toMatchObject({
      title: 'Word list',
      changes: [{ kind: 'Words', added: 2, changed: 0, removed: 0 }],
      notes: ['Line 1 is a comment'],
      cues: [{ label: '雪' }, { label: 'falls' }],
    });
    expect(await saved()).toEqual(before);
    await host.run('marker.add');
    expect((await post(`/api/imports/${stale.id}`)).error).toMatch(/show has changed/);
    const { id } = await preview();
    expect(await post(`/api/imports/${id}`)).toEqual({ ok: true });
    expect((await post(`/api/imports/${id}`)).error).toMatch(/show has changed/);

    const out = file('out.words', 'Mine');
    expect(await refusal('song.export', { path: out })).toBe(`${out}: it already exists`);
    expect(await refusal('song.export', { path: 'out.none' })).toMatch(/"lyric" failed: .*return a string/);
    expect(readFileSync(out, 'utf8')).toBe('Mine');
    await host.run('song.export', { path: out, overwrite: true });
    expect(readFileSync(out, 'utf8')).toBe('1 雪\n2 falls\n');
    expect(readdirSync(folder).filter((name) => /\.(part|none)$/.test(name))).toEqual([]);
    await undo(2);
    expect(await saved()).toEqual(before);
  });

  test("the manual's format comes back as it went in", async () => {
    await host.run('song.import', { path: file('in.marks', '12.5 副歌\n999 Too late\n') });
    await host.run('song.export', { path: 'out.marks' });
    expect(readFileSync(join(folder, 'out.marks'), 'utf8')).toBe('12.5 副歌\n');
    await undo(1);
  });

  test('an import that an edit overtakes is read again, and the edit is kept', async () => {
    // The importer waits at a gate, which is a request to this server.
    const gate = createServer().listen(0, '127.0.0.1');
    await once(gate, 'listening');
    const path = file('slow.words', `http://127.0.0.1:${gate.address().port}\n1 Snow`);
    const importing = host.run('song.import', { path });
    const [, held] = await once(gate, 'request');
    await host.run('track.add', { type: 'fog.bursts' });
    gate.on('request', (_, response) => response.end());
    held.end();
    await importing;
    gate.close();
    expect((await added()).map(({ type }) => type)).toEqual(['fog.fogger', 'lyric.words']);
    await undo(2);
  });

  test.each([
    ['1 A\nB', /: line 2: it has no time$/],
    ['# Empty', /nothing in it would change the show. Line 1 is a comment/],
    ['1 A\ninvalid', /can't go into the show: .*data\.text: expected string/],
    ['1 A\nthrow', /"lyric" failed: Out of ink$/],
    ['1 A\nexit', /"lyric" failed: its process ended$/],
    ['1 A\nbuffers', /"lyric" failed: it needed more than 512 MB/],
    ['1 A\nhoard', /"lyric" failed: it needed more than 512 MB/],
  ])('%j is refused with its cause, and changes nothing', async (text, cause) => {
    const path = file('bad.words', text);
    const error = await refusal('song.import', { path, timeLimit: 600 });
    expect(error).toMatch(cause);
    expect(error.startsWith(`${path}: `)).toBe(true);
    expect(await added()).toEqual([]);
  });

  test('an importer that never returns is cut off or cancelled, while the show plays', async () => {
    const hang = (name, timeLimit) =>
      refusal('song.import', { path: file(`${name}.words`, name), timeLimit });
    const errors = await Promise.all(['loop', 'regexp', 'wait'].map((name) => hang(name, 0.2)));
    for (const error of errors) expect(error).toMatch(/"lyric" failed: it did not return within 0.2 s/);

    const endless = hang('loop', 600);
    await playOn(host, (await frameOf(host)) + 15);
    await eventually(() => host.run('exchange.cancel'));
    expect(await endless).toMatch(/it was cancelled$/);
    expect(await cutsOf(host)).toEqual(TAKE);
    // The plugin is still running.
    await host.run('track.add', { type: 'lyric.words' });
    await undo(1);
  });

  test('what is no file to import is refused by name', async () => {
    mkdirSync(join(folder, 'folder.words'));
    truncateSync(file('huge.words', ''), 51e6);
    const paths = ['cuts.xyz', 'lost.words', 'folder.words', 'huge.words'];
    expect(await Promise.all(paths.map((path) => refusal('song.import', { path })))).toEqual(
      [
        /cuts.xyz: no plugin imports .* import .*words/,
        /lost.words: there is no such/,
        /it is a folder/,
        /larger than 50 MB/,
      ].map((cause) => expect.stringMatching(cause)),
    );
  });

  test('the command line makes a show from a file, and exports a chosen song and take', () => {
    const [show, take] = [join(folder, 'New.sequoia'), join(folder, 'name.take')];
    const source = file('冬.words', Buffer.from('\uFEFF3 雪\r\n', 'utf16le'));
    expect(failure(home, 'import', file('bad.words', 'A'), '--out', show)).toMatch(/bad.words: line 1/);
    expect(existsSync(show)).toBe(false);
    json(home, 'import', source, '--out', show, '--rate', '29.97df');
    const [song] = readJson(show).songs;
    expect(song).toMatchObject({ name: '冬', rate: { num: 30_000, den: 1001 }, dropFrame: true });
    expect(song.bindings.at(-1).tracks[0].sections).toMatchObject([{ start: 720_000, data: { text: '雪' } }]);
    expect(failure(home, 'import', source, '--out', show)).toMatch(/already exists/);

    expect(json(home, 'export', files.show, '--out', take, '--song', '2', '--take', 'Spare')).toEqual({
      file: take,
      more: [],
      notes: ['Only the name is kept'],
    });
    expect(readFileSync(take, 'utf8')).toBe('Encore/Spare');
  });
});
