import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../electron/host/render/find-browser';

const DOWNLOAD_LIMIT_MS = 120_000;

/** Debian's Chromium without the browser's own windows, which take a third of a short test's time. */
const HEADLESS_SHELL = '/usr/lib/chromium/chromium-headless-shell';

/** Each worker reads the configuration afresh, and so finds what the set-up below installed. */
export function browserPath(): string {
  if (!process.env.SEQUOIA_BROWSER && existsSync(HEADLESS_SHELL)) return HEADLESS_SHELL;
  return findBrowser() ?? chromium.executablePath();
}

/** Playwright's own download can be there and still lack the system's libraries. */
function browserRuns(): boolean {
  const path = browserPath();
  return existsSync(path) && (process.platform !== 'linux' || spawnSync(path, ['--version']).status === 0);
}

function installPlaywrights(): void {
  console.log("No Chrome, Chromium or Edge is installed. Downloading Playwright's Chromium…");
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  spawnSync(process.execPath, [cli, 'install', 'chromium', '--no-shell'], {
    stdio: 'ignore',
    timeout: DOWNLOAD_LIMIT_MS,
  });
}

function installDebians(): void {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return;
  console.log("Playwright's Chromium can't be had. Installing Debian's chromium-headless-shell package…");
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const args of [
    ['update'],
    ['install', '--yes', '--no-install-recommends', 'chromium-headless-shell'],
  ]) {
    spawnSync('apt-get', ['-qq', ...args], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

/** The browser tests' global set-up. */
export default function ensureBrowser(): void {
  for (const install of [installPlaywrights, installDebians]) if (!browserRuns()) install();
  if (!browserRuns()) {
    throw new Error('The browser tests need Chrome, Chromium or Edge. Install one, or set SEQUOIA_BROWSER.');
  }
  console.log(`Testing in ${browserPath()}`);
}
