import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import config from '../../playwright.config';
import { addressOf, expect, test } from '../browser/app';
import { every, lampShow, listener } from '../support/devices';
import { serve, tempFolder } from '../support/host';
import { poll, windowReady } from '../support/window';

const WAV = join(tmpdir(), `sequoia-chase-${process.pid}.wav`);
const { launchOptions } = config.use;

test.use({
  pictures: false,
  launchOptions: {
    ...launchOptions,
    args: [
      ...launchOptions.args,
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-audio-capture=${WAV}%noloop`,
    ],
  },
});

/** libltc's timecode from 01:59:58:00 to 02:00:07:00 on the second channel, silent from 02:00:02:00 for 1.5 s. */
test.beforeAll(() => {
  const peer = join(tempFolder(), 'ltc-peer');
  execFileSync('gcc', [fileURLToPath(new URL('ltc-peer.c', import.meta.url)), '-o', peer, '-lltc']);
  const input = execFileSync(peer, 'encode 30 1 0 1 59 58 0 270'.split(' ')).fill(
    128,
    4 * 48_000,
    5.5 * 48_000,
  );
  const convert = '-y -v error -f u8 -ar 48000 -i - -af pan=stereo|c1=0.25*c0 -c:a pcm_s16le';
  execFileSync('ffmpeg', [...convert.split(' '), WAV], { input });
});
test.afterAll(() => rmSync(WAV));

test('a window chases LTC from a microphone into the second song and through a dropout', async ({ page }) => {
  const udp = await listener();
  const cues = every(10, 0, 210);
  const host = await serve(
    lampShow(udp.port, { a: cues }, ({ songs: [first, second] }) => {
      second.startTimecode = '02:00:00:00';
      second.bindings.push(first.bindings.pop());
    }),
  );
  await page.goto(addressOf(host));
  await windowReady(page);
  await host.run('outputs.arm');
  const chip = page.getByRole('button', { name: 'Timecode in and out' });
  const panel = page.getByRole('region', { name: 'Timecode in and out' });
  await chip.click();
  await panel.getByLabel('Input channel').selectOption('2');
  await panel.getByLabel('Freewheel').fill('3');
  await page.keyboard.press('Enter');
  const shown = await chip.evaluateHandle((element) => {
    const texts = new Set();
    const observer = new MutationObserver(() => texts.add(element.textContent));
    observer.observe(element, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await panel.getByRole('button', { name: 'Chase timecode' }).click();

  // Timecode doesn't pass through the page, so the song starts although that is frozen.
  const frozen = page.evaluate(async () => {
    while ((await (await fetch('/api/state')).json()).chase.lock !== 'locked');
    for (const end = Date.now() + 3500; Date.now() < end; );
  });
  const states = [];
  await poll(async () => {
    states.push(await host.get('/api/state'));
    return states.at(-1).transport.frame > 210 && states.at(-1).chase.lock === 'no-signal';
  }).toBe(true);
  await frozen;
  expect(udp.of('a cue')).toEqual(Object.values(cues));
  const frameOf = (timecode) =>
    timecode.split(':').reduce((sum, part, i) => sum * (i < 3 ? 60 : 30) + +part, 0);
  const locked = states.filter(({ chase }) => chase.lock === 'locked' && chase.place === 'in');
  const ahead = locked.map(({ transport, chase }) => frameOf(transport.timecode) - frameOf(chase.incoming));
  // The playhead is past the last frame that was heard, by that frame and its way to the host.
  expect([0, 1, 2, 3]).toContain(Math.min(...ahead));
  for (const state of locked)
    expect(state).toMatchObject({
      song: 'Encore',
      clock: 'timecode',
      chase: { rate: '30', wrongRate: null },
    });
  expect(states.filter(({ chase }) => /^02:00:0[01]/.test(chase.incoming))).not.toEqual([]);
  const inSong = states.filter(({ transport: { frame } }) => frame > 0 && frame < 210);
  expect(inSong.map(({ chase }) => chase.lock).join()).toMatch(/locked.*freewheeling.*locked/);
  expect(inSong.filter(({ transport }) => !transport.playing)).toEqual([]);
  expect(states.at(-1).transport.playing).toBe(false);
  await expect(chip).toHaveText(/No signal/);
  expect(await shown.evaluate((texts) => [...texts].join())).toMatch(/Locked on.*Freewheel \d\.\d s/);

  await host.run('timecode.settings', { input: 'Stage box' });
  await expect(panel).toContainText('The audio input "Stage box" is not connected');
  await expect(chip).toHaveText(/No input/);
  // The file starts again each time that the microphone is opened.
  await panel.getByLabel('Audio input').selectOption('Fake Audio Input 1');
  await expect(chip).toHaveText(/Standing by|Locked on/);
  await page.reload();
  await windowReady(page);
  await expect(chip).toHaveText(/Locked on/);
  await page.keyboard.press('Space');
  await expect(page.getByText('Timecode has the playhead')).toBeVisible();
  await page.keyboard.press('Control+Shift+K');
  await poll(async () => (await host.get('/api/state')).chase.on).toBe(false);
  expect((await host.get('/api/state')).transport.playing).toBe(true);
  await host.stop();
});
