import { once } from 'node:events';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { routes } from '../../electron/host/server/routes';
import { SOCKETS } from '../../electron/host/server/upgrade-handler';
import { failure, stateOf } from '../host/operator';
import { contents, smallShow } from '../host/small-show';
import { cleanUp, type Host, serve, tempFolder } from '../support/host';
import { rawRequest } from '../support/raw-request';

const SECRET = 'Not for the web';
const LINKS = process.platform !== 'win32';

/** The host's own table, so that a new route is tried without being listed here. None of its answers is called. */
const anything = new Proxy(() => {}, {
  get: () => anything,
  apply: () => anything,
  construct: () => anything,
});
const EXAMPLES = ['', 'camera.cut', 'a', 'a/b', 'assets/a.js', 'audio/main-a.js'];
const ROUTES = routes(anything, anything, anything, anything).map(([method, pattern, roles]) => {
  const start = pattern.source.replace(/^\^|\$$|\(.*/g, '').replaceAll('\\', '');
  const path = EXAMPLES.map((rest) => start + rest).find((one) => pattern.test(one));
  if (!path) throw new Error(`No example fits ${pattern}`);
  return { path, body: method === 'POST' ? '{"slot":4}' : undefined, open: roles === 'anyone' };
});
/** These take a file or nothing. */
const NOT_JSON = ['/api/session', '/api/media', '/api/imports', '/api/imports/a', '/api/packs/open'];
const JSON_PATHS = ROUTES.filter(({ path, body }) => body && !NOT_JSON.includes(path)).map(
  ({ path }) => path,
);
const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
};
const SOCKET_PATHS = Object.keys(SOCKETS).map((path) => ({ path, headers: UPGRADE }));

const files = smallShow(({ media }) =>
  media.push(
    { id: 'private', path: 'private.key' },
    { id: 'disguised', path: 'disguised.wav' },
    { id: 'model', path: 'model/set.gltf' },
  ),
);
const model = join(files.folder, 'model');
let host: Host;
let control: object;
let before: unknown;

const everything = async () => [await stateOf(host), contents(files.folder)];

async function expectRefusal(status, cause, path, headers, body?) {
  const answer = await rawRequest(host, path, headers, body);
  expect({ status: answer.status, ...JSON.parse(answer.body) }, path).toEqual({
    status,
    error: expect.stringMatching(cause),
  });
}

beforeAll(async () => {
  writeFileSync(join(files.folder, 'private.key'), SECRET);
  mkdirSync(model);
  writeFileSync(join(model, 'own.bin'), 'Its own');
  const names = ['own.bin', 'alias.bin', 'link.bin', 'up/private.key', '../private.key'];
  const buffers = names.map((uri) => ({ uri, byteLength: 7 }));
  writeFileSync(join(model, 'set.gltf'), JSON.stringify({ asset: { version: '2.0' }, buffers }));
  if (LINKS) {
    const elsewhere = tempFolder();
    writeFileSync(join(elsewhere, 'private.key'), SECRET);
    symlinkSync('own.bin', join(model, 'alias.bin'));
    symlinkSync('../private.key', join(model, 'link.bin'));
    symlinkSync(elsewhere, join(model, 'up'));
    symlinkSync('private.key', join(files.folder, 'disguised.wav'));
  }
  host = await serve(files);
  control = { Authorization: `Bearer ${host.token}` };
  before = await everything();
});
afterEach(async () => expect(await everything(), 'Nothing has changed').toEqual(before));
afterAll(cleanUp);

test('without a valid token there are only the pages', async () => {
  expect(
    ROUTES.filter(({ open }) => open)
      .map(({ path }) => path)
      .sort(),
  ).toEqual(['/', '/api/session', '/assets/a.js', '/crew', '/crew/assets/a.js', '/program']);
  const closed = [...ROUTES.filter(({ open, path }) => !open || path === '/api/session'), ...SOCKET_PATHS];
  for (const given of [
    {},
    { Authorization: 'Bearer wrong' },
    { Authorization: 'Bearer ' },
    { Cookie: 'sequoia-1-control=wrong' },
  ])
    for (const { path, headers, body } of closed)
      await expectRefusal(401, /needs a valid token/, path, { ...headers, ...given }, body);
});

test('a foreign Origin or Host is refused everywhere, even with the token', async () => {
  for (const [foreign, cause] of [
    [{ Origin: 'https://other.invalid' }, /Pages from https:\/\/other.invalid may not/],
    [{ Origin: 'null' }, /Pages from null/],
    [{ Origin: 'http://127.0.0.1:1' }, /Pages from/],
    [{ Host: `other.invalid:${new URL(host.url).port}` }, /"other.invalid:\d+" is not this machine/],
    [{ Host: '127.0.0.1:1' }, /is not this machine/],
  ])
    for (const { path, headers, body } of [...ROUTES, ...SOCKET_PATHS])
      await expectRefusal(403, cause, path, { ...headers, ...control, ...foreign }, body);
});

const BAD_JSON = [
  ['not JSON', '{slot: 4', 400, /not JSON/],
  ['not an object', '[4]', 400, /expected object/],
  ['oversized', JSON.stringify({ notes: 'x'.repeat(1.1e6) }), 413, /larger than 1 MB/],
  ['deeply nested', `{"data":${'['.repeat(1e4)}${']'.repeat(1e4)}}`, 400, /nested more than 32/],
  ['aimed at a prototype', '{"data":{"__proto__":{"lens":50}}}', 400, /__proto__/],
  ['aimed at it in disguise', '{"\\u005f_proto__":{"lens":50}}', 400, /__proto__/],
];

test.each(BAD_JSON)(
  'JSON that is %s is refused in one way by every route and socket',
  async (_, text, status, cause) => {
    expect(JSON_PATHS.length).toBeGreaterThan(10);
    for (const path of JSON_PATHS)
      for (const chunked of [{}, { 'Transfer-Encoding': 'chunked' }])
        await expectRefusal(status, cause, path, { ...control, ...chunked }, text);
    for (const { path } of SOCKET_PATHS) {
      const socket = new WebSocket(host.url.replace('http', 'ws') + path, { headers: control });
      await once(socket, 'open');
      // A phone's messages are far shorter.
      const tooLong = text.length > (path === '/crew/socket' ? 512 : 1e6);
      socket.send(text);
      const [code, reason] = await once(socket, 'close');
      expect([code, String(reason)], path).toEqual(
        tooLong ? [1009, ''] : [1008, expect.stringMatching(cause)],
      );
    }
  },
);

test('a body that is announced as too large is refused before any of it is sent', async () => {
  for (const [path, bytes] of [
    ...JSON_PATHS.map((one) => [one, 2e6]),
    ['/api/media?name=a.wav', 3e9],
    ['/api/imports?name=a.edl', 3e9],
    ['/api/packs/open?name=a.zip', 1e15],
  ]) {
    const asking = request(host.url + path, {
      method: 'POST',
      headers: { ...control, 'Content-Length': bytes },
    });
    asking.flushHeaders();
    const [response] = await once(asking, 'response');
    expect(response.statusCode, path).toBe(413);
    asking.destroy();
  }
});

test('no path leads beyond the app and the media of the show', async () => {
  for (const path of [
    '/../cli.cjs',
    '/assets/../../cli.cjs',
    '/assets/..%2f..%2fcli.cjs',
    '/assets/..\\..\\cli.cjs',
    '/crew/assets/../../cli.cjs',
    '/media/../private.key',
    '/media/private.key',
    '/readings/../private.key',
    '/plugins/audio/package.json',
    '/%',
  ])
    await expectRefusal(404, /There is nothing at/, path, control);
  await expectRefusal(409, /no plugin reads this kind/, '/media/private', control);
  await expectRefusal(
    404,
    /No plugin is installed/,
    `/api/studio/files?${new URLSearchParams({ folder: files.folder })}`,
    control,
  );
  for (const companion of ['../private.key', join(files.folder, 'private.key'), 'set.gltf'])
    await expectRefusal(404, /no such media/, `/media/model?${new URLSearchParams({ companion })}`, control);
  expect((await host.get('/api/folder')).entries.map(({ name }) => name)).not.toContain('private.key');
  await expectRefusal(405, /takes POST/, '/api/commands/camera.cut', control);
});

test.runIf(LINKS)('nor does a link', async () => {
  for (const own of ['own.bin', 'alias.bin'])
    expect((await rawRequest(host, `/media/model?companion=${own}`, control)).body).toBe('Its own');
  for (const companion of ['link.bin', 'up/private.key'])
    await expectRefusal(404, /no such media/, `/media/model?companion=${companion}`, control);
  await expectRefusal(409, /no plugin reads this kind/, '/media/disguised', control);

  const folder = tempFolder();
  symlinkSync(join(files.folder, 'private.key'), join(folder, 'link.bin'));
  const gltf = {
    asset: { version: '2.0' },
    buffers: [{ uri: 'link.bin', byteLength: 12 }],
    bufferViews: [{ buffer: 0, byteLength: 12 }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 1, type: 'SCALAR' },
      { bufferView: 0, componentType: 5126, count: 1, type: 'VEC3' },
    ],
    nodes: [{ name: 'Hips' }],
    scenes: [{ nodes: [0] }],
    animations: [
      {
        samplers: [{ input: 0, output: 1 }],
        channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
      },
    ],
  };
  writeFileSync(join(folder, 'motion.gltf'), JSON.stringify(gltf));
  expect(failure(files.home, 'inspect', join(folder, 'motion.gltf'))).toContain(
    'it needs link.bin, which is outside its folder',
  );
});
