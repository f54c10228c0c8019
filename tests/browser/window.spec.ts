import { serve } from '../support/host';
import { command, cutsOf, poll, programMonitor, reachFrame, stateOf, watchDigits } from '../support/window';
import { expect, test } from './app';

// The program page, which is looked at, is opened apart from `page` and so has WebGL.
test.use({ pictures: false });

test('a cut lands on the frame of its key although the window is frozen', async ({ page, demo }) => {
  const digitTimes = await watchDigits(page);
  await demo.host.run('record.start', { preroll: '0s' });
  await reachFrame(page, 10);
  await page.keyboard.press('3');
  await expect(programMonitor(page)).toContainText('Mid');

  const frozen = page.waitForEvent('console', (message) => message.text() === 'frozen');
  const thawed = page.evaluate(() => {
    console.log('frozen');
    const until = performance.now() + 2000;
    while (performance.now() < until);
    return until;
  });
  await frozen;
  await page.keyboard.press('4');
  await expect(programMonitor(page)).toContainText('Close-up');
  await page.keyboard.press('r');

  const [, mid, closeUp] = await cutsOf(page);
  const [first, second] = await digitTimes();
  expect(second, 'the key went down while the window was frozen').toBeLessThan((await thawed) - 200);
  expect(Math.abs(closeUp.in - mid.in - ((second - first) * 30) / 1000)).toBeLessThan(1.2);
});

test('keys split, undo and hide the timeline, and leave typing alone', async ({ page, demo }) => {
  const before = await cutsOf(page);
  await demo.host.run('transport.seek', { to: '50f' });
  await page.keyboard.press('Control+/');
  await poll(async () => (await cutsOf(page)).slice(0, 2).map((cut) => cut.in)).toEqual([0, 50]);
  await page.keyboard.press('Control+z');
  await poll(() => cutsOf(page)).toEqual(before);

  await page.getByLabel('Notes').click();
  await page.keyboard.type('r 3 <b>特写</b>');
  await page.keyboard.press('Enter');
  await poll(async () => (await cutsOf(page))[0].notes).toBe('r 3 <b>特写</b>');
  expect(await stateOf(page)).toMatchObject({
    recording: false,
    transport: { playing: false },
    program: { slot: 2 },
  });

  // A button that was clicked doesn't swallow Space.
  const loop = page.getByRole('button', { name: 'Loop' });
  await loop.click();
  await page.keyboard.press('Space');
  await poll(async () => (await stateOf(page)).transport.playing).toBe(true);
  await page.keyboard.press('Space');
  await expect(loop).toHaveAttribute('aria-pressed', 'true');

  const timeline = page.getByRole('region', { name: 'Timeline' });
  await page.keyboard.press('Control+Shift+D');
  await expect(timeline).toBeHidden();
  await page.keyboard.press('Control+Shift+D');
  await expect(timeline).toBeVisible();
});

test('a held digit cuts once, and tally follows', async ({ page, demo }) => {
  await demo.host.run('record.start', { preroll: '0s' });
  await reachFrame(page, 5);
  await page.keyboard.down('7');
  await reachFrame(page, (await reachFrame(page, 0)) + 5);
  await page.keyboard.down('7');
  await page.keyboard.up('7');
  await page.keyboard.press('Shift+Digit4');
  await expect(page.locator('[data-tally="program"]')).toContainText('Orbit');
  await expect(page.locator('[data-tally="preview"]')).toContainText('Close-up');
  expect((await cutsOf(page)).map((cut) => cut.camera)).toEqual(['Full', 'Orbit']);
});

test('the ruler scrubs, and zooming makes a drag finer', async ({ page, demo: _ }) => {
  const ruler = await page.locator('.ruler').boundingBox();
  const middle = ruler.x + ruler.width / 2;
  const dragged = async () => {
    await page.mouse.move(middle, ruler.y + 10);
    await page.mouse.down();
    await page.mouse.move(middle + 100, ruler.y + 10, { steps: 4 });
    await page.mouse.up();
    // The socket keeps order, so once this has taken effect the drag has.
    await page.keyboard.press('d');
    await expect(page.getByRole('button', { name: /^Dissolve/ })).toHaveAttribute('aria-pressed', 'true');
    await command(page, 'camera.dissolve');
    return (await stateOf(page)).transport.frame - 1350;
  };
  const coarse = await dragged();
  expect(coarse / ((100 / ruler.width) * 2700)).toBeCloseTo(1, 0.5);
  await command(page, 'transport.seek', { to: '1350f' });
  await expect(page.getByRole('timer')).toHaveText('01:00:45:00');
  for (const _press of [1, 2, 3]) await page.keyboard.press('=');
  expect(await dragged()).toBeLessThan(coarse / 3);
});

test('the window carries on with a host that comes back, and has the interrupted take', async ({
  page,
  demo,
}) => {
  await demo.host.run('record.start', { preroll: '0s' });
  await reachFrame(page, 5);
  await page.keyboard.press('5');
  await expect(programMonitor(page)).toContainText('Low push');
  await demo.host.stop('SIGKILL');
  await expect(page.getByRole('alert')).toContainText('The host is away');
  await serve({ ...demo, port: Number(new URL(demo.host.url).port) });
  await expect(page.getByText('Take 2 was cut short')).toBeVisible();
  expect((await cutsOf(page))[1].camera).toBe('Low push');
});

test('a page without the token says so, and the program page is read-only', async ({ browser, demo }) => {
  const page = await browser.newPage();
  await page.goto(demo.host.url);
  await expect(page.getByText('This page needs its token')).toBeVisible();
  await page.goto(`${demo.host.url}/program#token=${demo.host.programToken}`);
  await expect(page.locator('.screen')).toHaveAttribute('aria-busy', 'false');
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.close();
});
