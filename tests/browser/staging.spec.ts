import { greetingOf } from '../support/host';
import { choose, poll, stateOf } from '../support/window';
import { expect, test } from './app';

test.use({ pictures: false });

test('a light is keyed from a tall inspector, its keys are copied, and a lyric takes two lines', async ({
  page,
  demo: { host },
}) => {
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const board = page.getByRole('region', { name: 'Shot board' });
  const field = (name) => inspector.getByRole('textbox', { name, exact: true });
  const sections = async (type) =>
    (await greetingOf(host)).show.songs[0].bindings
      .flatMap(({ tracks }) => tracks.filter((track) => track.type === type))
      .flatMap((track) => Object.values(track.sections));
  const heights = async () =>
    (await sections('keyframes.keyframes'))
      .at(-1)
      ?.data.curves[0].keys.map(({ at, value }) => [at / 240_000, value[1]]);
  const seek = async (second) => {
    await host.run('transport.seek', { to: `${second}s` });
    await expect(page.getByRole('timer')).toHaveText(`01:00:0${second}:00`);
  };
  const type = async (name, text) => {
    await field(name).fill(text);
    await page.keyboard.press('Enter');
  };

  await choose(page, 'Alt+o', 'Light');
  await expect(field('Position Y')).not.toBeInViewport();
  await inspector.getByRole('button', { name: 'Show more' }).click();
  await expect(field('Position Y')).toBeInViewport();
  await expect(board).toBeHidden();
  await expect(inspector.getByRole('slider', { name: 'Cone' })).toBeVisible();

  await page.getByRole('button', { name: 'Auto-key' }).click();
  await type('Position Y', '2');
  await poll(heights).toEqual([[0, 2]]);
  await seek(2);
  await type('Position Y', '4');
  await poll(heights).toHaveLength(2);
  await seek(1);
  await expect(field('Position Y')).toHaveValue('3');

  await page.getByRole('button', { name: 'Curves' }).click();
  await expect(page.locator('.keyframes-key').first()).toBeVisible();
  await page.keyboard.press('Control+a');
  await page.keyboard.press('Control+c');
  await seek(5);
  await page.keyboard.press('Control+v');
  await poll(heights).toEqual([
    [0, 2],
    [2, 4],
    [5, 2],
    [7, 4],
  ]);
  await page.keyboard.press('Shift+C');

  await page.keyboard.press('Alt+p');
  await page.getByRole('menuitem', { name: /^Lyrics/ }).click();
  await expect(field('Track')).toHaveValue('Lyrics');
  await choose(page, 'Insert', '');
  await field('Text').fill('One');
  await page.keyboard.press('Enter');
  await page.keyboard.type('r2');
  await page.keyboard.press('Control+Enter');
  await type('Length', '1');
  await poll(() => sections('text.lyrics')).toContainEqual(
    expect.objectContaining({
      start: 5 * 240_000,
      end: 6 * 240_000,
      data: expect.objectContaining({ text: 'One\nr2' }),
    }),
  );
  expect((await stateOf(page)).recording).toBeFalsy();

  await page.keyboard.press('Shift+F10');
  await expect(page.getByRole('menuitem', { name: /^Make a sequence/ })).toBeVisible();
  await expect(page.getByRole('menuitem', { name: /^Swap the camera/ })).toHaveCount(0);
  await page.getByRole('menuitem', { name: /^Make a sequence/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'OK' }).click();
  await expect(inspector.getByRole('heading').first()).toHaveText('Nested sequence');
  await expect(page.locator('.row-name').getByText('Nested sequences')).toBeInViewport();

  await page.keyboard.press('r');
  await expect(board).toBeVisible();
  await page.keyboard.press('r');
  await expect(board).toBeHidden();
});

test('the tabs beside the timeline keep their names when the designer takes the room', async ({
  page,
  demo: _,
}) => {
  const tabs = page.locator('.lower-tabs button');
  const key = tabs.first().locator('kbd');
  await expect(key).toBeVisible();
  await page.keyboard.press('Shift+F');
  await expect(page.getByText('Store in')).toBeVisible();
  await expect
    .poll(() => tabs.evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight)))
    .toEqual([0, 0]);
});
