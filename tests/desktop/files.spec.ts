import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import type { ShellBridge } from '../../sdk/src/wire/shell-bridge';
import { greetingOf } from '../support/host';
import { FOGGER, install } from '../support/plugins';
import { command } from '../support/window';
import { test } from './desktop-app';
import { packagedApp } from './package-app';

test('shows come from the command line, a second start, the system and Save As, and are let go of', async ({
  desktop,
}) => {
  const first = desktop.writeShow('巡演 2026/冬季 演唱会.sequoia');
  const second = desktop.writeShow('第二 场.sequoia');
  const copy = join(desktop.folder, '另存 为.sequoia');
  const page = await desktop.start('巡演 2026/冬季 演唱会.sequoia');
  await expect(page.getByTitle(first)).toBeVisible();
  expect(existsSync(`${first}.lock`)).toBe(true);

  await test.step('a second start hands its show to the first', async () => {
    await promisify(execFile)(packagedApp(), [...desktop.args, '第二 场.sequoia'], { cwd: desktop.folder });
    await expect(page.getByTitle(second)).toBeVisible();
  });

  await test.step("macOS's event for a double-clicked file opens it", async () => {
    const claimed = await (await desktop.electron()).evaluate(({ app }, path) => {
      let prevented = false;
      app.emit('open-file', { preventDefault: () => (prevented = true) }, path);
      return prevented;
    }, first);
    expect(claimed).toBe(true);
    await expect(page.getByTitle(first)).toBeVisible();
  });

  await test.step('Save As in the native menu saves where the dialog says', async () => {
    const electron = await desktop.electron();
    await electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, copy);
    await desktop.clickMenu('file.saveAs');
    await expect(page.getByTitle(copy)).toBeVisible();
    expect(readFileSync(copy, 'utf8')).toContain('Neon Skyline');
  });

  await test.step('the bridge tells where a file is on disk', async () => {
    const path = join(desktop.folder, '歌 1.wav');
    writeFileSync(path, '');
    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<input type="file" id="chosen">'),
    );
    const input = page.locator('#chosen');
    await input.setInputFiles(path);
    const paths = await input.evaluate(({ files }: HTMLInputElement) =>
      [...(files ?? []), new File([], 'made up.wav')].map((file) =>
        (window as { sequoiaShell?: ShellBridge }).sequoiaShell?.pathOf(file),
      ),
    );
    expect(paths).toEqual([path, '']);
  });

  await test.step('closing asks first while the file lacks the work, and can be cancelled', async () => {
    // A save that was still to come would write the file again.
    await expect.poll(() => desktop.state()).toMatchObject({ saving: 'saved' });
    rmSync(copy);
    await expect(page.getByText(/has been moved or deleted/).first()).toBeVisible();
    const asked = await (await desktop.electron()).evaluate(
      ({ dialog, BrowserWindow }) =>
        new Promise((resolve) => {
          dialog.showMessageBox = async (_, { message, cancelId }) => {
            resolve(message);
            return { response: cancelId };
          };
          BrowserWindow.fromId(1).close();
        }),
    );
    expect(asked).toContain("doesn't have your latest work");
    await command(page, 'show.save');
    await expect.poll(() => desktop.state()).toMatchObject({ saving: 'saved' });
  });

  expect(existsSync(`${copy}.lock`)).toBe(true);
  await desktop.quit();
  expect([first, second, copy].filter((show) => existsSync(`${show}.lock`))).toEqual([]);
});

test('every built-in plugin runs in the packaged app, and in safe mode no other does', async ({
  desktop,
}) => {
  install(desktop.home, 'fog', FOGGER);
  await desktop.startWithDemo('--safe-mode');
  const { plugins } = await greetingOf(desktop.host);
  expect(Object.fromEntries(plugins.map(({ id, status }) => [id, status]))).toEqual({
    ...Object.fromEntries(readdirSync(new URL('../../plugins', import.meta.url)).map((id) => [id, 'ok'])),
    fog: 'it is off in safe mode',
  });
});
