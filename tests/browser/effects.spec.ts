import { serve, tempFolder } from '../support/host';
import { choose, command, distance, pictureAt, poll, programPixels, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test("a first run's Disco has its own cast, reuses the concert's shaders, and takes effects that look the same after a seek back", async ({
  page,
}) => {
  const errors = [];
  page.on('console', (message) => /THREE\.WebGLProgram/.test(message.text()) && errors.push(message.text()));
  await page.addInitScript(() => {
    const { linkProgram } = WebGL2RenderingContext.prototype;
    globalThis.linked = 0;
    WebGL2RenderingContext.prototype.linkProgram = function (program) {
      globalThis.linked++;
      linkProgram.call(this, program);
    };
  });
  const linked = () => page.evaluate(() => globalThis.linked);
  const host = await serve({ home: tempFolder() });
  await page.goto(addressOf(host));
  await windowReady(page);
  await expect(page.getByRole('button', { name: /^Far left\s*Z/ })).toBeVisible();
  await poll(linked).toBeGreaterThan(0);
  const forConcert = await linked();
  await page.keyboard.press('PageDown');
  await expect(page.getByRole('button', { name: /^Red\s*Z/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /^Far left/ })).toHaveCount(0);

  // The shot of both dancers between their solos, where the demo has no confetti or sparks.
  const [START, LATER] = [450, 474];
  const bare = await pictureAt(page, LATER);
  expect((await linked()) - forConcert).toBeLessThan(forConcert / 2);
  await command(page, 'transport.seek', { to: `${START}f` });
  await choose(page, 'Alt+O', 'Particle emitter');
  await choose(page, 'Insert', 'Particle emitter');
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  await inspector.getByRole('combobox', { name: 'Release' }).selectOption('Stream');
  await pictureAt(page, LATER);

  /** The picture once it is finished, and no longer `before`. */
  async function changedFrom(before) {
    const finished = page.locator('.screen[data-kind="program"][aria-busy="false"]');
    let now = before;
    await poll(async () => {
      await finished.waitFor();
      now = await programPixels(page);
      return (await finished.count()) > 0 ? distance(now, before) : 0;
    }).toBeGreaterThan(0.2);
    return pictureAt(page, LATER);
  }
  let picture = await changedFrom(bare);
  for (const kind of ['Haze', 'Sparks']) {
    await inspector.getByRole('combobox', { name: 'Effect' }).selectOption(kind);
    picture = await changedFrom(picture);
    expect(distance(picture, bare), kind).toBeGreaterThan(0.2);
  }

  await pictureAt(page, LATER + 20);
  expect(distance(await pictureAt(page, LATER), picture)).toBe(0);

  const seed = inspector.getByRole('textbox', { name: 'Seed' });
  await seed.fill('2');
  await seed.press('Enter');
  await changedFrom(picture);
  expect(errors).toEqual([]);
  await host.stop();
});
