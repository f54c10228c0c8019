import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { constants, setPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { messageOf } from '@sequoia/sdk/internal';
import { causeOf } from '../file-errors';
import { type Engine, engines } from './engines';
import { NoBrowser, type OpenPage, type PageOpener } from './page-opener';
import { rootSwitches } from './root-switches';
import { sweepLater } from './sweeper';

const START_LIMIT_MS = 60_000;
const SWITCHES = [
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

/** The helpers that it starts take after it. */
function lowerPriority({ pid }: ChildProcess): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // It has gone, or is lower already.
  }
}

/** Throws the cause if the browser doesn't start. */
async function openIn(engine: Engine, address: string, gently: boolean): Promise<OpenPage> {
  const profile = mkdtempSync(join(tmpdir(), 'sequoia-page-'));
  const sweep = sweepLater(profile);
  const args = [...engine.args, ...SWITCHES, ...rootSwitches, `--user-data-dir=${profile}`];
  const browser = spawn(engine.executable, args, {
    stdio: engine.stdio,
    env: { ...process.env, TMPDIR: profile, ELECTRON_RUN_AS_NODE: undefined },
    // Ctrl+C is then the parent's alone to deal with.
    detached: grouped,
    windowsHide: true,
  });
  if (gently) lowerPriority(browser);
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
  const started = new Promise<undefined>(
    (resolve) => browser.pid && engine.load(browser, address, () => resolve(undefined)),
  );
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
export const openHeadless: PageOpener = async (address, gently) => {
  let failure = 'none is installed';
  for (const [i, engine] of engines().entries()) {
    try {
      return await openIn(engine, address, gently);
    } catch (error) {
      if (i === 0) failure = `${engine.executable} didn't start (${messageOf(error)})`;
    }
  }
  throw new NoBrowser(
    `drawing the pictures needs Chrome, Edge or Chromium, and ${failure}. Install one, set SEQUOIA_BROWSER to its path, or use the desktop app`,
  );
};
