import type { HostStatus } from '@sequoia/sdk/internal';
import { app, dialog, Notification, powerSaveBlocker } from 'electron';
import type { EditorWindow } from './editor-window';

/**
 * Keeps a running show, and work that can't be saved, from being ended by a slip, and the display from going to
 * sleep. A signal, a shutdown and the dock's Quit are no slips, and still quit.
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
      const { showMode, armed, saving } = this.status ?? {};
      if (this.quitting || !(showMode || armed || saving === 'failed')) return;
      event.preventDefault();
      if (showMode) editor.send('view.hide');
      else if (armed) this.hide();
      else void this.quitUnlessUnsaved();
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
    else void this.quitUnlessUnsaved();
  }

  async quitUnlessUnsaved(): Promise<void> {
    if (this.status?.saving !== 'failed') return app.quit();
    this.editor.raise();
    const { response } = await dialog.showMessageBox(this.editor.window, {
      type: 'warning',
      title: 'Sequoia Director',
      message: this.word("The show's file doesn't have your latest work."),
      buttons: ['Save As…', 'Quit Anyway', 'Cancel'].map(this.word),
      defaultId: 0,
      cancelId: 2,
    });
    if (response === 0) this.editor.send('file.saveAs');
    if (response === 1) app.quit();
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
