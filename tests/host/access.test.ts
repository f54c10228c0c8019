import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { cleanUp, greetingOf, type Host, serve } from '../support/host';
import { eventually, programOf } from './operator';
import { readJson, smallShow } from './small-show';

const files = smallShow((json) => json.media.push({ id: 'private', path: 'private.key' }));
const CUT = '/api/commands/camera.cut';
let host: Host;
let tokens: Record<string, string>;

const bearer = (token) => ({ Authorization: `Bearer ${token}` });

/** Unlike fetch, this sends the path and the Host header as they are given. */
async function send(path, headers = {}, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const [response] = await once(request(host.url, { path, method, headers }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const statusOf = async (path, headers?, body?) => (await send(path, headers, body)).status;

async function connect(headers) {
  const socket = new WebSocket(`${host.url.replace('http', 'ws')}/socket`, { headers });
  const messages = [];
  socket.on('message', (data) => messages.push(JSON.parse(data)));
  await once(socket, 'open');
  const command = (id, args) => {
    socket.send(JSON.stringify({ type: 'command', id: 1, command: id, args, at: 0 }));
    return eventually(
      () => messages.find(({ type }) => type === 'reply') ?? Promise.reject(new Error('No reply')),
    );
  };
  return { socket, messages, command };
}

async function pluginAddress() {
  const [{ id, running }] = (await greetingOf(host)).plugins;
  return `/plugins/${id}/main-${running.main}.js`;
}

beforeAll(async () => {
  writeFileSync(join(files.folder, 'private.key'), 'Not for the web');
  host = await serve(files);
  ({ tokens } = readJson(join(files.home, 'settings.json')));
});
afterAll(cleanUp);

test('without a valid token there is only the page, which has a content security policy', async () => {
  for (const headers of [{}, bearer('wrong'), bearer(''), { Cookie: 'sequoia-1-control=wrong' }]) {
    for (const path of [
      '/api/state',
      '/api/cuts',
      '/api/commands',
      '/api/folder',
      '/media/private',
      await pluginAddress(),
    ])
      expect(await statusOf(path, headers), path).toBe(401);
    for (const path of [CUT, '/api/session', '/api/media?name=a.wav'])
      expect(await statusOf(path, headers, '{"slot":4}'), path).toBe(401);
  }
  const page = await send('/');
  expect(page.headers['content-security-policy']).toContain(
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:;",
  );
  expect(await programOf(host)).toBe(1);
});

test('the program and crew tokens only read, and the crew gets no plugins', async () => {
  for (const role of ['program', 'crew']) {
    const headers = bearer(tokens[role]);
    expect(await statusOf('/api/cuts', headers)).toBe(200);
    expect(await statusOf(CUT, headers, '{"slot":4}')).toBe(403);
    expect(await statusOf('/api/media?name=a.wav', headers, 'x')).toBe(403);
    expect(await statusOf('/api/folder', headers)).toBe(403);
    expect(await statusOf(await pluginAddress(), headers)).toBe(role === 'crew' ? 403 : 200);
  }
  expect(await programOf(host)).toBe(1);
});

test('a token is traded for a SameSite cookie, which no other site can use', async () => {
  const [cookie] = (await send('/api/session', bearer(host.token), '')).headers['set-cookie'];
  expect(cookie).toMatch(/HttpOnly; SameSite=Strict/);
  const signedIn = { Cookie: cookie.split(';')[0] };
  expect(await statusOf('/api/state', { ...signedIn, Origin: host.url })).toBe(200);
  for (const foreign of [
    { Origin: 'https://other.invalid' },
    { Origin: 'null' },
    { Origin: 'http://127.0.0.1:1' },
    { Host: `other.invalid:${new URL(host.url).port}` },
  ]) {
    expect(await statusOf(CUT, { ...signedIn, ...foreign }, '{"slot":4}')).toBe(403);
    expect(await statusOf('/', foreign)).toBe(403);
    await expect(connect({ ...signedIn, ...foreign })).rejects.toThrow('403');
  }
  expect(await programOf(host)).toBe(1);
});

test('only the app and media are served', async () => {
  for (const path of [
    '/../cli.cjs',
    '/assets/../../cli.cjs',
    '/assets/..%2f..%2fcli.cjs',
    '/assets/..\\..\\cli.cjs',
    '/media/../private.key',
    '/media/private.key',
    '/plugins/audio/package.json',
    '/%',
  ]) {
    expect(await statusOf(path, bearer(host.token)), path).toBe(404);
  }
  expect(await statusOf('/media/private', bearer(host.token))).toBe(409);
  expect((await host.get('/api/folder')).entries.map(({ name }) => name)).toEqual(['小 show.sequoia']);
  expect(await statusOf(CUT, bearer(host.token))).toBe(405);
});

test.each([
  ['not JSON', '{slot: 4', 400, /not JSON/],
  ['oversized', JSON.stringify({ notes: 'x'.repeat(3e6) }), 413, /larger/],
  ['deep', `{"data":{"a":${'['.repeat(1e5)}${']'.repeat(1e5)}}}`, 400, /nested/],
  ['aimed at a prototype', '{"data":{"__proto__":{"lens":50}}}', 400, /__proto__/],
])('a body that is %s is refused', async (_, body, status, error) => {
  const reply = await send('/api/commands/section.update', bearer(host.token), body);
  expect(reply).toMatchObject({ status, body: expect.stringMatching(error) });
  expect((await host.attempt('edit.undo')).status).toBe(409);
});

test('the socket wants a token; a program page follows the show, but has no say and sees no paths', async () => {
  await expect(connect({})).rejects.toThrow('401');
  await expect(connect(bearer(tokens.crew))).rejects.toThrow('403');
  const viewer = await connect(bearer(tokens.program));
  expect((await viewer.command('camera.cut', { slot: 4 })).error).toMatch(/read-only/);
  expect(await programOf(host)).toBe(1);
  const editor = await connect(bearer(host.token));
  expect(await editor.command('section.update', { notes: 'Wait for it' })).toEqual({ type: 'reply', id: 1 });
  await eventually(() => expect(JSON.stringify(viewer.messages)).toContain('Wait for it'));
  expect(JSON.stringify(editor.messages)).toContain('小 show.sequoia');
  expect(JSON.stringify(viewer.messages)).not.toContain('小 show.sequoia');
});

test.each([
  ['nonsense', '{"type":"what"}', 1008],
  ['too much', 'x'.repeat(2e6), expect.any(Number)],
])('a socket that sends %s is dropped, and the host goes on', async (_, message, code) => {
  const { socket } = await connect(bearer(host.token));
  socket.on('error', () => {});
  socket.send(message);
  expect(await new Promise((closed) => socket.on('close', closed))).toEqual(code);
  expect(await programOf(host)).toBe(1);
});
