export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'> & {
  altGraph: boolean;
};

const DIGIT_KEY = /^(?:Digit|Numpad)(\d)$/;

/**
 * The names that a key press answers to, most exact first, in the form `Ctrl+Alt+Shift+X`.
 *
 * Digits go by their place on the keyboard, so AZERTY needs no Shift and the numpad no NumLock. Letters go
 * by what they type, or by their place where the layout isn't Latin. Punctuation goes by what it types,
 * whichever of Shift and AltGr that takes.
 */
export function keyNames(press: KeyPress, mac: boolean): string[] {
  const { key, code, altGraph } = press;
  if (mac ? press.ctrlKey : press.metaKey) return [];
  const ctrl = !altGraph && (mac ? press.metaKey : press.ctrlKey) ? 'Ctrl+' : '';
  const alt = !altGraph && press.altKey ? 'Alt+' : '';
  const modifiers = `${ctrl}${alt}${press.shiftKey ? 'Shift+' : ''}`;
  const names: string[] = [];
  const digit = DIGIT_KEY.exec(code)?.[1];
  if (digit && !altGraph) {
    // Windows hides Shift on the numpad while NumLock is on; such a press can't be told from a plain one.
    names.push(modifiers + digit);
  }
  if (key === ' ') names.push(`${modifiers}Space`);
  else if (/^[a-z]$/i.test(key)) names.push(modifiers + key.toUpperCase());
  else if (/^[!-/:-@[-`{-~]$/.test(key)) names.push(ctrl + alt + key, ...(mac && alt ? [ctrl + key] : []));
  else if (/^Key[A-Z]$/.test(code) && !altGraph) names.push(modifiers + code.slice(3));
  else if (code === 'Backquote' && !digit) names.push(`${modifiers}\``);
  else if (key.length > 1 && !digit) names.push(modifiers + key);
  return names;
}

const SHOWN: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

/** A key's name as it is printed on buttons. */
export function keyLabel(name: string, mac: boolean): string {
  const label = name.replace(/[A-Za-z]+$/, (last) => SHOWN[last] ?? last);
  return mac ? label.replace('Ctrl+', '⌘').replace('Alt+', '⌥').replace('Shift+', '⇧') : label;
}
