import { US_PUNCTUATION } from '@sequoia/sdk/internal';

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'> & {
  altGraph: boolean;
  numLock?: boolean;
  keyCode?: number;
};

const DIGIT_KEY = /^(?:Digit|Numpad)(\d)$/;

/**
 * The names that a key press answers to, most exact first, in the form `Ctrl+Alt+Shift+X`.
 *
 * Digits go by their place on the keyboard, so AZERTY needs no Shift and the numpad no NumLock. Letters go
 * by what they type, or by their place where the layout isn't Latin. Punctuation goes by what it types,
 * whichever of Shift and AltGr that takes, or by its place where it types no ASCII (a full-width comma).
 */
export function keyNames(press: KeyPress, mac: boolean): string[] {
  const { key, code, altGraph } = press;
  if (mac ? press.ctrlKey : press.metaKey) return [];
  const ctrl = !altGraph && (mac ? press.metaKey : press.ctrlKey) ? 'Ctrl+' : '';
  const alt = !altGraph && press.altKey ? 'Alt+' : '';
  const digit = DIGIT_KEY.exec(code)?.[1];
  // Windows hides Shift on the numpad while NumLock is on, and reports End for 1 as if NumLock were off.
  const hiddenShift = digit && press.numLock && code.startsWith('Numpad') && key.length > 1;
  const modifiers = `${ctrl}${alt}${press.shiftKey || hiddenShift ? 'Shift+' : ''}`;
  // Option+A types æ on a French Mac, at the place of Q; only the key code still says A.
  const coded = String.fromCharCode(press.keyCode ?? 0);
  const letter = /[A-Z]/.test(coded) ? coded : /^Key([A-Z])$/.exec(code)?.[1];
  const sign = US_PUNCTUATION[code]?.[press.shiftKey ? 1 : 0];
  const names: string[] = [];
  if (digit && !altGraph) names.push(modifiers + digit);
  if (key === ' ') names.push(`${modifiers}Space`);
  else if (/^[a-z]$/i.test(key)) names.push(modifiers + key.toUpperCase());
  else if (/^[!-/:-@[-`{-~]$/.test(key)) names.push(ctrl + alt + key, ...(mac && alt ? [ctrl + key] : []));
  else if (letter && !altGraph) names.push(modifiers + letter);
  else if (sign && !altGraph) names.push(ctrl + alt + sign);
  else if (key.length > 1 && !digit) names.push(modifiers + key);
  // AZERTY types `-` on the 6, which cuts; the key at its US place stands in.
  if (code === 'Minus' && key === ')') names.push(`${ctrl}${alt}-`);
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
