import { keyNames } from './key-names';

/** The Enter or Esc that ends a composition may come after it, and is then known only by this key code. */
const IME_KEY_CODE = 229;

export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === IME_KEY_CODE;
}

/** The names that a key event answers to, most exact first; none while an IME has it. */
export function namesOfEvent(event: KeyboardEvent, mac: boolean): string[] {
  if (isComposing(event)) return [];
  const { key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey } = event;
  const altGraph = event.getModifierState('AltGraph');
  const numLock = event.getModifierState('NumLock');
  return keyNames({ key, code, keyCode, ctrlKey, metaKey, altKey, shiftKey, altGraph, numLock }, mac);
}
