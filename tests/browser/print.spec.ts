import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { smallShow, withCast } from '../host/small-show';
import { serve } from '../support/host';
import { expect, test } from './app';

test('a shot list gets stills of program, and prints one camera alone', async ({ page }) => {
  const files = smallShow((json) => {
    withCast(json);
    // The first camera looks at the performers, and the second at nothing.
    Object.assign(json.objects[0].data.banks[0].shots[0], { lens: 85 });
    Object.assign(json.objects[0].data.banks[0].shots[1], { lens: 600, rise: 500 });
  });
  const host = await serve(files);
  const path = join(files.folder, 'list.html');
  const response = await fetch(`${host.url}/api/exports`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${host.token}` },
    body: JSON.stringify({ path }),
  });
  const news = (await response.text()).trim().split('\n').map(JSON.parse);
  expect(news).toEqual([
    { done: 1 / 3 },
    { done: 2 / 3 },
    { done: 1 },
    { result: { path, more: [], notes: [] } },
  ]);
  await host.stop();

  await page.goto(pathToFileURL(path).href);
  const stills = await page.locator('#list use').evaluateAll((uses) =>
    Promise.all(
      uses.map(async (use) => {
        const image = new Image();
        image.src = document.querySelector(`${use.href.baseVal} image`).href.baseVal;
        await image.decode();
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        return { size: `${image.width}x${image.height}`, colors: new Set(new Uint32Array(data.buffer)).size };
      }),
    ),
  );
  expect(stills.map(({ size, colors }) => `${size} ${colors > 100 ? 'figures' : 'blank'}`)).toEqual([
    '320x180 figures',
    '320x180 blank',
    '320x180 figures',
  ]);
  expect(readFileSync(path, 'utf8').match(/data:image\/jpeg/g)).toHaveLength(3);

  const printed = async () => (await page.pdf()).toString('latin1');
  expect(await printed()).toMatch(/\/Count 4\b/);
  await page.locator('label', { hasText: 'A1' }).click();
  const card = await printed();
  expect(card).toMatch(/\/Count 1\b/);
  expect(card).toContain('/DCTDecode');
});
