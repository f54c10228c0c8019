import { messageOf } from '@sequoia/sdk/internal';
import { Home } from '../host/home';
import { startHost } from '../host/host';
import { findElectron } from './find-electron';
import { openBrowser } from './open-browser';
import { print, warn } from './output';
import { runElectron } from './run-electron';
import { runUntilInterrupted } from './serve';

interface LaunchOptions {
  show?: string;
  home?: string;
  safeMode?: boolean;
}

function hasDisplay(): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  return ['win32', 'darwin'].includes(process.platform) || Boolean(DISPLAY || WAYLAND_DISPLAY);
}

/** Opens the app, in Electron if possible and else in a browser, and resolves when it has ended. */
export async function launchApp({ show, home: givenHome, safeMode }: LaunchOptions): Promise<void> {
  const home = new Home(givenHome);
  const display = hasDisplay();
  if (display) {
    try {
      return await runElectron(await findElectron(), { home: home.root, show, safeMode });
    } catch (error) {
      warn(`${messageOf(error)}, so the app opens in a browser`);
    }
  } else {
    warn('There is no display, so open this address in a browser');
  }

  const host = await startHost({ home: home.root, show, safeMode });
  const running = runUntilInterrupted(host);
  const address = `${host.url}/#token=${host.token}`;
  print(`Sequoia Director is at ${address} (Ctrl+C quits)`);
  const closeBrowser = display ? openBrowser(address, home.root) : undefined;
  await running.finally(closeBrowser);
}
