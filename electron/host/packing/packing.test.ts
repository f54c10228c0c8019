import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { definePlugin, gltfCompanions } from '@sequoia/sdk';
import { Registry } from '@sequoia/sdk/internal';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { contents, item, readJson, smallShow } from '../../../tests/host/small-show';
import { cleanUp, tempFolder } from '../../../tests/support/host';
import { install } from '../../../tests/support/plugins';
import { Home } from '../home';
import { findMoved } from '../relinking/find-moved';
import { readShow } from '../storage/read-show';
import { refuseWithoutRoom } from './limits';
import { packShow } from './pack-show';
import { packedPlugins } from './packed-plugins';
import { unpackShow } from './unpack-show';

// The host finds its files from where its bundle is.
vi.mock('../app-files', () => ({
  appFiles: { builtInPlugins: join(import.meta.dirname, '../../../plugins') },
}));

afterAll(cleanUp);

const registry = new Registry();
registry.add(
  'audio',
  definePlugin((builder) => {
    builder.registerMediaHandler({ extensions: ['wav', 'json'], place() {} });
    builder.registerMediaHandler({ extensions: ['gltf'], companions: gltfCompanions, place() {} });
  }),
);

function write(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A show whose first performer uses each of some files. */
const showOf = (paths, change = (_json) => {}) =>
  smallShow((json) => {
    json.media = paths.map((path, i) => ({ id: `m${i}`, path }));
    json.objects[1].data = { files: json.media.map(({ id }) => id) };
    change(json);
  });

const showText = (...paths) => readFileSync(showOf(paths).show);

function pack({ show, home }, watch = {}, to = { path: join(tempFolder(), 'tour.zip'), overwrite: false }) {
  return packShow(
    { show: readShow(show, registry).show, showPath: show, registry, home: new Home(home) },
    to,
    watch,
  );
}

const unpack = (zip, to = { parent: tempFolder() }, watch = {}, home = tempFolder()) =>
  unpackShow({ zip, to, home: new Home(home), registry }, watch);

/** What each of a show's media holds, or null where it is missing. */
const mediaOf = (show) =>
  readJson(show).media.map(({ path }) => {
    const file = join(dirname(show), path);
    return existsSync(file) ? readFileSync(file, 'utf8') : null;
  });

const zipOf = (files, level = 0) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, one]) => [path, typeof one === 'string' ? strToU8(one) : one]),
      ),
      { level, mtime: new Date(2020, 1, 1) },
    ),
  );

const saved = (bytes) => join(write(tempFolder(), { 'x.zip': bytes }), 'x.zip');
const respelt = (bytes, from, to) =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, Buffer.from(to).toString('latin1')), 'latin1');

/** Changes the last entry of the central directory. */
function patched(bytes, change) {
  change(bytes.subarray(bytes.lastIndexOf('PK\x01\x02')));
  return bytes;
}

const model = (...uris) =>
  JSON.stringify({ asset: { version: '2.0' }, images: uris.map((uri) => ({ uri })) });

describe('packing', () => {
  test.skipIf(process.platform === 'win32')('media from anywhere arrive, whatever their names', async () => {
    const [one, two] = [model('maps/skin.png', 'gone.png'), model('maps/skin.png')];
    const files = {
      'a/Song.wav': 'first',
      'b/song.wav': 'second',
      'c/Song.wav': 'third',
      'aux.wav': 'device',
      'why?.wav': 'question',
      '小美 1.samples': 'motion',
      'mei/model.gltf': one,
      'ann/model.gltf': two,
    };
    const away = write(tempFolder(), { ...files, 'mei/maps/skin.png': 'mei', 'ann/maps/skin.png': 'ann' });
    const { path, notes, media } = await pack(
      showOf([...Object.keys(files), 'lost.wav'].map((name) => join(away, name))),
    );
    expect(media).toBe(8);
    expect(notes).toEqual([
      `${away}/mei/model.gltf needs gone.png, which is missing`,
      `Missing media: ${away}/lost.wav`,
    ]);

    const entries = unzipSync(readFileSync(path));
    const names = Object.keys(entries);
    expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
    expect(names.filter((name) => /\?|\/aux\./.test(name))).toEqual([]);
    const byAnotherTool = join(write(tempFolder(), entries), '小 show.sequoia');
    expect(readFileSync(byAnotherTool, 'utf8')).not.toContain(away);
    for (const show of [byAnotherTool, (await unpack(path)).show]) {
      expect(mediaOf(show)).toEqual([...Object.values(files), null]);
      const skins = readJson(show)
        .media.slice(6, 8)
        .map((one) => readFileSync(join(dirname(show), one.path, '../maps/skin.png'), 'utf8'));
      expect(skins).toEqual(['mei', 'ann']);
    }
  });

  test('the plugins that a show needs go along and are offered, and nothing private does', async () => {
    const files = showOf(['key', 'linked.wav', 'key.wav'], (json) =>
      json.objects.push(
        { ...item('f', 'fog.fogger'), name: 'Fog' },
        { ...item('g', 'gone.thing'), name: 'Gone' },
      ),
    );
    const { home, folder } = files;
    write(home, { 'passwords.json': 'SECRET' });
    write(folder, { key: 'SECRET' });
    symlinkSync(join(home, 'passwords.json'), join(folder, 'linked.wav'));
    symlinkSync(join(folder, 'key'), join(folder, 'key.wav'));
    write(install(home, 'fog', "import 'puff';", { buildsOn: ['air', 'stage'] }), {
      '.env': 'SECRET',
      'node_modules/puff/index.js': '',
      'node_modules/tool/index.js': '',
    });
    install(home, 'air', '');
    install(home, 'unused', '');
    const { path, plugins, notes } = await pack(files);
    expect(plugins).toEqual(['fog', 'air']);
    expect(notes.join('\n')).toMatch(
      /key is left out.*\n.*linked.wav is left out.*\n.*key.wav is left out.*\nThe plugin "gone" is left out/,
    );
    expect(Object.keys(unzipSync(readFileSync(path))).map((name) => name.replace('小 show', ''))).toEqual([
      '.sequoia',
      ' plugins/fog/main.ts',
      ' plugins/fog/node_modules/puff/index.js',
      ' plugins/fog/package.json',
      ' plugins/air/main.ts',
      ' plugins/air/package.json',
    ]);

    const other = tempFolder();
    const { show } = await unpack(path, undefined, {}, other);
    const offered = (where) => packedPlugins(new Home(where), show).map(({ id, replaces }) => [id, replaces]);
    expect(readdirSync(other)).toEqual([]);
    expect(offered(other).map(([id]) => id)).toEqual(['air', 'fog']);
    expect(offered(home)).toEqual([]);
    const manifest = join(dirname(show), '小 show plugins/air/package.json');
    writeFileSync(manifest, JSON.stringify({ ...readJson(manifest), version: '1.0.0' }));
    expect(offered(home)).toEqual([['air', '0.0.0']]);
    await expect(unpack(path, { parent: join(home, 'plugins') }, {}, home)).rejects.toThrow('plugins folder');
  });

  test('cancelled work leaves nothing, and nothing is replaced unasked', async () => {
    const files = showOf(['long.wav']);
    write(files.folder, { 'long.wav': Buffer.alloc(4e6) });
    const halfway = () => {
      const stop = new AbortController();
      return { signal: stop.signal, onProgress: (done) => done > 0.3 && stop.abort() };
    };
    const out = write(tempFolder(), { 'old.zip': 'old', 'a.sequoia': 'mine', 'b media/long.wav': 'mine' });
    const before = contents(out);
    const path = join(out, 'old.zip');
    await expect(pack(files, {}, { path, overwrite: false })).rejects.toThrow('old.zip: it already exists');
    await expect(pack(files, halfway(), { path, overwrite: true })).rejects.toThrow('it was cancelled');
    const zip = (await pack(files)).path;
    await expect(unpack(zip, { parent: join(out, 'new/deep') }, halfway())).rejects.toThrow(
      'it was cancelled',
    );
    await expect(unpack(zip, { path: join(out, 'a.sequoia') })).rejects.toThrow('it already exists');
    expect(contents(out)).toEqual(before);

    const { show } = await unpack(zip, { path: join(out, 'b.sequoia') });
    expect(contents(out)).toMatchObject(before);
    expect(mediaOf(show)[0]).toHaveLength(4e6);
    await expect(refuseWithoutRoom(out, 1e18)).rejects.toThrow(/needs .* GB of disk space, and .* is free/);
  });
});

describe('unpacking', () => {
  const show = showText('m/a.wav');
  const good = (more = {}, level = 0) => zipOf({ 's.sequoia': show, 'm/a.wav': 'sound', ...more }, level);
  const outside = 'would lie outside its folder';

  test.each([
    ['..', good({ 'm/../../evil.wav': '' }), outside],
    ['backslashes', good({ '..\\evil.wav': '' }), outside],
    ['dots and spaces', good({ '.. /evil.wav': '' }), outside],
    ['an absolute path', good({ '/evil.wav': '' }), outside],
    ['a drive', good({ 'C:evil.wav': '' }), outside],
    ['a link', good({ link: [strToU8('..'), { os: 3, attrs: 0o120777 << 16 }] }), '"link" is a link'],
    ['a duplicate', respelt(good({ 'm/b.wav': '' }), 'm/b.wav', 'm/a.wav'), 'two entries named "m/a.wav"'],
    ['a duplicate but for case', good({ 'M/A.wav': '' }), 'two entries'],
    ['a file in the place of a folder', good({ m: '' }), 'two entries'],
    ['deep folders', good({ [`${'a/'.repeat(41)}b`]: '' }), 'nested more than 40 deep'],
    ['a flipped byte', respelt(good(), 'sound', 'round'), 'damaged in "m/a.wav"'],
    ['a size that lies', patched(good({}, 6), (entry) => entry.writeUInt32LE(2, 24)), 'damaged in "m/a.wav"'],
    ['a huge ratio', patched(good({}, 6), (entry) => entry.writeUInt32LE(4e9, 24)), 'more than 200 times'],
    [
      'too many entries',
      patched(good(), (end) => end.writeUInt16LE(60_000, end.length - 12)),
      'more than 50000',
    ],
    ['encryption', patched(good(), (entry) => entry.writeUInt16LE(1, 8)), 'it is encrypted'],
    ['another compression', patched(good(), (entry) => entry.writeUInt16LE(9, 10)), 'compression method 9'],
    ['its end cut off', good().subarray(0, -30), 'damaged or cut short'],
    ['text', Buffer.from('hello'), 'it is not a zip file'],
    ['no show', zipOf({ 'a.wav': '' }), 'it holds no Sequoia show'],
    ['two shows', good({ 't.sequoia': show }), 'several shows'],
    ['a damaged show', zipOf({ 's.sequoia': show.subarray(0, 99) }), 'x.zip: s.sequoia: it is damaged'],
  ])('a zip with %s is refused, and nothing is written', async (_, bytes, cause) => {
    const root = tempFolder();
    await expect(unpack(saved(bytes), { path: join(root, 'a/b/s.sequoia') })).rejects.toThrow(cause);
    expect(readdirSync(root)).toEqual([]);
  });

  test('a mutated zip is refused or comes out right', async () => {
    const whole = good({}, 6);
    const mutation = fc.tuple(fc.nat(whole.length - 1), fc.integer({ min: 1, max: 255 }));
    const check = async ([at, flip]) => {
      const bytes = Buffer.from(whole);
      bytes[at] ^= flip;
      const parent = tempFolder();
      const result = await unpack(saved(bytes), { parent }).catch((error) => error);
      if (result instanceof Error) {
        expect(result.message).toMatch(/x\.zip: its? /);
        expect(readdirSync(parent)).toEqual([]);
      } else expect(mediaOf(result.show)).toEqual([result.notes.length > 0 ? null : 'sound']);
    };
    await fc.assert(fc.asyncProperty(mutation, check), { seed: 7, numRuns: 40 });
  });

  test("a show can't reach outside its folder unnoticed, and reserved names are made harmless", async () => {
    const parent = write(tempFolder(), { 'mine.wav': 'mine' });
    const paths = ['../mine.wav', join(parent, 'mine.wav'), 'mine.wav', 'NUL.wav', 'mine.wav:x'];
    const zip = saved(zipOf({ 's.sequoia': showText(...paths), 'NUL.wav': 'nul', 'mine.wav:x': 'stream' }));
    const { show, notes } = await unpack(zip, { path: join(parent, 's.sequoia') });
    expect(mediaOf(show)).toEqual([null, null, null, 'nul', 'stream']);
    expect(readdirSync(join(parent, 's media')).sort()).toEqual(['_NUL.wav', 'mine.wav_x']);
    expect(notes.filter((note) => note.includes('outside the zip'))).toHaveLength(2);
  });

  test.each([
    ['Finder', 'é歌', Buffer.from('e\u0301歌'), '/'],
    ['Explorer in Chinese', '歌曲', [0xb8, 0xe8, 0xc7, 0xfa], '/'],
    ['Explorer in Japanese', '表示', [0x95, 0x5c, 0x8e, 0xa6], '/'],
    ['PowerShell in French', 'étés', [0x82, 0x74, 0x82, 0x73], '\\'],
  ])('a zip that was made again by %s opens', async (_, name, spelt, slash) => {
    const mark = '#'.repeat(spelt.length);
    const files = {
      'Tour/': '',
      [`Tour/${mark}.sequoia`]: showText(`${name} media/${name}.wav`),
      [`Tour/${mark}.sequoia.lock`]: '1',
      [`Tour/${mark} media/${mark}.wav`]: 'sound',
      'Tour/.DS_Store': '',
      [`__MACOSX/Tour/._${mark}.sequoia`]: 'fork',
    };
    const bytes = zipOf(
      Object.fromEntries(Object.entries(files).map(([path, one]) => [path.replaceAll('/', slash), one])),
    );
    const parent = write(tempFolder(), { x: 'taken' });
    const { show, notes } = await unpack(saved(respelt(bytes, mark, spelt)), { parent });
    expect([relative(parent, show), mediaOf(show), notes]).toEqual([
      join('x 2', `${name}.sequoia`),
      ['sound'],
      [],
    ]);
    expect(Object.keys(contents(dirname(show)))).toHaveLength(3);
  });
});

describe('finding moved files', () => {
  /** For each lost file, where it was found or else the candidates. */
  async function find(lost, there, { chosen, inUse = [], limits } = {}) {
    const root = write(tempFolder(), Object.fromEntries(there.map((path) => [path, ''])));
    const [old, now] = [(path) => join(root, '../old', path), (path) => join(root, path)];
    const short = (path) => relative(root, path).replaceAll('\\', '/');
    const search = {
      lost: lost.map((path) => ({ id: path, file: old(path), candidates: [] })),
      folder: chosen ? dirname(now(chosen)) : root,
      chosen: chosen && { was: old(lost[0]), is: now(chosen) },
      inUse: new Set(inUse.map(now)),
    };
    const { files } = await findMoved(search, limits);
    return files.map(({ found, candidates }) => (found ? short(found) : candidates.map(short)));
  }

  test('one file leads to those that made the same move, also beside its folder', async () => {
    const there = ['music/renamed.wav', 'video/wall.mp4', 'music/old/wall.mp4', 'music/extra/B.WAV'];
    const lost = ['music/a.wav', 'video/wall.mp4', 'far/b.wav', 'gone.wav'];
    expect(await find(lost, there, { chosen: there[0] })).toEqual([there[0], there[1], there[3], []]);
  });

  test('namesakes are told apart by their folders, or else left to the user', async () => {
    const both = ['one/mix.wav', 'two/mix.wav'];
    expect(await find(both, ['x/two/mix.wav', 'x/one/mix.wav'])).toEqual(['x/one/mix.wav', 'x/two/mix.wav']);
    expect(await find(['mix.wav'], both)).toEqual([both]);
    expect(await find(both, ['mix.wav'])).toEqual([['mix.wav'], ['mix.wav']]);
    expect(await find(both, ['two/mix.wav'])).toEqual([[], 'two/mix.wav']);
    expect(await find(['mix.wav'], [both[0]], { inUse: [both[0]] })).toEqual([[]]);
  });

  test('a search that reaches its limit takes nothing', async () => {
    const there = ['mix.wav', 'a/b/mix.wav'];
    expect(await find(['mix.wav'], there, { limits: { entries: 2, depth: 9 } })).toEqual([['mix.wav']]);
    expect(await find(['mix.wav'], there, { limits: { entries: 99, depth: 1 } })).toEqual([['mix.wav']]);
  });
});
