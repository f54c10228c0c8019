import type { Commands } from '../commands/commands';
import { keyNames } from './key-names';

const NOT_TEXT = ['checkbox', 'radio', 'range', 'color', 'button'];
/** What a control that was reached with Tab is worked with. */
const CONTROL_KEYS = /^( |Enter|Arrow.*|Home|End)$/;

function takesText(element: EventTarget | null): boolean {
  if (element instanceof HTMLInputElement) return !NOT_TEXT.includes(element.type);
  return (
    element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable)
  );
}

/** Runs commands for key presses anywhere in the window, stamped with the time that each key went down. */
export function listenToKeys(commands: Commands): void {
  let focusedByPointer = false;
  addEventListener(
    'pointerdown',
    () => {
      focusedByPointer = true;
    },
    true,
  );
  addEventListener('keydown', (event) => {
    if (event.key === 'Tab') focusedByPointer = false;
    const { target } = event;
    if (event.defaultPrevented || event.isComposing || takesText(target)) return;
    const control =
      target instanceof HTMLElement && target.matches('button, select, input, summary') ? target : undefined;
    const worksControl = control instanceof HTMLButtonElement ? /^( |Enter)$/ : CONTROL_KEYS;
    if (control && !focusedByPointer && worksControl.test(event.key)) return;
    const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
    const altGraph = event.getModifierState('AltGraph');
    const bound = commands.boundTo(
      keyNames({ key, code, ctrlKey, metaKey, altKey, shiftKey, altGraph }, commands.mac),
    );
    if (!bound) return;
    event.preventDefault();
    // A button that was clicked would otherwise be clicked again when Space comes up.
    if (focusedByPointer) control?.blur();
    if (!event.repeat || bound.binding.repeats)
      void commands.run(bound.id, bound.binding.args as object, event);
  });
}
