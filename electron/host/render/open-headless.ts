import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@sequoia/sdk/internal';
import { causeOf } from '../file-errors';
import { headlessBrowsers } from './headless-browsers';
import { NoBrowser, type OpenPage, type PageOpener } from './page-opener';
import { rootSwitches } from './root-switches';
import { sweepLater } from './sweeper';

const START_LIMIT_MS = 60_000;
const SWITCHES = [
  '--headless=new',
  // The browser ends when this pipe closes, and so with its parent.
  '--remote-debugging-pipe',
  '--no-startup-window',
  '--enable-unsafe-swiftshader',
  '--mute-audio',
  '--no-first-run',
  '--no-default-browser-check',
  '--password-store=basic',
  '--use-mock-keychain',
  '--disable-extensions',
  '--disable-breakpad',
  '--disable-dev-shm-usage',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--disable-background-networking',
  '--disable-component-update',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const grouped = process.platform !== 'win32';

/** With its helpers, and the script that may have started it. */
function kill(browser: ChildProcess): void {
  try {
    if (browser.pid) process.kill(grouped ? -browser.pid : browser.pid, 'SIGKILL');
  } catch {
    // It has gone already.
  }
}

/** Throws the cause if the browser doesn't start. */
async function openIn(executable: string, address: string): Promise<OpenPage> {
  const profile = mkdtempSync(join(tmpdir(), 'sequoia-page-'));
  const sweep = sweepLater(profile);
  const browser = spawn(executable, [...SWITCHES, ...rootSwitches, `--user-data-dir=${profile}`], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
    env: { ...process.env, TMPDIR: profile },
    // Ctrl+C is then the parent's alone to deal with.
    detached: grouped,
    windowsHide: true,
  });
  let said = '';
  browser.stderr?.setEncoding('utf8').on('data', (text: string) => {
    said = (said + text).slice(-4000);
  });
  const lost = new Promise<string>((resolve) => {
    browser.on('error', (error) => resolve(causeOf(error)));
    browser.on('exit', (code, signal) =>
      resolve(
        /(?:FATAL:[^\]]*\] |error while loading )(.+)/.exec(said)?.[1] ?? signal ?? `exit code ${code}`,
      ),
    );
  });
  const close = async (): Promise<void> => {
    kill(browser);
    await lost;
    await sweep();
  };
  const [orders, answers] = browser.stdio.slice(3) as [Writable, Readable];
  const started = new Promise<undefined>((resolve) => answers.on('data', () => resolve(undefined)));
  for (const pipe of [orders, answers]) pipe.on('error', () => {});
  orders.write(`${JSON.stringify({ id: 1, method: 'Target.createTarget', params: { url: address } })}\0`);
  const failure = await Promise.race([
    started,
    lost,
    delay(START_LIMIT_MS, 'it gave no answer', { ref: false }),
  ]);
  if (failure === undefined) return { lost, close };
  await close();
  throw new Error(failure);
}

/** In the first of this machine's browsers that starts, with a throw-away profile. */
export const openHeadless: PageOpener = async (address) => {
  let failure = 'none is installed';
  for (const [i, executable] of headlessBrowsers().entries()) {
    try {
      return await openIn(executable, address);
    } catch (error) {
      if (i === 0) failure = `${executable} didn't start (${messageOf(error)})`;
    }
  }
  throw new NoBrowser(
    `drawing the pictures needs Chrome, Edge or Chromium, and ${failure}. Install one, set SEQUOIA_BROWSER to its path, or use the desktop app`,
  );
};
