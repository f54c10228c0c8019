import { cpSync, mkdtempSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import {
  _electron,
  test as base,
  type ElectronApplication,
  type JSHandle,
  type Page,
} from '@playwright/test';
import type * as Electron from 'electron';
import { Home } from '../../electron/host/home';
import { rootSwitches } from '../../electron/host/render/root-switches';
import { cleanUp, demoShow } from '../support/host';
import { packagedApp } from './package-app';

type ElectronModule = typeof Electron;

/** The packaged app with a home folder of its own. */
class DesktopApp {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'sequoia 桌面 ')));
  readonly home = join(this.folder, 'home');
  private running: ElectronApplication | undefined;

  get app(): ElectronApplication {
    if (!this.running) throw new Error('The app has not been started');
    return this.running;
  }

  /** What makes a start of the executable one for this home. */
  get args(): string[] {
    return [...rootSwitches, '--home', this.home];
  }

  /** Writes the demo concert to a path within the folder that the app starts in. */
  writeShow(name: string): string {
    const path = join(this.folder, name);
    const { folder, show } = demoShow();
    cpSync(folder, dirname(path), { recursive: true });
    renameSync(join(dirname(path), basename(show)), path);
    return path;
  }

  /** Quicker than a first run, which makes the music of both demos. */
  startWithDemo(...args: string[]): Promise<Page> {
    return this.start(...args, this.writeShow('demo/demo.sequoia'));
  }

  /** Resolves with the editor's page once it shows a song. */
  async start(...args: string[]): Promise<Page> {
    const app = await _electron.launch({
      executablePath: packagedApp(),
      args: [...this.args, ...args],
      cwd: this.folder,
    });
    this.running = app;
    app.on('close', () => {
      if (this.running === app) this.running = undefined;
    });
    const page = await app.firstWindow({ timeout: 90_000 });
    await page.getByRole('timer', { name: 'Timecode' }).waitFor({ timeout: 90_000 });
    return page;
  }

  /** As the user would, by closing the window; or by quitting, where that would leave the show running. */
  async quit(): Promise<void> {
    if (!this.running) return;
    const closed = this.running.waitForEvent('close');
    const { armed, showMode } = ((await this.state()) ?? {}) as Record<string, boolean>;
    await (await this.electron()).evaluate(({ app, BrowserWindow }, runsOn) => {
      setTimeout(() => (runsOn ? app.quit() : BrowserWindow.fromId(1)?.close()));
    }, armed || showMode);
    await closed;
  }

  /** The `electron` module in the shell. On Electron 25, Playwright's own argument lacks parts of it. */
  electron(): Promise<JSHandle<ElectronModule>> {
    return this.app.evaluateHandle(() => process.mainModule?.require('electron') as ElectronModule);
  }

  /** Stands in for Playwright's `browserWindow`, which fails on Electron 25. */
  async windowOf(page: Page): Promise<JSHandle<Electron.BrowserWindow>> {
    return (await this.electron()).evaluateHandle(({ BrowserWindow }, url) => {
      const window = BrowserWindow.getAllWindows().find(({ webContents }) => webContents.getURL() === url);
      if (!window) throw new Error(`No window shows ${url}`);
      return window;
    }, page.url());
  }

  async clickMenu(id: string): Promise<void> {
    await (await this.electron()).evaluate(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (!item) throw new Error(`No menu item sends ${id}`);
      item.click();
    }, id);
  }

  async hostPid(): Promise<number> {
    return (await this.electron()).evaluate(({ app }) => {
      const host = app.getAppMetrics().find(({ name }) => name === 'Sequoia host');
      if (!host) throw new Error('No host is running');
      return host.pid;
    });
  }

  get host(): { url: string; token: string } {
    const { port, tokens } = new Home(this.home).readSettings();
    return { url: `http://127.0.0.1:${port}`, token: tokens.control };
  }

  /** Asks the host, as another program would. */
  get(path: string): Promise<Response> {
    const { url, token } = this.host;
    return fetch(url + path, { headers: { Authorization: `Bearer ${token}` } });
  }

  /** Undefined while no host answers. */
  state(): Promise<unknown> {
    return this.get('/api/state').then(
      (response) => response.json(),
      () => undefined,
    );
  }
}

export const test = base.extend<{ desktop: DesktopApp }, { tidy: null }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  tidy: [({}, use) => use(null).then(cleanUp), { scope: 'worker', auto: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  desktop: async ({}, use) => {
    const desktop = new DesktopApp();
    await use(desktop);
    await desktop.quit();
    rmSync(desktop.folder, { recursive: true, force: true, maxRetries: 5 });
  },
});
