import { smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

test('the timecode input says why it is not heard, and comes back by itself', async ({ page }) => {
  await page.addInitScript(() => {
    window.fault = 'NotAllowedError';
    navigator.mediaDevices.getUserMedia = async () => {
      if (window.fault) throw new DOMException('', window.fault);
      const audio = new AudioContext();
      const [tone, socket] = [new OscillatorNode(audio), audio.createMediaStreamDestination()];
      tone.connect(new GainNode(audio, { gain: 0.1 })).connect(socket);
      tone.start();
      [window.track] = socket.stream.getTracks();
      return socket.stream;
    };
  });
  const host = await serve(smallShow());
  await page.goto(addressOf(host));
  await windowReady(page);
  const chip = page.getByRole('button', { name: 'Timecode in and out' });
  const panel = page.getByRole('region', { name: 'Timecode in and out' });
  await page.keyboard.press('Control+Shift+K');
  await expect(chip).toHaveText('LTC · Songs clashNo input');
  await chip.click();
  await expect(panel).toContainText('allow the microphone');
  await expect(panel).toContainText(
    '"Encore" starts at 01:00:00:00, which is within the timecode of "第一首 歌"',
  );

  const plug = (fault) =>
    page.evaluate((fault) => {
      window.fault = fault;
      if (fault) window.track.dispatchEvent(new Event('ended'));
    }, fault);
  await plug(null);
  await expect(panel).toContainText('-20 dB');
  await expect(chip).toHaveText(/No signal/);
  await plug('NotFoundError');
  await expect(panel).toContainText('No audio input is connected');
  await expect(panel).toContainText('silent');
  await plug(null);
  await expect(panel).toContainText('-20 dB');

  await panel.getByLabel('Offset').fill('-3f');
  await page.keyboard.press('Enter');
  await expect(panel.getByLabel('Offset')).toHaveValue('-100ms');
  await panel.getByLabel('Audio input').selectOption('None');
  await expect(chip).not.toHaveText(/LTC/);
  expect(await page.evaluate(() => window.track.readyState)).toBe('ended');
  await host.stop();
});
