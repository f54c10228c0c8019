import { expect } from '@playwright/test';
import { ENDLESS_MATCH, install, plugin, view } from '../support/plugins';
import { test } from './desktop-app';

test('a killed host is restarted with its show, and the window carries on', async ({ desktop }) => {
  const show = desktop.writeShow('opened later.sequoia');
  const page = await desktop.start(desktop.writeShow('opened first.sequoia'));
  const electron = await desktop.electron();
  await electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, show);
  await desktop.clickMenu('file.open');
  await expect(page.getByTitle(show)).toBeVisible();
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  const killed = await desktop.hostPid();
  process.kill(killed, 'SIGKILL');
  // A key pressed before the window has reconnected is lost.
  await expect(async () => {
    await page.keyboard.press('7');
    expect(await desktop.hostPid()).not.toBe(killed);
    expect(await desktop.state()).toMatchObject({ program: { slot: 7 } });
  }).toPass({ timeout: 60_000 });
  await expect(page.getByTitle(show)).toBeVisible();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);
});

test('a crashed window is loaded again', async ({ desktop }) => {
  await desktop.startWithDemo();
  const electron = await desktop.electron();
  // Playwright can't follow a page through a crash, so the shell is asked what the window shows.
  const titleAfterCrash = await electron.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    if (!window) throw new Error('There is no window');
    const contents = window.webContents;
    process.kill(contents.getOSProcessId(), 'SIGKILL');
    await new Promise<void>((loaded) => contents.once('did-finish-load', () => loaded()));
    while (!(await contents.executeJavaScript('document.querySelector("[role=timer]") !== null'))) {
      await new Promise((later) => setTimeout(later, 200));
    }
    return window.getTitle();
  });
  expect(titleAfterCrash).toContain('Winter Live');
});

test('a window frozen by a presenter is loaded again without its plugin', async ({ desktop }) => {
  await desktop.startWithDemo();
  const electron = await desktop.electron();
  const alertAfterFreeze = electron.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    if (!window) throw new Error('There is no window');
    const contents = window.webContents;
    await new Promise<void>((loaded) => contents.once('did-finish-load', () => loaded()));
    for (;;) {
      const text = await contents.executeJavaScript(
        'document.querySelector("[role=timer]") && document.querySelector("[role=alert]")?.textContent',
      );
      if (text) return text;
      await new Promise((later) => setTimeout(later, 200));
    }
  });
  const main = plugin('return builder.use(performers).performer;');
  install(
    desktop.home,
    'glacier',
    {
      'main.ts': `import performers from '@sequoia/plugin-performers';\n${main}`,
      'view.ts': view(`builder.registerPresenter(handles, () => ({ update() { ${ENDLESS_MATCH}; } }));`),
    },
    { buildsOn: ['performers'] },
  );
  expect(await alertAfterFreeze).toContain(`Plugin "glacier" isn't running: it froze a window`);
});

test('the host ends if the shell is killed', async ({ desktop }) => {
  await desktop.startWithDemo();
  expect(await desktop.state()).toBeDefined();
  const closed = desktop.app.waitForEvent('close');
  process.kill(await desktop.app.evaluate(() => process.pid), 'SIGKILL');
  await closed;
  await expect.poll(() => desktop.state()).toBeUndefined();
});
