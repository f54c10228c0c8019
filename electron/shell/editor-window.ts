import { type BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import { CHANNELS } from './channels';
import { HostPage } from './host-page';
import { shellFiles } from './shell-files';

/** Shown until the host is up. */
const STARTING_PAGE = `data:text/html;charset=utf-8,${encodeURIComponent(
  '<title>Sequoia Director</title><body style="margin:0;height:100vh;display:grid;place-items:center;font:15px system-ui;color:#8b91a3">Starting…',
)}`;

/** The main window, and the only one that has the bridge. */
export class EditorWindow {
  readonly page: HostPage;
  readonly window: BrowserWindow;
  /** Commands that came while no page was there to hear them. */
  private waiting: [command: string, args?: object][] | undefined = [];

  constructor() {
    const room = screen.getPrimaryDisplay().workAreaSize;
    nativeTheme.themeSource = 'dark';
    this.page = new HostPage({
      title: 'Sequoia Director',
      width: Math.min(1600, room.width),
      height: Math.min(960, room.height),
      minWidth: 1100,
      minHeight: 640,
      webPreferences: { preload: shellFiles.preload },
    });
    this.window = this.page.window;
    // It rejects if the host's page overtakes it.
    this.window.loadURL(STARTING_PAGE).catch(() => {});
    const hold = (): void => {
      this.waiting ??= [];
    };
    this.window.webContents.on('did-navigate', hold).on('render-process-gone', hold);
  }

  send(command: string, args?: object): void {
    if (this.waiting) this.waiting.push([command, args]);
    else if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.command, command, args);
  }

  /** The page has begun to listen for commands. */
  release(): void {
    const { waiting = [] } = this;
    this.waiting = undefined;
    for (const [command, args] of waiting) this.send(command, args);
  }

  raise(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    if (!this.window.isVisible()) this.window.show();
    this.window.focus();
  }

  /** Says that the host keeps dying. False if the user would rather quit. */
  async askToRetry(cause: string, logs: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'error',
      title: 'Sequoia Director',
      message: 'The part of Sequoia Director that runs the show keeps stopping.',
      detail: `${cause}\n\nYour edits and recorded cuts are on disk. If you have just added a plugin, start the app with --safe-mode and remove it.\n\nThe logs are in ${logs}`,
      buttons: ['Try Again', 'Quit'],
      defaultId: 0,
      cancelId: 1,
    });
    return response === 0;
  }
}
