import { expect, type Locator, type Page } from '@playwright/test';

/** The host's own answers, asked for with the page's cookie. */
export const stateOf = (page: Page) => page.evaluate(async () => (await fetch('/api/state')).json());
export const cutsOf = (page: Page) =>
  page.evaluate(async () => (await (await fetch('/api/cuts')).json()).cuts);

export async function command(page: Page, id: string, args = {}) {
  const answer = await page.evaluate(
    async ([path, body]) => (await fetch(path, { method: 'POST', body })).json(),
    [`/api/commands/${id}`, JSON.stringify(args)],
  );
  expect(answer).toEqual({ ok: true });
}

export const programMonitor = (page: Page) => page.getByRole('region', { name: 'Program', exact: true });

export const poll = (read) => expect.poll(read, { timeout: 30_000, intervals: [40] });

/** Waits for the playhead to reach a frame, and returns where it then is. */
export async function reachFrame(page: Page, frame: number) {
  await poll(async () => (await stateOf(page)).transport.frame).toBeGreaterThanOrEqual(frame);
  return (await stateOf(page)).transport.frame;
}

/** The program canvas as it is now, shrunk to 32×18. */
export const programPixels = (page: Page) =>
  page.evaluate(() => {
    const small = new OffscreenCanvas(32, 18).getContext('2d');
    small.imageSmoothingQuality = 'high';
    small.drawImage(document.querySelector('.screen[data-kind="program"]'), 0, 0, 32, 18);
    return [...small.getImageData(0, 0, 32, 18).data].filter((_, i) => i % 4 < 3);
  });

/** The mean difference of two pictures, from 0 to 255. */
export const distance = (a: number[], b: number[]) =>
  a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

/** Seeks to a frame, and returns the program picture once it has been drawn. */
export async function pictureAt(page: Page, frame: number) {
  await command(page, 'transport.seek', { to: `${frame}f` });
  await expect(page.getByRole('timer')).toHaveText((await stateOf(page)).transport.timecode);
  await expect(page.locator('.screen[data-kind="program"]')).toHaveAttribute('aria-busy', 'false', {
    timeout: 30_000,
  });
  return programPixels(page);
}

export const windowReady = (page: Page) => expect(page.getByRole('timer')).toBeVisible({ timeout: 60_000 });

/** From now on, notes the time at which each digit goes down. Returns the function that reads them. */
export async function watchDigits(page: Page) {
  const times = await page.evaluateHandle(() => {
    const list = [];
    addEventListener('keydown', (event) => /^Digit/.test(event.code) && list.push(event.timeStamp), true);
    return list;
  });
  return () => times.jsonValue();
}

/** Drops files, by name, as a browser hands them over. `where` is added to the event. */
export function dropFiles(target: Locator, files: Record<string, string | Uint8Array>, where = {}) {
  const encoded = Object.entries(files).map(([name, content]) => [
    name,
    Buffer.from(content).toString('base64'),
  ]);
  return target.evaluate(
    (element, { encoded, where }) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of encoded)
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, ...where }));
    },
    { encoded, where },
  );
}

/** Presses a key that opens a list, and takes the entry that some text finds. */
export async function choose(page: Page, key: string, text: string) {
  await page.keyboard.press(key);
  await page.getByPlaceholder(/^Type to/).fill(text);
  await page.keyboard.press('Enter');
  await expect(page.getByPlaceholder(/^Type to/)).toHaveCount(0);
}
