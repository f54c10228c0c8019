import type { HostStatus } from '@sequoia/sdk/internal';
import { app, Notification, powerSaveBlocker } from 'electron';
import type { EditorWindow } from './editor-window';

/**
 * Keeps a running show from being ended by a slip, or by the display going to sleep. A signal, a shutdown and the
 * dock's Quit are no slips, and still quit.
 */
export class ShowGuard {
  private status: HostStatus | undefined;
  private blocker: number | undefined;
  private quitting = false;

  constructor(
    private readonly editor: EditorWindow,
    private readonly word: (english: string) => string,
  ) {
    app.on('before-quit', () => {
      this.quitting = true;
    });
    editor.window.on('close', (event) => {
      if (this.quitting || !(this.status?.showMode || this.status?.armed)) return;
      event.preventDefault();
      if (this.status.showMode) editor.send('view.hide');
      else this.hide();
    });
  }

  follow(status: HostStatus): void {
    this.status = status;
    if (status.showMode) this.blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (this.blocker !== undefined) {
      powerSaveBlocker.stop(this.blocker);
      this.blocker = undefined;
    }
  }

  /** For the menu's Quit, and its key. */
  quit(): void {
    if (this.status?.showMode) this.editor.send('view.quit');
    else app.quit();
  }

  /** The window is the one that plays the sound, so it stays, out of sight. */
  hide(): void {
    this.editor.window.hide();
    if (!Notification.isSupported()) return;
    const body = this.word('The show is still running. Start Sequoia Director again to get its window back.');
    new Notification({ title: 'Sequoia Director', body, silent: true })
      .on('click', () => this.editor.raise())
      .show();
  }
}
