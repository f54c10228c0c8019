import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { installedBrowsers } from './find-browser';

/** Within each platform's folder of a Playwright download. */
const DOWNLOADED = [
  'chrome-headless-shell',
  'chrome-headless-shell.exe',
  'headless_shell',
  'headless_shell.exe',
  'chrome',
  'chrome.exe',
  'Chromium.app/Contents/MacOS/Chromium',
  'Google Chrome for Testing.app/Contents/MacOS/Google Chrome for Testing',
];

function within(folder: string, pattern: RegExp): string[] {
  try {
    const names = readdirSync(folder).filter((name) => pattern.test(name));
    return names
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function playwrights(): string[] {
  const { env, platform } = process;
  const caches =
    platform === 'win32'
      ? env.LOCALAPPDATA
      : platform === 'darwin'
        ? join(homedir(), 'Library/Caches')
        : env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return within(env.PLAYWRIGHT_BROWSERS_PATH || join(caches ?? homedir(), 'ms-playwright'), /^chromium/)
    .flatMap((version) => within(version, /^chrome/))
    .flatMap((folder) => DOWNLOADED.map((name) => join(folder, name)));
}

/** The browsers that could draw with no window, the best first. */
export function headlessBrowsers(): string[] {
  const { PATH = '' } = process.env;
  const shells = PATH.split(delimiter)
    .filter(Boolean)
    .flatMap((folder) => ['chromium', 'chrome'].map((name) => join(folder, `${name}-headless-shell`)));
  // A whole browser may use the GPU, which a shell doesn't.
  const all = [
    ...installedBrowsers(),
    '/usr/lib/chromium/chromium-headless-shell',
    ...shells,
    ...playwrights(),
  ];
  return all.filter((path) => existsSync(path));
}
