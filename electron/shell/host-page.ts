import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron';
import { keepKeysFromMenu } from './menu-keys';
import { shellFiles } from './shell-files';

const PERMISSIONS = new Set(['fullscreen', 'clipboard-sanitized-write']);
/** Also keeps a page that crashes as it loads from taking the whole machine. */
const RELOAD_AFTER_MS = 500;
const ANSWER_WITHIN_MS = 1500;

/** A sandboxed window that shows one page of the host, goes nowhere else, and comes back if it crashes. */
export class HostPage {
  readonly window: BrowserWindow;
  private address: URL | undefined;
  private reload: NodeJS.Timeout | undefined;

  constructor(options: BrowserWindowConstructorOptions) {
    this.window = new BrowserWindow({
      backgroundColor: '#0e0f13',
      icon: shellFiles.icon,
      ...options,
      webPreferences: {
        ...options.webPreferences,
        sandbox: true,
        contextIsolation: true,
        backgroundThrottling: false,
        autoplayPolicy: 'no-user-gesture-required',
        spellcheck: false,
      },
    });
    const contents = this.window.webContents;
    const { session } = contents;
    // Otherwise Chromium downloads a dictionary, whether or not any page checks spelling.
    session.setSpellCheckerLanguages([]);
    session.setPermissionCheckHandler((_contents, permission, origin) => this.allows(permission, origin));
    session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
      answer(this.allows(permission, requestingUrl)),
    );
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      if (!this.isAt(event.url)) event.preventDefault();
    });
    contents.on('render-process-gone', () => this.loadSoon());
    contents.on('did-fail-load', (_event, _code, description, _url, isMainFrame) => {
      if (isMainFrame && description !== 'ERR_ABORTED') this.loadSoon();
    });
    this.window.on('closed', () => clearTimeout(this.reload));
    keepKeysFromMenu(contents);
  }

  /** A page that is already at this address is left alone: it reconnects by itself. */
  show(address: string): void {
    if (address === this.address?.href) return;
    this.address = new URL(address);
    this.load();
  }

  /** Ends the page's process, and so has it loaded again, unless it shows a sign of life. */
  reviveIfFrozen(): void {
    if (this.window.isDestroyed()) return;
    const contents = this.window.webContents;
    const timer = setTimeout(
      () => contents.isDestroyed() || contents.forcefullyCrashRenderer(),
      ANSWER_WITHIN_MS,
    );
    const spare = (): void => clearTimeout(timer);
    contents.executeJavaScript('0').then(spare, spare);
  }

  isAt(url: string): boolean {
    return this.address !== undefined && url.split(/[?#]/)[0] === this.address.origin + this.address.pathname;
  }

  /** Audio inputs and cameras are for the host's own pages. */
  private allows(permission: string, url: string): boolean {
    const own = this.address !== undefined && `${url}/`.startsWith(`${this.address.origin}/`);
    return PERMISSIONS.has(permission) || (permission === 'media' && own);
  }

  private loadSoon(): void {
    clearTimeout(this.reload);
    this.reload = setTimeout(() => this.load(), RELOAD_AFTER_MS);
  }

  private load(): void {
    if (!this.address || this.window.isDestroyed()) return;
    // A failure also arrives as `did-fail-load`.
    this.window.loadURL(this.address.href).catch(() => {});
  }
}
