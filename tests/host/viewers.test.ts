import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SOCKETS } from '../../electron/host/server/upgrade-handler';
import { cleanUp, greetingOf, type Host, serve } from '../support/host';
import { ask } from '../support/raw-request';
import { bearer, FOR_PROGRAM, openSocket, PAGES, routesOpenTo } from '../support/viewers';
import { clickTrack } from '../support/wav';
import { eventually, seek, stateOf } from './operator';
import { replicaOf } from './replica';
import { FRAME, readJson, smallShow } from './small-show';

const files = smallShow(({ media, songs }) => {
  media.push({ id: 'gone', path: 'private folder/gone.wav' });
  const [, second] = songs[0].bindings[0].takes[0].tracks[0].sections;
  Object.assign(second, { dissolve: 30 * FRAME, notes: 'Catch the spin' });
});
const tokensNow = () => readJson(join(files.home, 'settings.json')).tokens;
let host: Host;

/** It pings as the page does, or the host would take it for gone. */
async function phone(camera = null, token = tokensNow().crew) {
  const opened = await openSocket(host.url, '/crew/socket', bearer(token));
  const ping = () => opened.socket.send(JSON.stringify({ sent: 1, camera }));
  const timer = setInterval(ping, 400);
  void opened.closed.then(() => clearInterval(timer));
  ping();
  const latest = (type) => opened.messages.findLast((news) => news.type === type)?.[type];
  const tallies = (tally) => eventually(() => expect(latest('air').tally).toEqual(tally));
  return { ...opened, latest, tallies };
}

beforeAll(async () => {
  writeFileSync(join(files.home, 'window.json'), JSON.stringify({ 'sequoia.studioFolder': files.folder }));
  host = await serve(files);
});
afterAll(cleanUp);

test('of all routes and sockets, each token reaches only those that it needs', async () => {
  const { crew, program } = tokensNow();
  const anyone = ['GET /', ...PAGES];
  const viewers = [...anyone, 'POST /api/session', 'GET /api/state', 'GET /api/cuts'];
  expect(await routesOpenTo(host.url, {})).toEqual(anyone.sort());
  expect(await routesOpenTo(host.url, bearer(crew))).toEqual(viewers.sort());
  expect(await routesOpenTo(host.url, bearer(program))).toEqual([...viewers, ...FOR_PROGRAM].sort());
  for (const path of Object.keys(SOCKETS)) {
    await expect(openSocket(host.url, path, {})).rejects.toThrow('401');
    await expect(
      openSocket(host.url, path, bearer(path === '/crew/socket' ? program : crew)),
    ).rejects.toThrow('403');
  }
});

test('no command can be given with the crew or the program token, by any way in', async () => {
  const kept = async () => {
    const { show, live, anchor, sharing } = await greetingOf(host);
    return { show, live, anchor, lan: sharing.lan, tokens: tokensNow(), armed: (await stateOf(host)).armed };
  };
  const before = await kept();
  const { crew, program } = before.tokens;
  const ids = (await host.get('/api/commands')).map(({ id }) => id);
  expect(ids).toEqual(expect.arrayContaining(['camera.cut', 'lan.access', 'crew.changeToken']));
  const viewer = await openSocket(host.url, '/socket', bearer(program));
  const crewSocket = await openSocket(host.url, '/crew/socket', bearer(crew));
  for (const [id, command] of ids.entries()) {
    const message = JSON.stringify({ type: 'command', id, command, args: {}, at: 0 });
    for (const { socket } of [viewer, crewSocket]) socket.send(message);
  }
  expect(await crewSocket.closed).toBe(1008);
  for (const id of ids) {
    const post = (token) => ask(host.url, 'POST', `/api/commands/${id}`, bearer(token), '{}');
    expect(await Promise.all([crew, program].map(post))).toMatchObject([{ status: 403 }, { status: 403 }]);
  }
  await eventually(() =>
    expect(viewer.messages.filter(({ error }) => /read-only/.test(error))).toHaveLength(ids.length),
  );
  expect(await kept()).toEqual(before);
});

test('viewers are told no path, log, device or token', async () => {
  const { control, crew, program } = tokensNow();
  const viewer = await openSocket(host.url, '/socket', bearer(program));
  const watcher = await phone();
  mkdirSync(join(files.folder, 'private folder'));
  writeFileSync(join(files.folder, 'private folder', 'added.wav'), clickTrack({ seconds: 0.1 }));
  await host.run('media.add', { path: join(files.folder, 'private folder', 'added.wav') });
  await host.run('section.update', { notes: 'The last word' });
  const told = [viewer.messages, watcher.messages];
  await eventually(() => told.map((messages) => expect(JSON.stringify(messages)).toContain('The last word')));
  const { plugins } = await greetingOf(host);
  const entries = plugins.map(({ id, running }) => `/plugins/${id}/main-${running.main}.js`);
  for (const path of ['/api/state', '/api/cuts', '/api/remembered', '/media/gone', ...entries])
    told.push((await ask(host.url, 'GET', path, bearer(program))).body);
  const all = JSON.stringify(told);
  expect(all).toMatch(/gone\.wav.*added\.wav/);
  for (const secret of ['private folder', 'sequoia 测试', plugins[0].folder, control, crew, 'Opened '])
    expect(all.includes(secret), secret).toBe(false);
  expect(await ask(host.url, 'GET', '/api/state', bearer(crew))).not.toMatchObject({
    body: expect.stringContaining('devices'),
  });
  expect(JSON.stringify(watcher.messages)).not.toMatch(/gone\.wav|director-cam/);
  watcher.socket.close();
});

test('a phone follows the take, a dissolve, an override, a substitution and a change of song', async () => {
  const { socket, latest, tallies, messages } = await phone('A2');
  const second = { program: 'A2', preview: 'A3', shot: 300 * FRAME, until: 1200 * FRAME };
  await tallies({ program: 'A1', preview: 'A2', shot: 0, until: 300 * FRAME });
  expect(latest('sheet')).toMatchObject({
    song: { shots: [{ number: '1' }, { camera: 'A2', notes: 'Catch the spin', dissolves: true }, {}] },
    next: { name: 'Encore' },
  });

  await seek(host, 310);
  await tallies({ ...second, leaving: 'A1' });
  await host.run('camera.cut', { slot: 5 });
  await tallies({ program: 'A5', preview: 'A3', until: 1200 * FRAME });
  await host.run('transport.play');
  // The override ends with the shot, where the gap brings the safe shot.
  const { anchor, coming } = await eventually(() => {
    const { air } = messages.find(({ air }) => air?.anchor.speed);
    return air;
  });
  expect(coming.tally).toMatchObject({ program: 'A10', until: 1500 * FRAME });
  expect(coming.clock - anchor.clock).toBe(890 * FRAME + 1);
  await seek(host, 290);
  // With no further command: through the cut, and to the end of its dissolve.
  await tallies(second);
  await host.run('transport.pause');

  await seek(host, 400);
  await host.run('camera.substitute', { slot: 2, with: 7 });
  await tallies({ ...second, program: 'A7' });
  expect(latest('sheet').song.shots[1]).toMatchObject({ cameraId: 'A7', standsInFor: 'A2' });
  expect(latest('sheet').next.shots[1].cameraId).toBe('A7');
  await host.run('song.next');
  await eventually(() => expect(latest('sheet')).toMatchObject({ song: { name: 'Encore' }, next: null }));
  socket.close();
});

test('the director sees the phones, up to a hundred, and a new token drops them all', async () => {
  const window = await replicaOf(host);
  await eventually(() => expect(window.sharing).toMatchObject({ lan: null, phones: [] }));
  const old = tokensNow().crew;
  const phones = await Promise.all(Array.from({ length: 100 }, () => phone('A3')));
  await eventually(() => expect(window.sharing.phones).toEqual(Array(100).fill('A3')));
  expect(await (await phone()).closed).toBe(1013);
  await host.run('crew.changeToken');
  await Promise.all(phones.map(({ closed }) => closed));
  await expect(phone(null, old)).rejects.toThrow('401');
  await phone('A4');
  await eventually(() =>
    expect(window.sharing).toMatchObject({ tokens: { crew: tokensNow().crew }, phones: ['A4'] }),
  );
});
