import type { ChildProcess, StdioOptions } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { appFiles } from '../app-files';
import { headlessBrowsers } from './headless-browsers';
import { installedElectron } from './installed-electron';

/** A program that can show a page to nobody. It ends when its line to its parent closes, however the parent ends. */
export interface Engine {
  executable: string;
  args: readonly string[];
  stdio: StdioOptions;
  /** Gives it the address, and calls `started` when it answers. */
  load(child: ChildProcess, address: string, started: () => void): void;
}

const browser = (executable: string): Engine => ({
  executable,
  args: ['--headless=new', '--remote-debugging-pipe', '--no-startup-window'],
  stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  load(child, url, started) {
    const [orders, answers] = child.stdio.slice(3) as [Writable, Readable];
    for (const pipe of [orders, answers]) pipe.on('error', () => {});
    answers.on('data', started);
    orders.write(`${JSON.stringify({ id: 1, method: 'Target.createTarget', params: { url } })}\0`);
  },
});

const electron = (executable: string): Engine => ({
  executable,
  args: [appFiles.offscreenShell],
  // Chromium has uses of its own for descriptor 3.
  stdio: ['ignore', 'ignore', 'pipe', 'ignore', 'ipc'],
  load: (child, address, started) => void child.once('message', started).send(address),
});

/** In the order to try them. `SEQUOIA_BROWSER` leaves only the one that it names. */
export function engines(): Engine[] {
  const named = process.env.SEQUOIA_BROWSER;
  if (named) return [browser(named)];
  const own = installedElectron();
  return [...headlessBrowsers().map(browser), ...(own ? [electron(own)] : [])];
}
