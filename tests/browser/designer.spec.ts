import { command, cutsOf, poll, stateOf } from '../support/window';
import { expect, test } from './app';

const STANCE = { azimuth: 0, elevation: 5, distance: 6, rise: 0, side: 0, depth: 0, lens: 35 };

const designerOf = (page) => page.getByRole('region', { name: 'Shot designer' });
const lensOf = async (page) => Number(await designerOf(page).getByLabel('Lens').inputValue());

test('a shot is designed and stored by keyboard, and the flying keys edit nothing', async ({
  page,
  demo,
}) => {
  const cuts = await cutsOf(page);
  await demo.host.run('camera.preview', { slot: 1 });
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('1 Wide');
  await page.keyboard.press('Shift+F');
  await expect(designerOf(page).getByLabel('Name')).toHaveValue('Wide');
  for (const key of ['w', 'q', 'ArrowRight', '.']) await page.keyboard.press(key);
  // On AZERTY, this key types ")".
  await page.evaluate(() => dispatchEvent(new KeyboardEvent('keydown', { code: 'Minus', key: ')' })));
  await poll(() => lensOf(page)).toBeLessThan(22);
  await page.keyboard.up('Minus');
  await page.keyboard.press(',');
  await poll(() => lensOf(page)).toBeGreaterThan(23);
  await page.keyboard.press('F2');
  await page.keyboard.type('Sweep');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Shift+G');
  await expect(page.getByText('This shot is not stored yet')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Dissolve/ })).toHaveText('Dissolve');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Shot board' })).toContainText('Sweep');
  await expect(designerOf(page)).toBeHidden();
  expect((await stateOf(page)).transport.frame).toBe(0);
  await command(page, 'edit.undo');
  expect(await cutsOf(page)).toEqual(cuts);
});

test('a flight with a stubbed gamepad is recorded, and a key of it deleted', async ({ page, demo }) => {
  const pad = await page.evaluateHandle(() => {
    const stub = { mapping: 'standard', axes: [0, 0, 0, 0], buttons: [] };
    navigator.getGamepads = () => [null, stub];
    return stub;
  });
  const keys = designerOf(page).locator('.key-strip button');
  await page.keyboard.press('Shift+G');
  await expect(page.getByRole('region', { name: 'Program' })).toContainText('Hand-flown');
  await demo.host.run('record.start', { preroll: '0s' });
  await pad.evaluate((stub) => {
    setInterval(() => stub.axes.splice(0, 1, Math.sin(performance.now() / 150)), 20);
  });
  await poll(() => keys.count()).toBeGreaterThan(4);
  expect((await demo.host.attempt('camera.takeOff', { stance: STANCE })).body.error).toMatch(
    /Another window/,
  );
  await page.keyboard.press('4');
  await expect(designerOf(page)).toContainText('Line up the next flight');
  await page.keyboard.press('Shift+Digit7');
  await page.keyboard.press('Enter');
  await poll(async () => (await stateOf(page)).program.slot).toBe(7);
  await page.keyboard.press('r');
  await expect(designerOf(page)).toBeHidden();
  expect((await cutsOf(page))[0].camera).toBe('Hand-flown');
  await page.evaluate(() => {
    navigator.getGamepads = () => [];
  });

  await page.keyboard.press('Shift+J');
  await expect(keys.nth(2)).toBeVisible();
  const count = await keys.count();
  for (const key of ['.', 'Delete', 'Enter']) await page.keyboard.press(key);
  await expect(designerOf(page)).toBeHidden();
  await page.keyboard.press('Shift+J');
  await expect(keys).toHaveCount(count - 1);
});
