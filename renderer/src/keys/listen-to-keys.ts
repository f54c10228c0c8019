import type { Commands } from '../commands/commands';
import { whenReleased } from './held-key';
import { isComposing, namesOfEvent } from './key-press';
import { takesText, undoTypingOnMac } from './text-keys';

const CONTROLS = 'button, select, input, summary, [role="separator"], .sheet .scrolls';
/** What a control that was reached by keyboard is worked with. */
const CONTROL_KEYS = /^( |Enter|Arrow.*|Home|End|Page.*)$/;
/** With `outputs.disarm`, the only commands that a key runs from a text field, and then only a key that types nothing. */
const LEAVE_TEXT = ['view.nextRegion', 'view.previousRegion'];
/** The browser's ways out of a page, as far as a page can stop them. */
const LEAVES_PAGE = /^(Ctrl\+(Shift\+)?R|(Ctrl\+|Shift\+)?F5|Alt\+Home|Ctrl\+[[\]])$/;
/** Commands that last while their key is held, with the command that ends each. */
const HELD: Readonly<Record<string, string>> = { 'rewind.start': 'rewind.stop' };

/** Returns the function that tells whether what has the focus was given it by the pointer. */
function watchFocus(): () => boolean {
  let pointing = false;
  let byPointer = false;
  let focused: EventTarget | null = null;
  const onPointer = (): void => {
    pointing = true;
    byPointer = true;
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    pointing = false;
    if (key === 'Tab') byPointer = false;
  };
  addEventListener('pointerdown', onPointer, true);
  addEventListener('keydown', onKey, true);
  addEventListener('focusin', ({ target }) => {
    // Coming back from another program focuses the same element again.
    if (target !== focused) byPointer = pointing;
    focused = target;
  });
  return () => byPointer;
}

/** Runs commands for key presses anywhere in the window, stamped with the time that each key went down. */
export function listenToKeys(commands: Commands): void {
  const focusedByPointer = watchFocus();
  // Before any editor sees it: stopping the equipment must not depend on where the focus is.
  const disarm = (event: KeyboardEvent): void => {
    const typesNothing = /^F\d/.test(event.key) || ((event.ctrlKey || event.metaKey) && !event.altKey);
    if (!typesNothing || !(event.target instanceof Element) || event.target.closest('.key-prompt')) return;
    if (commands.boundTo(namesOfEvent(event, commands.mac))?.id !== 'outputs.disarm') return;
    event.preventDefault();
    event.stopPropagation();
    void commands.run('outputs.disarm', {}, event);
  };
  addEventListener('keydown', disarm, true);
  if (commands.mac) addEventListener('keydown', undoTypingOnMac, true);
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || isComposing(event)) return;
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    const names = namesOfEvent(event, commands.mac);
    if (commands.showMode && names.some((name) => LEAVES_PAGE.test(name))) event.preventDefault();
    const bound = commands.boundTo(names);
    const typing = takesText(target);
    const control = target.matches(CONTROLS);
    const worked = typing || (control && !focusedByPointer());
    if (event.key === 'Escape' && bound?.id !== 'view.close') {
      target.blur();
      // Leaving a control must not also change what is on air.
      if (worked) return;
    }
    if (typing && !(/^F\d/.test(event.key) && LEAVE_TEXT.includes(bound?.id ?? ''))) return;
    const worksControl = target instanceof HTMLButtonElement ? /^( |Enter)$/ : CONTROL_KEYS;
    // The browser must not get it either: Alt+← would leave the page in the middle of a pass.
    if (!bound && !(worked && worksControl.test(event.key)) && commands.rests(names)) event.preventDefault();
    if (!bound || (worked && worksControl.test(event.key))) return;
    event.preventDefault();
    // A button that was clicked would otherwise be clicked again when Space comes up.
    if (control && !worked && !LEAVE_TEXT.includes(bound.id)) target.blur();
    const ending = HELD[bound.id];
    if (ending && event.repeat) return;
    if (ending) whenReleased(event, (end) => void commands.run(ending, {}, end));
    if (!event.repeat || bound.binding.repeats)
      void commands.run(bound.id, bound.binding.args as object, event);
  });
}
