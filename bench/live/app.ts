/** The built product, started as a user starts it: the host by its command line, and the window in Chromium. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium, type Page } from '@playwright/test';
import { browserPath } from '../../tests/support/browser';

const CLI = fileURLToPath(new URL('../../dist/cli.cjs', import.meta.url));
export const PROGRAM = '.screen[data-kind="program"]';

export interface Host {
  url: string;
  token: string;
  get<Answer>(path: string): Promise<Answer>;
  /** Throws if the command is refused. */
  run(command: string, args?: object): Promise<void>;
  close(): Promise<void>;
}

/** `sequoia serve`. With no show it opens the last one, or in an empty home folder the demos. */
async function startHost(home: string, show?: string): Promise<Host> {
  const args = [CLI, 'serve', ...(show ? [show] : []), '--home', home, '--port', '0', '--json'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    closed.then(() => Promise.reject(new Error('The host did not start'))),
  ]);
  const { url, token } = JSON.parse(line) as Host;
  const call = async <Answer>(path: string, init?: RequestInit): Promise<Answer> => {
    const response = await fetch(url + path, { headers: { Authorization: `Bearer ${token}` }, ...init });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  return {
    url,
    token,
    get: call,
    run: (command, args = {}) =>
      call(`/api/commands/${command}`, { method: 'POST', body: JSON.stringify(args) }),
    async close() {
      child.kill();
      await closed;
    },
  };
}

export interface AppWindow {
  page: Page;
  /** Loads the editor, and resolves with the wall-clock time at which program had its first picture. */
  show(host: Host): Promise<number>;
  close(): Promise<void>;
}

/** Runs in the page. Program's canvas is 16 pixels wide until a picture is put on it. */
function firstPicture(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const look = (): void => {
      if ((document.querySelector<HTMLCanvasElement>(selector)?.width ?? 0) > 16) resolve(Date.now());
      else setTimeout(look, 5);
    };
    look();
  });
}

/** A blank 1600×900 window with a fresh profile, which draws without a GPU so that machines can be compared. */
export async function openWindow(switches: readonly string[] = []): Promise<AppWindow> {
  const browser = await chromium.launch({
    executablePath: browserPath(),
    args: [
      '--disable-gpu',
      '--enable-unsafe-swiftshader',
      '--autoplay-policy=no-user-gesture-required',
      ...switches,
    ],
  });
  const page = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  return {
    page,
    async show({ url, token }) {
      await page.goto(`${url}/#token=${token}`, { waitUntil: 'commit' });
      return page.evaluate(firstPicture, PROGRAM);
    },
    close: () => browser.close(),
  };
}

/** Does some work with the editor open on a host, from its first picture on. */
export async function withWindow<Result>(host: Host, work: (page: Page) => Promise<Result>): Promise<Result> {
  const window = await openWindow();
  try {
    await window.show(host);
    return await work(window.page);
  } finally {
    await window.close();
  }
}

/** The same with WebGL switched off, so that the editor has no pictures. */
export async function withBlindWindow<Result>(
  { url, token }: Host,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const { page, close } = await openWindow(['--disable-software-rasterizer']);
  try {
    await page.goto(`${url}/#token=${token}`);
    await page.getByText('WebGL 2 switched off').first().waitFor();
    return await work(page);
  } finally {
    await close();
  }
}

export async function withHost<Result>(
  home: string,
  show: string | undefined,
  work: (host: Host) => Promise<Result>,
): Promise<Result> {
  const host = await startHost(home, show);
  try {
    return await work(host);
  } finally {
    await host.close();
  }
}
