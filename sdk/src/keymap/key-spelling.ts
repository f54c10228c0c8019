/** What the punctuation keys of a US keyboard type, without and with Shift, by their `code`. */
export const US_PUNCTUATION: Readonly<Record<string, string>> = {
  Backquote: '`~',
  Minus: '-_',
  Equal: '=+',
  BracketLeft: '[{',
  BracketRight: ']}',
  Backslash: '\\|',
  Semicolon: ';:',
  Quote: '\'"',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

/** The keys that type nothing. Tab is not among them: it always moves the focus. */
export const NAMED_KEYS: readonly string[] = [
  ...['Space', 'Enter', 'Escape', 'Backspace', 'Delete', 'Insert', 'Home', 'End', 'PageUp', 'PageDown'],
  ...['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Pause'],
  ...Array.from({ length: 24 }, (_, i) => `F${i + 1}`),
];

const KEYS = new Map<string, string>([
  ...NAMED_KEYS.map((name) => [name.toLowerCase(), name] as const),
  ...Object.entries(US_PUNCTUATION).map(([code, typed]) => [code.toLowerCase(), typed.charAt(0)] as const),
  ...Object.entries({ esc: 'Escape', return: 'Enter', del: 'Delete', ins: 'Insert', plus: '+' }),
  ...Object.entries({ left: 'ArrowLeft', right: 'ArrowRight', up: 'ArrowUp', down: 'ArrowDown' }),
  ...Object.entries({ pgup: 'PageUp', pgdn: 'PageDown', spacebar: 'Space' }),
]);

const MODIFIER = /^(?:(ctrl|control|cmd|command|cmdorctrl|meta|mod)|(alt|option|opt)|(shift))\s*[+-]\s*(?=.)/;

/** A key as people write it (`cmd+shift+p`, `⌥Left`) under its one name, or undefined if there is no such key. */
export function spellKey(written: string): string | undefined {
  let rest = written
    .trim()
    .toLowerCase()
    .replace(/[⌘⌃]\+?(?=.)/, 'ctrl+')
    .replace(/⌥\+?(?=.)/, 'alt+')
    .replace(/⇧\+?(?=.)/, 'shift+');
  const held = { ctrl: '', alt: '', shift: '' };
  for (let found = MODIFIER.exec(rest); found; found = MODIFIER.exec(rest)) {
    if (found[1]) held.ctrl = 'Ctrl+';
    else if (found[2]) held.alt = 'Alt+';
    else held.shift = 'Shift+';
    rest = rest.slice(found[0].length);
  }
  const single = /^(?:key|digit|numpad)?([!-~])$/.exec(rest)?.[1];
  const key = KEYS.get(rest) ?? single?.toUpperCase();
  if (key === undefined) return undefined;
  if (/^[A-Z\d]/.test(key)) return held.ctrl + held.alt + held.shift + key;
  // Punctuation is named by what it types, so Shift is part of the sign.
  const shifted = held.shift && Object.values(US_PUNCTUATION).find((typed) => typed[0] === key)?.[1];
  return held.ctrl + held.alt + (shifted || key);
}
