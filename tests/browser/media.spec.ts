import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { demoShow, serve, tempFolder } from '../support/host';
import { pictureAt, poll, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test('sound, rendered offline, has the samples that were worked out by hand', async ({ page }) => {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, 'offline-sound.fixture.ts')],
    tsconfig: join(import.meta.dirname, '../../tsconfig.json'),
    bundle: true,
    write: false,
    globalName: 'offline',
  });
  await page.addScriptTag({ content: outputFiles[0].text });
  /** `expected` has a value for each of some samples of the output, of which there are 48,000 a second. */
  const hears = async (what: string, song: object, expected: Record<number, number>) => {
    const heard = await page.evaluate(
      ([song, samples]) => offline.render(song, samples),
      [song, Object.keys(expected).map(Number)],
    );
    expect.soft(heard, what).toEqual(Object.values(expected).map((value) => expect.closeTo(value, 3.5)));
  };
  const one = { media: 'one' };
  const minusOne = { media: 'minusOne' };

  const faded = [
    [
      [
        { start: 1, end: 5, easeIn: 2, easeOut: 1 },
        { ...one, gain: 0.8 },
      ],
    ],
  ];
  await hears(
    'eases, and both gains',
    { tracks: faded, gains: [0.5] },
    { 48000: 0, 72000: 0.1, 168000: 0.4, 228000: 0.1, 240000: 0 },
  );
  await hears(
    'in a nested sequence of 4 s that fades in, and loops at 2×',
    {
      tracks: faded,
      nested: [
        { start: 1, end: 5, easeIn: 2 },
        { speed: 2, loop: true },
      ],
    },
    { 60000: 0, 96000: 0.2, 132000: 0.7, 156000: 0, 192000: 0.4, 228000: 0.8, 252000: 0 },
  );
  await hears(
    'from mid-fade at 2×',
    { tracks: faded, from: 2, speed: 2 },
    { 0: 0.4, 12000: 0.6, 60000: 0.4, 72000: 0 },
  );
  await hears(
    'hard edges, and tracks that add',
    { tracks: [[[{ start: 1, end: 2 }, one]], [[{ start: 0, end: 3 }, one]]], gains: [1, 0.25] },
    { 47999: 0.25, 48000: 1.25, 95999: 1.25, 96000: 0.25 },
  );

  const overlap = (fade: string) => [
    [
      [
        { start: 0, end: 3 },
        { ...one, fade },
      ],
      [
        { start: 1, end: 4 },
        { ...minusOne, fade },
      ],
    ],
  ];
  await hears(
    'an overlap: ¾ − ¼',
    { tracks: overlap('linear') },
    { 48000: 1, 72000: 0.5, 96000: 0, 144000: -1 },
  );
  await hears(
    'equal power: sin 67.5° − sin 22.5°',
    { tracks: overlap('equalPower') },
    { 72000: 0.5412, 112000: -0.366 },
  );
  const dissolve = [
    [
      [{ start: 0, end: 2 }, one],
      [{ start: 2, end: 6, dissolve: 2 }, minusOne],
    ],
  ];
  await hears(
    'from the middle of a dissolve',
    { tracks: dissolve, from: 2.5 },
    { 0: 0.5, 24000: 0, 48000: -0.5, 72000: -1 },
  );
  const inside = [
    [
      [{ start: 0, end: 4, easeIn: 4 }, one],
      [{ start: 1, end: 3, easeIn: 2 }, minusOne],
    ],
  ];
  await hears(
    'one inside another: ½·½ − ½, ⅝·¼ − ¾',
    { tracks: inside },
    { 96000: -0.25, 120000: -0.59375, 144000: 0.75 },
  );

  const counting = (placement: object, loop: boolean) => [
    [
      [
        { start: 1, end: 3, ...placement },
        { media: 'count', loop },
      ],
    ],
  ];
  await hears(
    'an offset of 480 samples',
    { tracks: counting({ offset: 0.01 }, false), from: 1 },
    { 0: 0.48, 519: 0.999, 520: 0 },
  );
  await hears(
    'an offset before the file',
    { tracks: counting({ offset: -0.01 }, false), from: 1 },
    { 479: 0, 483: 0.003 },
  );
  const looped = counting({ offset: 0.01 }, true);
  await hears(
    'a seamless loop, from its 25th lap',
    { tracks: looped, from: 1.5 },
    { 0: 0.48, 519: 0.999, 520: 0, 521: 0.001, 71999: 0.479, 72000: 0 },
  );
  await hears(
    'a loop at 4×',
    { tracks: looped, from: 1.5, speed: 4 },
    { 1: 0.484, 131: 0.004, 17999: 0.476, 18000: 0 },
  );
  await hears(
    'a loop at ¼×',
    { tracks: looped, from: 2.5, speed: 0.25 },
    { 4: 0.481, 95996: 0.479, 96000: 0 },
  );
  await hears('a span that ends early', { tracks: looped, from: 1, to: 1.5 }, { 23999: 0.479, 24000: 0 });
});

/** 240 frames at 30 a second, in VP9. Each shows its number in eight binary bars, the lowest bit on the left. */
const NUMBERED = join(import.meta.dirname, '../support/numbered-frames.mp4');

/** An empty show in the window. The page notes the last picture that went to the wall. */
async function openEmpty(page) {
  await page.addInitScript(() => {
    const { texSubImage2D } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.texSubImage2D = function (...args) {
      const source = args.at(-1);
      if (source instanceof OffscreenCanvas && source.width * 3 === source.height * 7) {
        const at = (x: number) => [
          ...source.getContext('2d').getImageData(x * source.width, source.height / 2, 1, 1).data,
        ];
        const bits = [0, 1, 2, 3, 4, 5, 6, 7].map((bit) => (at((bit + 0.5) / 8)[0] > 128 ? 2 ** bit : 0));
        window.wall = { frame: bits.reduce((a, b) => a + b), edge: at(0.02), middle: at(0.5) };
      }
      texSubImage2D.apply(this, args);
    };
  });
  const host = await serve(demoShow());
  const path = join(tempFolder(), 'Media.sequoia');
  await host.run('show.new', { path });
  await page.goto(addressOf(host));
  await windowReady(page);
  const tracks = async (type: string) => {
    await host.run('show.save');
    return JSON.parse(readFileSync(path, 'utf8'))
      .songs[0].bindings.flatMap((one) => one.tracks)
      .filter((one) => one.type === type);
  };
  return { host, tracks, seek: (to: string) => host.run('transport.seek', { to }) };
}

/** Drops a file of some bytes, or a square PNG of a colour. */
const drop = (page, name: string, content: number[] | string) =>
  page.evaluate(
    async ([name, content]) => {
      const square = new OffscreenCanvas(8, 8).getContext('2d');
      square.fillStyle = content;
      square.fillRect(0, 0, 8, 8);
      const bytes = Array.isArray(content) ? new Uint8Array(content) : await square.canvas.convertToBlob();
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([bytes], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
    },
    [name, content],
  );

test('dropped pictures follow the transport on the wall, and titles lie over program', async ({ page }) => {
  const { host, tracks, seek } = await openEmpty(page);
  const wall = () => page.evaluate(() => window.wall);
  const dropAt = async (time: string, name: string, content: number[] | string) => {
    const sections = async () =>
      (await tracks('screens.pictures')).flatMap((one) => one.sections.map(({ id }) => id));
    const before = await sections();
    await seek(time);
    await drop(page, name, content);
    await poll(sections).toHaveLength(before.length + 1);
    return (await sections()).filter((id) => !before.includes(id));
  };

  const video = await dropAt('1s', 'clip 片.mp4', [...readFileSync(NUMBERED)]);
  await host.run('section.update', { sections: video, data: { fit: 'stretch' } });
  for (const frame of [101, 100, 239, 2]) {
    await seek(`${30 + frame}f`);
    await poll(wall).toMatchObject({ frame });
  }
  await host.run('section.update', { sections: video, data: { speed: 2 } });
  await seek('160f');
  await poll(wall).toMatchObject({ frame: 260 - 240 });
  await host.run('section.update', { sections: video, data: { speed: 0.25 } });
  await seek('1s');
  await poll(wall).toMatchObject({ frame: 0 });
  await page.keyboard.press('Space');
  await poll(async () => (await wall()).frame).toBeGreaterThan(3);
  await host.run('transport.pause');
  const stopped = (await stateOf(page)).transport.frame;
  if (stopped < 270) await poll(wall).toMatchObject({ frame: Math.floor((stopped - 30) / 4) });

  await dropAt('10s', 'broken.png', [1, 2, 3]);
  await expect(page.getByText(/broken\.png can't be played: it is damaged/).first()).toBeVisible();

  // A quarter of the way through a dissolve from red, which covers the wall, to blue, which leaves its sides.
  await dropAt('20s', 'red.png', '#f00');
  const blue = await dropAt('25s', 'blue.png', '#00f');
  await host.run('section.update', { sections: blue, dissolve: '4s', data: { fit: 'contain' } });
  await seek('26s');
  const near = (...values: number[]) => values.map((value) => expect.closeTo(value, -0.7));
  await poll(wall).toMatchObject({ middle: near(191, 0, 64, 255), edge: near(255, 0, 0, 191) });
  const redness = (pixels: number[]) =>
    pixels.filter((red, i) => i % 3 === 0 && red > 120 && red > 2 * pixels[i + 2]).length;
  expect(redness(await pictureAt(page, 21 * 30))).toBeGreaterThan(
    redness(await pictureAt(page, 19 * 30)) + 20,
  );

  await host.run('track.add', { type: 'text.lyrics' });
  const text = `<img src=x> ${'霓虹天际线，'.repeat(12)}\n${'W'.repeat(90)}`;
  await host.run('section.add', {
    track: (await tracks('text.lyrics'))[0].id,
    at: '40s',
    length: '4s',
    data: { text },
  });
  await page.goto(`${host.url}/program`);
  /** The box round what is drawn over program, in shares of the picture, and its greatest opacity. */
  const ink = () =>
    page.locator('.overlays').evaluate((canvas) => {
      const { width, height } = canvas;
      const box = { width, left: 1, right: 0, bottom: 0, alpha: 0 };
      const pixels = width ? canvas.getContext('2d').getImageData(0, 0, width, height).data : [];
      for (let i = 0; i < pixels.length / 4; i++) {
        const alpha = pixels[i * 4 + 3];
        if (alpha === 0) continue;
        box.left = Math.min(box.left, (i % width) / width);
        box.right = Math.max(box.right, (i % width) / width);
        box.bottom = i / width / height;
        box.alpha = Math.max(box.alpha, alpha);
      }
      return box;
    });
  await seek('42s');
  await poll(ink).toMatchObject({ width: 1280, alpha: 255 });
  const { left, right, bottom } = await ink();
  expect(Math.min(left, 1 - right, 1 - bottom)).toBeGreaterThan(0.05);
  await seek('1201f');
  await poll(async () => (await ink()).alpha).toBeLessThan(160);
  expect((await ink()).alpha).toBeGreaterThan(30);
  await seek('44s');
  await poll(ink).toMatchObject({ alpha: 0 });
});
