import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FRAME, item, section, smallShow } from '../host/small-show';
import { browserPath } from '../support/browser';
import { CLI, serve, tempFolder } from '../support/host';
import { clickTrack } from '../support/wav';
import { choose, poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

/** Eight bars across its 128×32 picture spell each frame's number, the lowest bit first. It has 30 a second. */
const NUMBERED = join(import.meta.dirname, '../support/numbered-frames.mp4');
const [WIDTH, HEIGHT] = [128, 72];
/** When the music's first click sounds, in seconds. */
const CLICK = 0.5;

const installed = (process.env.PATH ?? '')
  .split(/[:;]/)
  .some((folder) => ['ffprobe', 'ffprobe.exe'].some((name) => existsSync(join(folder, name))));
test.skip(!installed && !process.env.CI, 'it needs ffmpeg and ffprobe');
test.use({ pictures: false });

const track = (id, type, ...sections) => ({ ...item(id, type), sections });
const binding = (object, type, ...tracks) => ({
  id: `${object}-b`,
  type,
  object,
  tracks,
  takes: [],
  activeTake: null,
});

/**
 * At 29.97. A1 and A2 are the numbered video, A2 from its frame 100; A3 and A4 look at the stage from two sides.
 * Frames 24 to 27 dissolve, and a lyric is up on 12 to 14.
 */
function showToRender() {
  const exact = (one) => ({ ...one, start: (one.start / FRAME) * 8008, end: (one.end / FRAME) * 8008 });
  const files = smallShow((json) => {
    const [song] = json.songs;
    const [first, second, , fourth] = json.objects[0].data.banks[0].shots;
    json.media = [
      { id: 'video', path: 'numbered.mp4' },
      { id: 'click', path: 'click.wav' },
      { id: 'gone', path: 'gone.wav' },
    ];
    first.videos = { one: { media: 'video', offset: 0 } };
    second.videos = { one: { media: 'video', offset: 100 * FRAME } };
    Object.assign(fourth, { azimuth: 70, elevation: 40 });
    song.rate = { num: 30_000, den: 1001 };
    const shot = (camera, from, to) =>
      exact(section(`shot-${from}`, 'director-cam.shot', from, to, { shot: camera }));
    song.bindings[0].takes[0].tracks[0].sections = [
      shot('A1', 0, 10),
      shot('A2', 10, 17),
      shot('A1', 17, 24),
      { ...shot('A2', 24, 30), dissolve: 4 * 8008 },
      shot('A3', 30, 33),
      shot('A4', 33, 3000),
    ];
    const added = { music: 'audio.music', titles: 'text.titles', stage: 'stage.stage' };
    json.objects.push(...Object.entries(added).map(([id, type]) => ({ ...item(id, type), name: id })));
    song.bindings.push(
      binding('stage', added.stage),
      binding(
        'music',
        added.music,
        ...['click', 'gone'].map((media) =>
          track(`${media}-t`, 'audio.clips', section(`${media}-s`, 'audio.clip', 0, 90, { media })),
        ),
      ),
      binding(
        'titles',
        added.titles,
        track(
          'lyrics',
          'text.lyrics',
          exact(section('line', 'text.lyric', 12, 15, { text: 'MMMMMM', size: 2 })),
        ),
      ),
    );
  });
  copyFileSync(NUMBERED, join(files.folder, 'numbered.mp4'));
  writeFileSync(join(files.folder, 'click.wav'), clickTrack({ seconds: 3, bpm: 20, offset: CLICK }));
  return files;
}

const ffmpeg = (file, ...args) =>
  execFileSync('ffmpeg', ['-v', 'error', '-i', file, ...args, '-'], { maxBuffer: 1e8 });

function probe(file) {
  const entries = 'stream=codec_name,width,height,r_frame_rate,nb_read_frames,channels,sample_rate';
  const args = ['-v', 'error', '-count_frames', '-show_entries', entries, '-of', 'json', file];
  return JSON.parse(execFileSync('ffprobe', args, { encoding: 'utf8' })).streams;
}

function picturesOf(file) {
  const bytes = ffmpeg(
    file,
    '-vsync',
    'passthrough',
    '-s',
    `${WIDTH}x${HEIGHT}`,
    '-f',
    'rawvideo',
    '-pix_fmt',
    'gray',
  );
  const size = WIDTH * HEIGHT;
  return Array.from({ length: bytes.length / size }, (_, i) => bytes.subarray(i * size, (i + 1) * size));
}

const barsOf = (picture) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => picture[(HEIGHT / 2) * WIDTH + bit * 16 + 8]);
const numberOf = (picture) =>
  barsOf(picture).reduce((sum, grey, bit) => sum + (grey > 128 ? 2 ** bit : 0), 0);
/** Under the video's 4:1 picture it is otherwise black. */
const hasWriting = (picture) => picture.subarray(56 * WIDTH).some((grey) => grey > 80);
const distance = (a, b) => a.reduce((sum, grey, i) => sum + Math.abs(grey - b[i]), 0) / a.length;
const count = (from, to) => Array.from({ length: to - from }, (_, i) => from + i);

/** In seconds: how long the sound is, and when it first gets loud. */
function soundOf(file) {
  const bytes = ffmpeg(file, '-f', 's16le', '-ac', '1', '-ar', '48000');
  const samples = count(0, bytes.length / 2).map((i) => bytes.readInt16LE(i * 2));
  return {
    length: samples.length / 48_000,
    click: samples.findIndex((one) => Math.abs(one) > 8000) / 48_000,
  };
}

function render({ home, show }, args, env = {}) {
  const child = spawn(process.execPath, [CLI, 'render', show, ...args], {
    env: { ...process.env, SEQUOIA_HOME: home, SEQUOIA_BROWSER: browserPath(), ...env },
  });
  const said = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (text) => {
      said[name] += text;
    });
  return { child, said, ended: once(child, 'close').then(([status]) => ({ status, ...said })) };
}

test('the command line renders every frame with its sound, and leaves nothing if it is killed', async () => {
  const files = showToRender();
  const [folder, temp] = [tempFolder(), tempFolder()];
  const file = join(folder, '成片.mp4');
  const size = ['--size', `${WIDTH}x${HEIGHT}`];
  const killed = render(files, ['--out', join(folder, 'killed.mp4'), ...size], { TMPDIR: temp });
  const whole = render(files, ['--out', file, '--from', '3f', '--to', '01:00:01:06', '--json', ...size]);
  await poll(() => killed.said.stderr).toMatch(/frame \d+ of 3597/);
  expect(readdirSync(temp)).toHaveLength(1);
  killed.child.kill('SIGKILL');

  const { status, stdout, stderr } = await whole.ended;
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ file, frames: 33, rate: '30000/1001' });
  expect(stderr).toMatch(/Missing media: .*gone\.wav/);
  expect(probe(file)).toMatchObject([
    { codec_name: 'h264', width: WIDTH, height: HEIGHT, r_frame_rate: '30000/1001', nb_read_frames: '33' },
    { channels: 2, sample_rate: '48000' },
  ]);
  const pictures = [...Array(3), ...picturesOf(file)];
  expect(pictures.slice(3, 25).map(numberOf)).toEqual([
    ...count(3, 10),
    ...count(110, 117),
    ...count(17, 25),
  ]);
  expect(count(3, 30).filter((frame) => hasWriting(pictures[frame]))).toEqual([12, 13, 14]);
  const halfway = count(0, 8).map((bit) =>
    expect.closeTo(127.5 * (((26 >> bit) & 1) + ((126 >> bit) & 1)), -1.3),
  );
  expect(barsOf(pictures[26])).toEqual(halfway);
  const changes = count(30, 36).map((frame) => distance(pictures[frame - 1], pictures[frame]) > 6);
  expect(changes).toEqual([true, false, false, true, false, false]);
  expect(soundOf(file)).toEqual({
    length: expect.closeTo(1.1011, 1.3),
    click: expect.closeTo(CLICK - 0.1001, 2.5),
  });

  await poll(() => [readdirSync(folder), readdirSync(temp)]).toEqual([['成片.mp4'], []]);
});

test('the window renders in to out as the take has it, and a render can be refused or cancelled', async ({
  page,
}) => {
  const files = showToRender();
  const host = await serve(files);
  const folder = tempFolder();
  const path = join(folder, 'cut.webm');
  const refusal = async (args) => (await host.attempt('song.render', { path, ...args })).body.error;
  expect(await refusal({ size: '641x360' })).toContain('needs even sides, such as 642x360');
  expect(await refusal({ size: '9000x9000' })).toContain('too large');
  expect(await refusal({ from: '2s', to: '1s' })).toContain('no frames from 2s to 1s');
  expect(await refusal({ to: '121s' })).toContain('121s is past the song');
  expect(await refusal({ path: 'numbered.mp4', overwrite: true })).toContain("one of the show's own files");

  await page.goto(addressOf(host));
  await windowReady(page);
  const sheet = page.getByRole('dialog', { name: 'Render video' });
  const begin = async () => {
    await sheet.getByRole('button', { name: 'Render…' }).click();
    await page.getByLabel('File name or path').fill(path);
    await page.getByRole('button', { name: 'Save', exact: true }).click();
  };
  await page.keyboard.press('ControlOrMeta+Alt+e');
  await page.getByText('WebM video').click();
  await sheet.getByLabel('Resolution').selectOption('640x360');
  await begin();
  await expect(sheet).toContainText(/Frame \d+ of 3597/);
  expect(await refusal({})).toContain('A video is being rendered');
  await sheet.getByRole('button', { name: 'Cancel' }).click();
  await poll(() => host.get('/api/render')).toEqual({ progress: null });
  expect(readdirSync(folder)).toEqual([]);

  await page.keyboard.press('Escape');
  for (const [to, mark] of [
    ['8f', 'range.in'],
    ['20f', 'range.out'],
  ]) {
    await host.run('transport.seek', { to });
    await host.run(mark);
  }
  await host.run('camera.cut', { slot: 3 });
  await choose(page, 'ControlOrMeta+Shift+p', 'Render video');
  await sheet.getByLabel('Timecode').check();
  await begin();
  await expect(sheet).toContainText(`Wrote ${path}`);
  await expect(sheet).toContainText('Missing media');
  expect(probe(path)).toMatchObject([
    { codec_name: 'vp9', width: 640, height: 360, r_frame_rate: '30000/1001', nb_read_frames: '12' },
    { codec_name: 'opus', channels: 2 },
  ]);
  const pictures = picturesOf(path);
  expect(pictures.map(numberOf)).toEqual([8, 9, ...count(110, 117), 17, 18, 19]);
  expect(pictures.every(hasWriting)).toBe(true);
  expect(soundOf(path).click).toBeCloseTo(CLICK - 8 * 0.033_367, 2.5);
  expect(await host.get('/api/state')).toMatchObject({ transport: { frame: 20 }, program: { slot: 3 } });

  const running = host.attempt('song.render', { path: join(folder, 'late.mp4') });
  await poll(() => readdirSync(folder)).toHaveLength(2);
  await host.run('show.mode', { on: true });
  expect((await running).body.error).toContain('cancelled, as show mode began');
  expect(await refusal({ overwrite: true })).toContain('Show mode is on');
  expect(readdirSync(folder)).toEqual(['cut.webm']);
});
