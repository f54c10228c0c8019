export interface FileRequest {
  mode: 'open' | 'save' | 'folder';
  title: string;
  /** What the files are called in the dialog's filter. */
  kind: string;
  extensions: string[];
  /** The file name to suggest when saving. */
  name?: string;
}

/** What the native menu needs to know from the window. */
export interface MenuState {
  language: string;
  /** The key to show for each command, or an empty string. */
  keys: Record<string, string>;
  /** The commands whose items are ticked. */
  checked: string[];
  /** Those that show mode doesn't offer. */
  locked: string[];
}

/** What the desktop shell adds to a window, as `window.sequoiaShell`. A browser has none. */
export interface ShellBridge {
  /** Null if the user cancels. When saving, the user has already agreed to replace an existing file. */
  pickFile(request: FileRequest): Promise<string | null>;
  /** Where a dropped file is on disk; empty if it isn't. */
  pathOf(file: File): string;
  /** `search` is the query of the page's address, which chooses its overlay. */
  openProgram(fullScreen: boolean, search: string): void;
  describeMenu(state: MenuState): void;
  /** In show mode, the shell does neither until the window has asked the director. */
  leave(how: 'hide' | 'quit'): void;
  /** Commands chosen from the native menu, or files the system asks the app to open. */
  onCommand(listener: (command: string, args?: object) => void): void;
}
