import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, serve, tempFolder } from '../support/host';
import { failure, frameOf, json, stateOf } from './operator';
import { FRAME, readJson, smallShow } from './small-show';

afterAll(cleanUp);

const { home, show } = smallShow((json) => {
  const [first, second] = json.songs;
  first.bindings[0].takes[0].tracks[0].sections[1].dissolve = 20 * FRAME;
  Object.assign(second, { rate: { num: 30_000, den: 1001 }, dropFrame: true, startTimecode: '01:00:00;00' });
  const [, , last] = second.bindings[0].takes[0].tracks[0].sections;
  Object.assign(last, { start: 1800 * 8008, end: 1900 * 8008, dissolve: 12 * 8008, notes: '推 in' });
});

function evaluate(...args) {
  const { sections, state } = json(home, 'eval', show, ...args);
  return { sections: sections.map(({ track, id, mode }) => `${track} ${id} ${mode}`), state };
}

test('demo writes a finished show with its media, and replaces nothing', () => {
  const folder = tempFolder();
  const out = join(folder, '冬季 live.sequoia');
  expect(json(home, 'demo', 'concert', '--out', out)).toEqual({ show: out });
  expect(readJson(out).media.map(({ path }) => existsSync(join(folder, path)))).toEqual([true]);
  const { cuts } = json(home, 'cuts', out);
  expect(cuts.map((cut) => cut.in)).toEqual([0, ...cuts.slice(0, -1).map((cut) => cut.out)]);
  expect(cuts.at(-1).out).toBe(90 * 30);
  const before = readFileSync(show);
  expect(failure(home, 'demo', '--out', show)).toContain(`${show}: it already exists`);
  expect(readFileSync(show)).toEqual(before);
});

test('demo disco writes one song of 48 seconds, in which check finds nothing amiss', () => {
  const out = join(tempFolder(), 'disco.sequoia');
  json(home, 'demo', 'disco', '--out', out);
  expect(readJson(out).songs.map(({ name }) => name)).toEqual(['Disco']);
  expect(json(home, 'cuts', out).cuts.at(-1).out).toBe(48 * 30);
  expect(json(home, 'check', out)).toEqual({ errors: [], warnings: [] });
});

test('cuts lists frames and timecodes at the rate of the chosen song', () => {
  const report = json(home, 'cuts', show, '--song', 'Encore', '--take', 'Take 1');
  expect(report).toMatchObject({ rate: '30000/1001', dropFrame: true });
  expect(report.cuts.at(-1)).toMatchObject({
    number: '3',
    camera: 'A3',
    bank: 1,
    slot: 3,
    target: null,
    notes: '推 in',
    in: 1800,
    out: 1900,
    timecode: '01:01:00;02',
    transition: 12,
  });
});

test('eval gives each section its mode, and the same state by any route', () => {
  const jumped = evaluate('--at', '60s');
  expect(jumped.sections).toEqual(['director-cam.shots one-A3 EEM_JumpIn']);
  expect(Object.keys(jumped.state).sort()).toEqual(['ann', 'mei', 'rig']);
  const played = evaluate('--from', '10f', '--at', '01:01:00:00', '--type', 'play');
  expect(played.sections).toEqual([
    'director-cam.shots one-A1 EEM_JumpOut',
    'director-cam.shots one-A2 EEM_JumpOver',
    'director-cam.shots one-A3 EEM_JumpIn',
  ]);
  const scrubbed = evaluate('--from', '70.5s', '--at', '1800f', '--type', 'scrub');
  expect(scrubbed.sections).toEqual(['director-cam.shots one-A3 EEM_Inside']);
  expect([played.state, scrubbed.state]).toEqual([jumped.state, jumped.state]);
});

test('a dissolve keeps the outgoing shot alive', () => {
  expect(evaluate('--at', '310f').state.rig.layers).toMatchObject([
    { shot: 'A1', weight: 0.5 },
    { shot: 'A2', weight: 0.5 },
  ]);
});

test.each([
  [['eval', show, '--at', 'noon'], `${show}: "noon" is not a time`],
  [['eval', show], '--at'],
  [['cuts', show, '--song', '3'], `${show}: There is no song "3"`],
  [['serve', show, '--port', '70000'], 'A port is'],
])('bad arguments get one line, case %#', (args, cause) => {
  expect(failure(home, ...args)).toContain(cause);
});

test('serve gives a bare origin, lists its commands, and seeks by any spelling of a time', async () => {
  const host = await serve({ home, show });
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  const commands = await host.get('/api/commands');
  expect(commands.find(({ id }) => id === 'camera.cut')).toMatchObject({
    title: expect.any(String),
    keys: [...'1234567890'],
    args: { type: 'object', required: ['slot'], properties: { slot: { minimum: 1, maximum: 10 } } },
  });
  const keys = commands.flatMap((command) => command.keys);
  expect(keys).toEqual([...new Set(keys)]);
  await host.run('song.next');
  for (const [to, frame] of [
    ['60.06s', 1800],
    ['1799f', 1799],
    ['01:01:00;02', 1800],
    ['0s', 0],
  ]) {
    await host.run('transport.seek', { to });
    expect(await frameOf(host), to).toBe(frame);
  }
  expect((await stateOf(host)).transport.timecode).toBe('01:00:00;00');
  const { port } = new URL(host.url);
  expect(failure(home, 'serve', smallShow().show, '--port', port)).toContain(
    `Port ${port}: it is already in use`,
  );
});
