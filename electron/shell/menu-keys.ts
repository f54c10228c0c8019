import type { Input, WebContents } from 'electron';

/** Editing text, quitting, hiding and switching windows, developer tools, and opening a menu by its letter. */
function isForMenu({ key, alt, control, meta }: Input): boolean {
  if (key === 'F12') return true;
  if (process.platform === 'darwin') return meta && (alt || /^[acvxqhmw`]$/i.test(key));
  // Alt alone would move the focus to the menu bar, and the next cut would go there.
  return (alt && key !== 'Alt') || (control && /^q$/i.test(key));
}

/**
 * The page alone decides what a key means. The menu shows those keys, and on macOS would also act on any
 * that the page let pass, such as an R typed into a name.
 */
export function keepKeysFromMenu(contents: WebContents): void {
  contents.on('before-input-event', (_event, input) => {
    if (input.type === 'keyDown') contents.setIgnoreMenuShortcuts(!isForMenu(input));
  });
}
