import { once } from 'node:events';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { cleanUp, greetingOf, type Host, serve } from '../support/host';
import { rawRequest } from '../support/raw-request';
import { eventually, programOf } from './operator';
import { readJson, smallShow } from './small-show';

const files = smallShow();
const CUT = '/api/commands/camera.cut';
let host: Host;
let tokens: Record<string, string>;

const bearer = (token) => ({ Authorization: `Bearer ${token}` });

const send = (path, headers?, body?) => rawRequest(host, path, headers, body);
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
  host = await serve(files);
  ({ tokens } = readJson(join(files.home, 'settings.json')));
});
afterAll(cleanUp);

test('the page has a content security policy', async () => {
  const page = await send('/');
  expect(page.headers['content-security-policy']).toContain(
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:;",
  );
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
  expect(await statusOf(CUT, { ...signedIn, Origin: 'https://other.invalid' }, '{"slot":4}')).toBe(403);
  expect(await programOf(host)).toBe(1);
});

test('a program page follows the show, but has no say and sees no paths', async () => {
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
