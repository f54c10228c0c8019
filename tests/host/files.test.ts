import { spawnSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { CLI, cleanUp, type Host, serve, tempFolder } from '../support/host';
import { clickTrack } from '../support/wav';
import { cutsOf, failure, json, seek, stateOf } from './operator';
import { contents, readJson, smallShow, spans, TAKE } from './small-show';

const WAV = clickTrack({ seconds: 2 });
const { home, show: firstShow } = smallShow();
let host: Host;
let files: ReturnType<typeof smallShow>;

const request = (path, init = {}) =>
  fetch(host.url + path, { headers: { Authorization: `Bearer ${host.token}` }, ...init });
const upload = (name, body) =>
  request(`/api/media?name=${encodeURIComponent(name)}`, { method: 'POST', body });

async function split(on) {
  await seek(on, 100);
  await on.run('edit.split');
}

beforeAll(async () => {
  host = await serve({ home, show: firstShow });
});
beforeEach(async () => {
  files = smallShow();
  await host.run('show.open', { path: files.show });
});
afterAll(cleanUp);

test('opening and closing a show leaves its folder as it was', async () => {
  const other = smallShow();
  const before = contents(other.folder);
  await host.run('show.open', { path: other.show });
  await host.run('camera.cut', { slot: 4 });
  await host.run('show.open', { path: files.show });
  expect(contents(other.folder)).toEqual(before);
});

test('a new show takes its first music as its song, and never replaces a file unasked', async () => {
  const path = join(files.folder, '新 的', '演出.sequoia');
  await host.run('show.new', { path });
  writeFileSync(join(files.folder, '主题 曲.wav'), WAV);
  await host.run('media.add', { path: join(files.folder, '主题 曲.wav') });
  await host.run('show.save');
  expect(readJson(path)).toMatchObject({
    name: '演出',
    media: [{ path: '../主题 曲.wav' }],
    songs: [{ name: '主题 曲', length: 480_000 }],
  });
  const before = readFileSync(files.show);
  for (const id of ['show.new', 'show.saveAs'])
    expect((await host.attempt(id, { path: files.show })).body.error).toMatch(/already exists/);
  expect(readFileSync(files.show)).toEqual(before);
});

test('Save as rebases media, also in the undo history, and leaves the old file alone', async () => {
  expect((await upload('主题 曲.wav', WAV)).status).toBe(200);
  const path = join(files.folder, '别处', 'copy.sequoia');
  await host.run('show.saveAs', { path });
  const old = readFileSync(files.show);
  await host.run('edit.undo');
  await host.run('edit.redo');
  await host.run('show.save');
  const [media] = readJson(path).media;
  expect(media.path).toBe('../小 show media/主题 曲.wav');
  expect(Buffer.from(await (await request(`/media/${media.id}`)).arrayBuffer()).equals(WAV)).toBe(true);
  expect(readFileSync(files.show)).toEqual(old);
  expect(readJson(files.show).media[0].path).toBe('小 show media/主题 曲.wav');
});

test('what is not audio is refused by name, and leaves nothing behind', async () => {
  const fake = join(tempFolder(), 'fake.wav');
  writeFileSync(fake, 'Not sound');
  const before = [contents(files.folder), await stateOf(host)];
  for (const path of [fake, `${fake}.txt`, `${fake}.mp3`]) {
    expect(await host.attempt('media.add', { path })).toMatchObject({
      status: 409,
      body: { error: expect.stringContaining('fake.wav') },
    });
  }
  for (const name of ['fake.wav', 'notes.txt', '', 'a\0b.wav', `${'长'.repeat(200)}.wav`])
    expect((await upload(name, 'Not sound')).status, name).toBe(409);
  expect([contents(files.folder), await stateOf(host)]).toEqual(before);
  expect((await host.attempt('edit.undo')).status).toBe(409);
});

test('an upload stays in the media folder, and replaces nothing', async () => {
  for (const name of ['../../up.wav', '..\\up.wav']) expect((await upload(name, WAV)).status).toBe(200);
  const stored = () => readdirSync(join(files.folder, '小 show media')).sort();
  expect(stored(), 'the same file again is not copied again').toEqual(['up.wav']);
  expect((await upload('up.wav', Buffer.from(WAV).fill(1, WAV.length - 2))).status).toBe(200);
  expect(stored()).toEqual(['up 2.wav', 'up.wav']);
  expect(readFileSync(join(files.folder, '小 show media/up.wav'))).toEqual(Buffer.from(WAV));
});

test("a save keeps the file's mode, and what another program wrote there", async () => {
  writeFileSync(files.show, 'Their version');
  chmodSync(files.show, 0o600);
  const { mode } = statSync(files.show);
  await split(host);
  await host.run('show.save');
  expect(statSync(files.show).mode).toBe(mode);
  const kept = Object.keys(contents(home)).find((name) =>
    name.endsWith('Changed by another program.sequoia'),
  );
  expect(readFileSync(join(home, kept), 'utf8')).toBe('Their version');
});

test('when the folder vanishes the save says so, and Save as keeps the work', async () => {
  await split(host);
  await host.run('show.save');
  rmSync(files.folder, { recursive: true });
  await seek(host, 200);
  await host.run('edit.split');
  expect((await host.attempt('show.save')).body.error).toContain(`${files.show} can't be saved`);
  const path = join(tempFolder(), 'kept.sequoia');
  await host.run('show.saveAs', { path });
  expect(spans(json(home, 'cuts', path))).toHaveLength(5);
  expect(failure(home, 'serve', files.show, '--port', '0')).toMatch(/latest backup is .*unsaved/);
});

/** Modes don't bind root, so there the host runs as nobody, if nobody can reach this checkout. */
const uid = process.getuid?.() === 0 ? 65_534 : undefined;
const modesBind =
  process.platform !== 'win32' && spawnSync(process.execPath, [CLI, '--version'], { uid }).status === 0;

test.runIf(modesBind)('a show in a read-only folder plays, and quitting loses no work', async () => {
  const locked = smallShow();
  chmodSync(locked.home, 0o777);
  writeFileSync(`${locked.show}.lock`, 'Left by a dead host');
  chmodSync(locked.folder, 0o555);
  try {
    const reader = await serve({ ...locked, uid });
    expect(await cutsOf(reader)).toEqual(TAKE);
    await split(reader);
    await reader.stop();
    expect(reader.stderr()).toContain("can't be saved: permission is denied");
    const [, copy] = /A copy is kept as (.*)/.exec(reader.stderr());
    expect(spans(json(home, 'cuts', copy))).toHaveLength(4);
  } finally {
    chmodSync(locked.folder, 0o755);
  }
});
