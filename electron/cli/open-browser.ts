import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { findBrowser } from '../host/render/find-browser';
import { rootSwitches } from '../host/render/root-switches';
import { warn } from './output';

const OPENERS: Partial<Record<NodeJS.Platform, [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32.exe', 'url.dll,FileProtocolHandler'],
};

/** The browser behaves as the desktop shell does: sound at once, no throttling, WebGL without a GPU. */
const APP_SWITCHES = [
  '--window-size=1600,960',
  '--autoplay-policy=no-user-gesture-required',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  '--enable-unsafe-swiftshader',
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** Detached, or Ctrl+C would also reach a browser that holds the user's other tabs. */
function start(program: string, args: readonly string[], onFailure: () => void): ChildProcess {
  const child = spawn(program, args, { stdio: 'ignore', detached: true });
  child.once('error', onFailure).once('exit', (code) => {
    if (code !== 0 && !child.killed) onFailure();
  });
  child.unref();
  return child;
}

function openDefaultBrowser(address: string): void {
  const [opener, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  start(opener, [...args, address], () => warn('No browser could be started; open the address by hand'));
}

/** Opens a window of its own if the browser can, and else a tab. Returns the function that closes the former. */
export function openBrowser(address: string, home: string): (() => void) | undefined {
  const browser = findBrowser();
  if (!browser) return void openDefaultBrowser(address);
  // A browser that is already running ignores switches, unless it is given another profile.
  const args = [
    `--app=${address}`,
    `--user-data-dir=${join(home, 'browser')}`,
    ...APP_SWITCHES,
    ...rootSwitches,
  ];
  const child = start(browser, args, () => openDefaultBrowser(address));
  return () => child.kill();
}
