import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LtcEncoder } from '../../sdk/src/ltc/encoder';
import { decodeAll, LTC_TIMEBASES } from '../../sdk/src/ltc/signal.fixture';
import { labelText } from '../../sdk/src/ltc/word';
import { item, section, smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { clickTrack } from '../support/wav';
import { poll, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

// The tap's worklet is made from text.
test.use({ pictures: false, bypassCSP: true });

const SECONDS = 60;

/** Music that is itself timecode, from 07:00:00:00, so that each of its samples tells where in the song it is. */
function music() {
  const bytes = clickTrack({ seconds: SECONDS });
  const samples = new Float32Array(SECONDS * 22_050);
  new LtcEncoder(22_050, LTC_TIMEBASES['30']).render(samples, 7 * 3600 * 30);
  for (const [i, sample] of samples.entries()) bytes.writeInt16LE(Math.round(sample * 16_000), 44 + i * 2);
  return bytes;
}

/** Has all that the page plays also go to a worklet. `heard(seconds)` gives the next so much of both channels. */
function tapOutput() {
  const { connect, disconnect } = AudioNode.prototype;
  const code = `registerProcessor('tap', class extends AudioWorkletProcessor {
    process([input]) {
      this.port.postMessage([0, 1].map((channel) => input[channel]?.slice() ?? new Float32Array(128)));
      return true;
    }
  });`;
  let bus: GainNode;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) {
      bus ??= new GainNode(to.context, { channelCount: 2, channelCountMode: 'explicit' });
      connect.call(this, bus);
    }
    return connect.call(this, to, ...rest);
  };
  window.heard = async (seconds) => {
    const { context } = bus;
    window.tapLoaded ??= context.audioWorklet.addModule(
      URL.createObjectURL(new Blob([code], { type: 'text/javascript' })),
    );
    await window.tapLoaded;
    const tap = new AudioWorkletNode(context, 'tap', { numberOfOutputs: 0 });
    connect.call(bus, tap);
    const blocks = [];
    await new Promise((done) => {
      tap.port.onmessage = ({ data }) =>
        blocks.push(data) * 128 >= seconds * context.sampleRate && done(null);
    });
    tap.port.close();
    disconnect.call(bus, tap);
    const channels = [0, 1].map((one) => JSON.stringify(blocks.flatMap((block) => [...block[one]])));
    return { sampleRate: context.sampleRate, channels };
  };
}

test('preflight leads to a missing file, and timecode goes out on the samples of the music', async ({
  page,
}) => {
  const files = smallShow(({ media, songs }) => {
    for (const [i, song] of songs.entries()) {
      media.push({ id: `m${i}`, path: i === 0 ? 'music.wav' : 'lost.wav' });
      const clip = section(`clip${i}`, 'audio.clip', i * 60, SECONDS * 30, { media: `m${i}` });
      const tracks = [{ ...item(`clips${i}`, 'audio.clips'), sections: [clip] }];
      song.bindings.push({
        id: `music${i}`,
        type: 'audio.music',
        object: null,
        tracks,
        takes: [],
        activeTake: null,
      });
    }
  });
  writeFileSync(join(files.folder, 'music.wav'), music());
  const host = await serve(files);
  await page.addInitScript(tapOutput);
  await page.goto(addressOf(host));
  await windowReady(page);

  await page.keyboard.press('Control+Shift+F');
  const preflight = page.getByRole('dialog', { name: 'Preflight' });
  await preflight.getByRole('region', { name: 'Errors' }).getByText('Missing media: lost.wav').click();
  await expect(page.getByRole('timer')).toHaveText('01:00:02:00');
  expect((await host.get('/api/state')).song).toBe('Encore');
  writeFileSync(join(files.folder, 'lost.wav'), clickTrack({ seconds: 1 }));
  await preflight.getByRole('button', { name: 'Check again' }).click();
  await expect(preflight).toContainText('Nothing here would spoil the show');
  await expect(page.getByText(/Missing media/)).toHaveCount(0);
  await page.keyboard.press('Escape');

  const heard = async (seconds) => {
    const { sampleRate, channels } = await page.evaluate((length) => window.heard(length), seconds);
    const [left, right] = channels.map((text) => Float32Array.from(JSON.parse(text)));
    const peak = right.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    return { left: decodeAll(left, sampleRate), right: decodeAll(right, sampleRate), peak };
  };
  await host.run('song.select', { song: 1 });
  await page.locator('.clock-chip').click();
  const panel = page.getByRole('region', { name: 'Timecode out' });
  await panel.getByRole('button', { name: 'Send timecode' }).click();
  await expect(panel).toContainText('has 2 channels, and so no channel 3');
  await panel.getByLabel('Output channel').selectOption('2');
  await panel.getByLabel('Output level').selectOption('-6');
  await host.run('transport.seek', { to: '1.234s' });
  await host.run('transport.play');
  await poll(async () => (await heard(0.1)).left.length).toBeGreaterThan(0);
  expect((await heard(0.1)).peak).toBe(0);

  await panel.getByRole('button', { name: 'Arm outputs' }).click();
  await expect(panel).toContainText('Sending 30 fps');
  // On a loaded machine the music may start a block late, or stumble.
  await expect(async () => {
    await host.run('transport.seek', { to: '12.345s' });
    await poll(async () => (await heard(0.1)).right[0]?.seconds).toBeGreaterThanOrEqual(12);
    const { left, right, peak } = await heard(0.7);
    expect(left.length).toBeGreaterThanOrEqual(19);
    expect(right.map(labelText)).toEqual(
      left.map((frame) => labelText({ ...frame, hours: frame.hours - 6 })),
    );
    for (const [i, { start }] of right.entries()) expect(Math.abs(start - left[i].start)).toBeLessThan(1.5);
    expect(peak).toBeCloseTo(0.5, 2);
  }).toPass({ timeout: 20_000 });

  await host.run('transport.speed', { speed: 2 });
  await poll(async () => (await heard(0.1)).peak).toBe(0);
  await host.run('transport.speed', { speed: 1 });
  await poll(async () => (await heard(0.1)).right.length).toBeGreaterThan(0);
  await host.run('outputs.disarm');
  await expect(panel).toContainText('Outputs are not armed yet');
  await heard(0.05);
  expect((await heard(0.1)).peak).toBe(0);
});
