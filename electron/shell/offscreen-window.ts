import { BrowserWindow } from 'electron';

/** Loads a page of the host's in a sandboxed window that is never shown. Returns what closes it. */
export function openOffscreen(address: string, onLost: (cause: string) => void): () => void {
  const window = new BrowserWindow({
    show: false,
    skipTaskbar: true,
    width: 64,
    height: 64,
    webPreferences: {
      // Cookies of its own, which are never saved: with the editor's it could control the show.
      partition: 'offscreen',
      sandbox: true,
      contextIsolation: true,
      backgroundThrottling: false,
      spellcheck: false,
    },
  });
  const contents = window.webContents;
  contents.session.setSpellCheckerLanguages([]);
  contents.session.setPermissionCheckHandler(() => false);
  contents.session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  contents.setAudioMuted(true);
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.on('render-process-gone', (_event, { reason }) => onLost(reason));
  // The error's message has the address in it, and so the token.
  window
    .loadURL(address)
    .catch(({ code }: { code?: string }) => window.isDestroyed() || onLost(String(code)));
  return () => void (window.isDestroyed() || window.destroy());
}
