import { item, smallShow } from '../host/small-show';
import { listener } from '../support/devices';
import { serve } from '../support/host';
import { command, cutsOf, poll, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false });

async function open(page, change = undefined) {
  const host = await serve(smallShow(change));
  await page.goto(addressOf(host));
  await windowReady(page);
  return host;
}

/** Notes the ids of the commands that the window sends. */
function watchCommands(page) {
  const sent = [];
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => sent.push(...[JSON.parse(payload).command ?? []].flat())),
  );
  return sent;
}

test('Esc gives up what was typed in a panel of the top bar, and an empty number is refused', async ({
  page,
}) => {
  const sent = watchCommands(page);
  const nobody = await listener();
  const host = await open(page, ({ objects }) =>
    objects.push({ ...item('obs', 'obs.switcher', { venues: [{ port: nobody.port }] }), name: 'OBS' }),
  );
  await page.getByRole('button', { name: 'Timecode in and out' }).click();
  const panel = page.getByRole('region', { name: 'Timecode in and out' });
  await panel.getByLabel('Freewheel').fill('9');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await expect(panel).toBeHidden();

  await page.getByRole('button', { name: 'Outputs', exact: true }).click();
  await page.getByLabel('Password').fill('half a passw');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await page.keyboard.press('End');
  await poll(() => sent).toContain('transport.toEnd');
  expect(sent).toEqual(['transport.toEnd']);

  const { freewheel } = (await stateOf(page)).chase;
  await page.getByRole('button', { name: 'Timecode in and out' }).click();
  await panel.getByLabel('Freewheel').fill('');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/^freewheel: /)).toBeVisible();
  expect((await stateOf(page)).chase.freewheel).toBe(freewheel);
  await host.stop();
});

test("a shot's notes keep their lines in the shot list and the inspector", async ({ page }) => {
  const host = await open(page);
  const notes = async () => (await cutsOf(page))[0].notes;
  await command(page, 'section.update', { sections: ['one-A1'], notes: 'Push in\nHold' });
  for (const key of ['Shift+E', 'ArrowRight', 'ArrowRight', 'Enter', 'End', '!', 'Enter'])
    await page.keyboard.press(key);
  await poll(notes).toContain('!');
  expect(await notes()).toBe('Push in\nHold!');

  const field = page.getByRole('complementary', { name: 'Inspector' }).getByLabel('Notes');
  await expect(field).toHaveValue(/!/);
  for (const key of ['End', '?', 'Enter']) await field.press(key);
  await poll(notes).toContain('?');
  expect(await notes()).toBe('Push in\nHold!?');
  await host.stop();
});

test('a form on its way lets the outputs be disarmed, and is answered only once', async ({ page }) => {
  const sent = watchCommands(page);
  const host = await open(page);
  const held = [];
  await page.route('**/api/forms/*', (route) => held.push(route), { times: 1 });
  await page.keyboard.press('Alt+N');
  await poll(() => held.length).toBe(1);
  await page.keyboard.press('Control+.');
  await held[0].continue();
  await page
    .getByRole('dialog')
    .locator('form')
    .evaluate((element) => {
      element.requestSubmit();
      element.requestSubmit();
    });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(sent).toEqual(['outputs.disarm', 'song.add']);
  await host.stop();
});

test('on a Mac, Cmd+Z in a field undoes the typing, and not an edit', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }));
  const sent = watchCommands(page);
  const host = await open(page);
  const field = page.getByRole('complementary', { name: 'Inspector' }).getByLabel('Notes');
  await field.pressSequentially('Wide');
  await field.press('Meta+z');
  await expect(field).toHaveValue('', { timeout: 5000 });
  await field.press('Meta+Shift+z');
  await expect(field).toHaveValue('Wide');
  expect(sent).toEqual([]);
  await host.stop();
});

test.describe(() => {
  test.use({ locale: 'zh-CN' });

  test("a plugin's fields have its own words, where another plugin has the same English", async ({
    page,
  }) => {
    const host = await open(page);
    await command(page, 'track.add', { type: 'text.lower-thirds' });
    await page.locator('.row-heading .row-name').last().click();
    await page.locator('.row-heading[data-chosen="true"] > :last-child').click();
    await page.getByRole('menuitem', { name: /添加片段/ }).click();
    await expect(page.locator('.inspector label', { hasText: /靠边|横向偏移/ })).toHaveText('靠边');
    await host.stop();
  });
});
