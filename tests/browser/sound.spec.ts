import { demoShow, serve } from '../support/host';
import { poll, reachFrame, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

/** Opens the demo with or without a sound device, and notes each long sound that the page starts. */
async function open(page, { device, latency = 0 }) {
  await page.addInitScript(
    ([device, latency]) => {
      navigator.mediaDevices.enumerateDevices = async () => (device ? [{ kind: 'audiooutput' }] : []);
      const { getOutputTimestamp } = AudioContext.prototype;
      AudioContext.prototype.getOutputTimestamp = function () {
        const stamp = getOutputTimestamp.call(this);
        return { ...stamp, contextTime: stamp.contextTime - latency };
      };
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (when, offset, duration) {
        if (this.buffer.duration > 1) {
          // The place in the music that is leaving the loudspeaker at a given moment.
          window.heardAt = (time) => {
            const { contextTime, performanceTime } = this.context.getOutputTimestamp();
            return offset + contextTime + (time - performanceTime) / 1000 - when;
          };
        }
        start.call(this, when, offset, duration);
      };
      addEventListener('keydown', (event) => {
        if (/^Digit/.test(event.code)) window.heardAtKey = window.heardAt(event.timeStamp);
      });
    },
    [device, latency],
  );
  const host = await serve(demoShow());
  await page.goto(addressOf(host));
  await windowReady(page);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Home');
  return host;
}

test('after a seek, a cut lands on the music that was heard, through a quarter second of latency', async ({
  page,
}) => {
  const host = await open(page, { device: true, latency: 0.25 });
  await expect(page.getByText('Clock: audio')).toBeVisible();
  await host.run('transport.play');
  await poll(() => page.evaluate(() => Boolean(window.heardAt))).toBe(true);
  await host.run('transport.seek', { to: '61s' });
  await host.run('record.start');
  await reachFrame(page, 61 * 30 + 60);
  await page.keyboard.press('4');
  await page.keyboard.press('r');
  await poll(async () => (await stateOf(page)).recording).toBe(false);

  const heard = (await page.evaluate(() => window.heardAtKey)) * 30;
  const cut = (await host.get('/api/cuts')).cuts.find((one) => one.camera === 'Close-up' && one.in > 61 * 30);
  // Half a frame of rounding, and a block of audio. Ignoring the latency would be 7.5 frames out.
  expect(Math.abs(cut.in - heard)).toBeLessThan(1.5);
});

test('with no sound device the show runs on the system clock, and says so', async ({ page }) => {
  await open(page, { device: false });
  await expect(page.getByText('No sound device · system clock')).toBeVisible();
  await page.keyboard.press('Space');
  await reachFrame(page, 15);
  expect((await stateOf(page)).clock).toBe('system');
});
