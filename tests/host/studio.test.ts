import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cleanUp, type Host, serve, tempFolder, windowSocket } from '../support/host';
import { install, plugin } from '../support/plugins';
import { recordFrom } from './operator';
import { type Replica, replicaOf } from './replica';
import { readJson, smallShow } from './small-show';

const files = smallShow();
const outside = tempFolder();
const MAIN = plugin("builder.registerBinding('hazer', { restState: () => ({}) });");
let host: Host;
let replica: Replica;
let folder: string;

async function call(route, { of = folder, body = undefined, token = host.token } = {}) {
  const response = await fetch(`${host.url}/api/studio/${route}?folder=${encodeURIComponent(of)}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

const change = (body) => call('files', { body });
const fileAt = async (path) => (await call('files')).files.find((file) => file.path === path);
const write = (path, text, base = null, more = {}) =>
  change({ action: 'write', files: [{ path, text, base, ...more }] });
const refusalOf = async (id, args) => (await host.attempt(id, args)).body.error;

function put(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** The texts of the copies of a file. */
function backupsOf(name) {
  const root = join(files.home, 'backups', 'plugins');
  const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith(name));
  return paths.map((path) => readFileSync(join(root, path), 'utf8'));
}

beforeAll(async () => {
  folder = install(files.home, 'haze', MAIN, { buildsOn: ['stage'] });
  host = await serve(files);
  replica = await replicaOf(host);
});
afterAll(cleanUp);

describe("a plugin's files", () => {
  it('are for the control token alone', async () => {
    const token = host.programToken;
    for (const route of ['setup', 'files', 'types', 'sdk-types'])
      expect((await call(route, { token })).status, route).toBe(403);
    for (const route of ['offer', 'files'])
      expect((await call(route, { token, body: {} })).status, route).toBe(403);
  });

  it('are listed, with text only where it can be edited without harm', async () => {
    put('notes/雾.txt', '\uFEFFone\r\ntwo');
    put('latin.txt', Buffer.from([0x63, 0xe9]));
    put('huge.txt', 'x'.repeat(400_001));
    put('.git/config', '');
    const { files: listed } = await call('files');
    expect(Object.fromEntries(listed.map(({ path, text }) => [path, text]))).toStrictEqual({
      'main.ts': MAIN,
      'package.json': expect.stringContaining('haze'),
      'notes/雾.txt': '\uFEFFone\r\ntwo',
      'latin.txt': undefined,
      'huge.txt': undefined,
    });
  });

  it('are compiled when they are saved, and a failure leaves the last good version', async () => {
    const before = replica.plugin('haze').running;
    await write('main.ts', `${MAIN}\nconst = 1;`, (await fileAt('main.ts')).hash);
    await replica.until('haze', { running: before, problems: [{ file: 'main.ts', line: 3 }] });
    await write('main.ts', MAIN.replace('hazer', 'mister'), (await fileAt('main.ts')).hash);
    await host.run('object.add', { type: 'haze.mister' });
  });

  it('are not written over unless they are as they were read, all of them', async () => {
    put('a.txt', 'one');
    const { hash } = await fileAt('a.txt');
    put('a.txt', 'theirs');
    const both = [
      { path: 'b.txt', text: 'new', base: null },
      { path: 'a.txt', text: 'mine', base: hash },
    ];
    expect((await change({ action: 'write', files: both })).error).toMatch(/^a.txt was changed by another/);
    expect((await write('a.txt', '')).error).toBe('a.txt is already there');
    expect([await fileAt('a.txt'), await fileAt('b.txt')]).toMatchObject([{ text: 'theirs' }, undefined]);

    const base = (await fileAt('a.txt')).hash;
    const racing = await Promise.all([1, 2].map(() => write('a.txt', 'mine', base, { keepCopy: true })));
    expect(racing.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(backupsOf('a.txt')).toEqual(['theirs']);
  });

  it('are renamed and deleted with nothing lost', async () => {
    put('old/one.txt', 'saved');
    put('other.txt', 'other');
    const rename = async (from, to) => (await change({ action: 'rename', from, to })).error;
    expect(await rename('old/one.txt', 'other.txt')).toBe('other.txt is already there');
    expect(await rename('old', 'old/inner')).toMatch(/inside itself/);
    expect(await rename('absent.txt', 'new.txt')).toMatch(/^absent.txt: there is no such file/);
    expect(await rename('package.json', 'new.json')).toBe('A plugin needs its package.json');
    expect(await rename('old', 'deep/new')).toBeUndefined();
    await change({ action: 'delete', path: 'deep', unsaved: [{ path: 'deep/new/one.txt', text: 'typed' }] });
    expect(existsSync(join(folder, 'deep'))).toBe(false);
    expect([backupsOf('one.txt'), backupsOf('one.txt.unsaved')]).toEqual([['saved'], ['typed']]);
  });

  it('are all that can be reached', async () => {
    writeFileSync(join(outside, 'private.txt'), 'private');
    symlinkSync(outside, join(folder, 'link'), 'junction');
    const paths = ['../x', 'a/../../x', join(outside, 'x'), '..\\x', 'link/x', 'link/private.txt', '.git/x'];
    for (const path of [...paths, 'node_modules/x', 'nul.ts', 'a:b', 'a/b/c/d/e/f/g/h/i']) {
      expect((await write(path, 'x')).status, path).toBe(409);
      expect((await change({ action: 'rename', from: 'main.ts', to: path })).status, path).toBe(409);
      expect((await change({ action: 'delete', path })).status, path).toBe(409);
    }
    expect(readdirSync(outside)).toEqual(['private.txt']);
    expect(JSON.stringify(await call('files'))).not.toContain('private');
    expect((await call('files', { of: outside })).status).toBe(404);
    expect(await write('big.ts', 'x'.repeat(400_001))).toMatchObject({
      status: 413,
      error: expect.stringContaining('400 kB'),
    });
    expect((await change({ action: 'write' })).status).toBe(400);
  });

  it('are read-only in a built-in plugin', async () => {
    const of = replica.plugin('audio').folder;
    expect((await call('files', { of })).files.map(({ path }) => path)).toContain('src/main.ts');
    const body = { action: 'rename', from: 'absent.ts', to: 'other.ts' };
    expect((await call('files', { of, body })).error).toMatch(/built-in plugin can't be changed/);
  });

  it('come with the types of what they import', async () => {
    const manifest = readJson(join(folder, 'package.json'));
    const dependencies = { easing: '1', linked: '1', three: '1' };
    put('node_modules/easing/package.json', JSON.stringify({ dependencies: { curves: '1' } }));
    for (const name of ['easing', 'curves', 'three', 'tool']) put(`node_modules/${name}/index.d.ts`, name);
    put('node_modules/easing/index.js', '');
    writeFileSync(join(outside, 'index.d.ts'), '');
    symlinkSync(outside, join(folder, 'node_modules', 'linked'), 'junction');
    put('package.json', JSON.stringify({ ...manifest, dependencies, devDependencies: { tool: '1' } }));
    const types = (await call('types')).files;
    expect(
      Object.keys(types)
        .filter((path) => !path.includes('plugin-stage'))
        .sort(),
    ).toEqual([
      'node_modules/curves/index.d.ts',
      'node_modules/easing/index.d.ts',
      'node_modules/easing/package.json',
    ]);
    const { types: entry } = JSON.parse(types['node_modules/@sequoia/plugin-stage/package.json']);
    expect(types[`node_modules/@sequoia/plugin-stage/${entry}`]).toContain('definePlugin');
  });
});

describe('the plugin commands', () => {
  it('make a plugin that runs at once', async () => {
    await host.run('plugin.new', { id: 'glow' });
    await host.run('track.add', { type: 'glow.levels' });
    expect(await refusalOf('plugin.new', { id: 'glow' })).toMatch(/already a plugin "glow"/);
    expect(await refusalOf('plugin.new', { id: '../glow' })).toMatch(/can't be a plugin's id/);
    expect(await refusalOf('plugin.new', { id: 'other', template: 'none' })).toMatch(/no template "none"/);
    expect(readdirSync(join(files.home, 'plugins')).sort()).toEqual(['glow', 'haze']);
  });

  it('switch a plugin off and on, and remember which', async () => {
    await host.run('plugin.disable', { plugin: 'haze' });
    expect(await refusalOf('object.add', { type: 'haze.mister' })).toMatch(/No plugin has/);
    expect(readJson(join(files.home, 'settings.json')).disabledPlugins).toEqual(['haze']);
    await host.run('plugin.enable', { plugin: 'haze' });
    await host.run('object.add', { type: 'haze.mister' });
    expect((await call('setup')).disabled).toEqual([]);
    for (const id of ['enable', 'disable', 'reload', 'remove'])
      expect(await refusalOf(`plugin.${id}`, { plugin: 'none' })).toBe('No plugin "none" is installed');
  });

  it('let a plugin that hung try again', async () => {
    const report = { plugin: 'haze', site: 'window', level: 'error', text: 'it froze', hung: true };
    const socket = windowSocket(host);
    socket.on('open', () => socket.send(JSON.stringify({ type: 'plugin-report', report })));
    await replica.until('haze', { running: null, status: 'it froze' });
    socket.close();
    await host.run('plugin.reload', { plugin: 'haze' });
    await host.run('object.add', { type: 'haze.mister' });
  });

  it('describe, install, replace and remove', async () => {
    const path = install(tempFolder(), 'smoke', MAIN);
    expect(await call('offer', { body: { path } })).toMatchObject({ id: 'smoke', path });
    expect((await call('offer', { body: { path: outside } })).error).toMatch(
      /package.json: there is no such/,
    );
    await host.run('plugin.add', { path });
    await host.run('object.add', { type: 'smoke.hazer' });
    writeFileSync(
      join(path, 'main.ts'),
      MAIN.replace('{ builder', '{ builder.registerSection("puff", {}); builder'),
    );
    expect(await refusalOf('plugin.add', { path })).toMatch(/already installed/);
    const before = (await replica.until('smoke', { status: 'ok' })).running;
    await host.run('plugin.add', { path, replace: true });
    await replica.until('smoke', {
      status: 'ok',
      running: expect.not.objectContaining({ main: before.main }),
    });
    await host.run('plugin.remove', { plugin: 'smoke' });
    expect(await refusalOf('object.add', { type: 'smoke.hazer' })).toMatch(/No plugin has/);
    expect(await refusalOf('plugin.remove', { plugin: 'audio' })).toMatch(/built in/);
  });

  it('stop nothing while a pass is recorded', async () => {
    await recordFrom(host, 0);
    const refusals = [
      await refusalOf('plugin.disable', { plugin: 'haze' }),
      await refusalOf('plugin.remove', { plugin: 'haze' }),
      await refusalOf('plugin.add', { path: folder, replace: true }),
      (await write('package.json', '{}', (await fileAt('package.json')).hash)).error,
    ];
    for (const refusal of refusals) expect(refusal).toMatch(/is being recorded; stop it to/);
    const { running } = replica.plugin('haze');
    await write(
      'main.ts',
      `${(await fileAt('main.ts')).text}\nconsole.log(1);`,
      (await fileAt('main.ts')).hash,
    );
    await replica.until('haze', { waiting: true, running });
    await host.run('record.stop');
    await replica.until('haze', { waiting: false, status: 'ok' });
  });
});
