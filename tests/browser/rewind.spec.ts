import { smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { command, cutsOf, poll, programMonitor, reachFrame, stateOf, windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test('rewinding, keeping that, replaying and the speed, from the window', async ({ page, context }) => {
  const host = await serve(smallShow());
  await page.goto(addressOf(host));
  await windowReady(page);
  const program = programMonitor(page);
  const rewinding = async () => (await stateOf(page)).rewind.rewinding;
  const choose = async (menu, option) => {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('option', { name: option }).click();
  };

  await test.step('holding U takes back a cut, and letting go plays on', async () => {
    await page.keyboard.press('4');
    await page.keyboard.press('H');
    await poll(async () => (await stateOf(page)).program.slot).toBe(4);
    await command(page, 'rewind.clear');
    await page.keyboard.press('Space');
    await reachFrame(page, 30);
    await page.keyboard.press('5');
    await expect(program).toContainText('5 A5');
    await page.keyboard.down('u');
    await expect(program.getByRole('status')).toHaveText('Rewinding');
    await expect(program).toContainText('4 A4');
    await page.keyboard.up('u');
    await poll(() => stateOf(page)).toMatchObject({
      rewind: { rewinding: false },
      program: { slot: 4 },
      transport: { playing: true },
    });
  });

  await test.step('the button rewinds while it is down, and a lost focus lets go of the key', async () => {
    await page.getByRole('button', { name: 'Rewind while held' }).hover();
    await page.mouse.down();
    await poll(rewinding).toBe(true);
    await page.mouse.up();
    await poll(rewinding).toBe(false);
    await reachFrame(page, 10);
    const sent = await page.evaluate(() => {
      const commands = [];
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (text) {
        commands.push(JSON.parse(text).command);
        send.call(this, text);
      };
      dispatchEvent(new KeyboardEvent('keydown', { key: 'u', code: 'KeyU' }));
      dispatchEvent(new FocusEvent('blur'));
      WebSocket.prototype.send = send;
      return commands;
    });
    expect(sent).toEqual(['rewind.start', 'rewind.stop']);
  });

  await test.step('Keep that makes a take', async () => {
    await page.keyboard.press('7');
    await reachFrame(page, (await stateOf(page)).transport.frame + 5);
    await page.keyboard.press('Space');
    await choose(/^Keep that, replay/, 'Keep that as a take');
    await expect(page.getByRole('region', { name: 'Takes' })).toContainText('Take 2');
    expect((await cutsOf(page)).map(({ camera }) => camera)).toContain('A7');
  });

  await test.step('a replay is marked, on the program page too, until a cut or Esc', async () => {
    await page.keyboard.press('Alt+Y');
    await page.getByLabel('Replay speed').fill('-0.02');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Replay speed')).toBeHidden();
    await page.keyboard.press('Shift+Y');
    await expect(program.getByRole('status')).toHaveText('Replay -0.02×');
    const output = await context.newPage();
    await output.goto(`${host.url}/program#token=${host.programToken}`);
    await expect(output.getByRole('status')).toHaveText('Replay -0.02×');
    await page.keyboard.press('2');
    await expect(output.getByRole('status')).toBeHidden();
    await output.close();
    await page.keyboard.press('y');
    const mark = page.getByRole('region', { name: 'Preview' }).getByRole('status');
    await expect(mark).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(mark).toBeHidden();
    expect((await stateOf(page)).program.slot).toBe(2);
  });

  await test.step('the speed shows, and every frame is played at it', async () => {
    await command(page, 'transport.seek', { to: '0f' });
    await choose('Playback speed', /^2×/);
    const speed = page.getByRole('button', { name: 'Playback speed' });
    await expect(speed).toHaveText('2×');
    const seen = await page.evaluateHandle(() => {
      const timer = document.querySelector('[role="timer"]');
      const texts = [];
      new MutationObserver(() => texts.push(timer.textContent)).observe(timer, {
        subtree: true,
        characterData: true,
        childList: true,
      });
      return texts;
    });
    await choose('Playback speed', 'Play every frame');
    await reachFrame(page, 10);
    await page.keyboard.press('Space');
    await expect(speed).toHaveText('2×');
    expect((await seen.jsonValue()).slice(0, 4)).toEqual(
      ['02', '04', '06', '08'].map((frame) => `01:00:00:${frame}`),
    );
    expect((await stateOf(page)).transport.playing).toBe(false);
  });
  await host.stop();
});
