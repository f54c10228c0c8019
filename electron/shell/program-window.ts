import { type BrowserWindow, screen } from 'electron';
import { HostPage } from './host-page';

/** Program alone, for a projector or a second monitor. There is at most one. */
export class ProgramWindow {
  private page: HostPage | undefined;
  private address: string | undefined;
  private search = '';

  constructor(private readonly editor: BrowserWindow) {}

  follow(address: string): void {
    this.address = address;
    this.page?.show(Object.assign(new URL(address), { search: this.search }).href);
  }

  reviveIfFrozen(): void {
    this.page?.reviveIfFrozen();
  }

  /** On another display, it leaves the keys with the editor. Over the editor it takes them, for Esc. */
  open(fullScreen: boolean, search: string): void {
    if (!this.address) return;
    this.page ??= this.create();
    this.search = search;
    this.follow(this.address);
    const { window } = this.page;
    const editorDisplay = screen.getDisplayMatching(this.editor.getBounds());
    const other = fullScreen ? screen.getAllDisplays().find(({ id }) => id !== editorDisplay.id) : undefined;
    if (other && screen.getDisplayMatching(window.getBounds()).id === editorDisplay.id) {
      window.setPosition(other.workArea.x, other.workArea.y);
    }
    if (other) window.showInactive();
    else window.show();
    window.setFullScreen(fullScreen);
  }

  /** On Windows and Linux, setting the application's menu gives it to every window. */
  removeMenu(): void {
    this.page?.window.removeMenu();
  }

  private create(): HostPage {
    const page = new HostPage({
      title: 'Program',
      show: false,
      width: 960,
      height: 540,
      useContentSize: true,
      backgroundColor: '#000000',
      // Cookies of its own: with the editor's it would be let in to control the show.
      webPreferences: { partition: 'program' },
    });
    const { window } = page;
    window.removeMenu();
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'Escape') window.setFullScreen(false);
    });
    window.on('closed', () => {
      this.page = undefined;
    });
    return page;
  }
}
