import { join } from 'node:path';
import { FRAME, readJson, smallShow } from '../host/small-show';
import { serve } from '../support/host';
import { windowReady } from '../support/window';
import { addressOf, expect, test } from './app';

test.use({ pictures: false, permissions: ['clipboard-read', 'clipboard-write'] });

test('a phone and a program page follow the show, and outlast its host', async ({ page, browser }) => {
  const files = smallShow(({ songs }) => {
    const [, second] = songs[0].bindings[0].takes[0].tracks[0].sections;
    Object.assign(second, { notes: '<b>Catch</b> the spin', dissolve: 30 * FRAME });
  });
  let host = await serve(files);
  const phone = await browser.newPage({ viewport: { width: 390, height: 664 } });
  await phone.goto(`${host.url}/crew#token=${readJson(join(files.home, 'settings.json')).tokens.crew}`);
  await phone.getByRole('button', { name: 'A2' }).click();
  const tally = phone.getByRole('status');
  await expect(tally).toHaveText('PREVIEW');
  await expect(phone.getByRole('timer')).toHaveText('10seconds20beats');
  await expect(phone.getByRole('listitem').nth(1)).toContainText('<b>Catch</b> the spin');

  await page.goto(addressOf(host));
  await windowReady(page);
  await page.keyboard.press('2');
  await expect(tally).toHaveText('ON AIR');
  await page.keyboard.press('F10');
  await page.getByRole('button', { name: 'Crew view and LAN access' }).click();
  await expect(page.getByRole('list', { name: 'Phones' })).toHaveText('1 phone is connectedA2');
  for (const part of ['Timecode', 'Shot number']) await page.getByRole('checkbox', { name: part }).check();
  await page.getByRole('button', { name: 'Copy the link for This machine' }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toBe(`${host.url}/program?overlay=shot,timecode#token=${host.programToken}`);

  await page.context().clearCookies();
  await page.goto(link);
  await host.run('transport.seek', { to: '20s' });
  const program = page.getByRole('main');
  await expect(program).toHaveText('Shot 201:00:20:00');
  await host.stop('SIGKILL');
  await expect(phone.getByRole('alert')).toHaveText('No connection');
  await expect(tally).toBeHidden();
  await expect(program).toHaveText('Shot 201:00:20:00');

  host = await serve({ ...files, port: Number(new URL(host.url).port) });
  await host.run('transport.seek', { to: '60s' });
  await expect(tally).toHaveText('Off air');
  await expect(program).toHaveText('Shot 301:01:00:00');
  await phone.reload();
  await expect(phone.getByText('Your first shot of the next song')).toBeVisible();
  await phone.close();
  await host.stop();
});
