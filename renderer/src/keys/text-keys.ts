import { namesOfEvent } from './key-press';

const NOT_TEXT = ['checkbox', 'radio', 'range', 'color', 'button'];
const HISTORY: Readonly<Record<string, string>> = { 'Ctrl+Z': 'undo', 'Ctrl+Shift+Z': 'redo' };

export function takesText(element: EventTarget | null): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TEXT.includes(element.type);
  return (
    element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable)
  );
}

/** macOS undoes typing only through the Edit menu's own Undo, whose place the show's has taken. Monaco has its own. */
export function undoTypingOnMac(event: KeyboardEvent): void {
  const step = HISTORY[namesOfEvent(event, true)[0] ?? ''];
  if (!step || !takesText(event.target) || (event.target as Element).closest('.monaco-editor')) return;
  event.preventDefault();
  document.execCommand(step);
}
