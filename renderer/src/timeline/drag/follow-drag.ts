import type { App } from '../../app';
import { runAndChoose } from '../choose-added';
import type { TimelineCanvas } from '../timeline-canvas';
import { clamp, type Drag, type Proposal } from './drag';

/** What a press of the button may turn into. */
export interface Gesture {
  cursor: string;
  /** The tooltip. */
  title?: string;
  /** The section whose handles are shown. */
  hovered?: string;
  /** Called once the pointer has moved far enough. */
  drag?(): Drag;
  /** It is a drag from the press on, as scrubbing is. */
  immediate?: boolean;
  /** The rows scroll too when the pointer leaves them. */
  vertical?: boolean;
  /** The button came up without a drag. */
  click?(): void;
  cancel?(): void;
}

/** In pixels: how far a click may slip, and how near a side scrolling begins. */
export const SLACK = 4;
const SIDE = 20;

/** Pixels to scroll in a millisecond, for a pointer at `at` in a box from 0 to `size`. */
export function pull(at: number, size: number, side: number): number {
  return clamp(at < side ? at - side : Math.max(0, at - size + side), -120, 120) / 50;
}

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

const modifiersOf = ({ shiftKey, ctrlKey, metaKey }: Modifiers): Modifiers => ({
  shiftKey,
  ctrlKey,
  metaKey,
});

/**
 * Follows the pointer until its button comes up, and then sends what the drag proposes as one command. The
 * preview stays until the host has answered, by when its patches have arrived. Esc gives up.
 */
export function followDrag(
  app: App,
  timeline: TimelineCanvas,
  element: HTMLElement,
  press: PointerEvent,
  gesture: Gesture,
): void {
  const { viewport } = app.workspace;
  const { scroller, lanes } = timeline.elements;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const pointer = { clientX: press.clientX, clientY: press.clientY, ...modifiersOf(press) };
  let drag = gesture.immediate ? gesture.drag?.() : undefined;
  let proposal: Proposal = {};
  let moved = false;
  let lastFrame = performance.now();

  const propose = (): void => {
    if (!drag) return;
    proposal = drag(timeline.pointAt(pointer));
    timeline.showPreview(proposal, pointer);
  };
  const scroll = (): void => {
    if (listening.signal.aborted) return;
    requestAnimationFrame(scroll);
    const elapsed = Math.min(50, performance.now() - lastFrame);
    lastFrame = performance.now();
    if (!drag || !moved) return;
    const { left, top, width, height } = lanes.getBoundingClientRect();
    const across = pull(pointer.clientX - left, width, SIDE) * elapsed;
    const down = gesture.vertical ? pull(pointer.clientY - top, height, 0) * elapsed : 0;
    if (across) viewport.scrollTo(viewport.start + across * viewport.scale);
    if (down) scroller.scrollTop += down;
    if (across || down) propose();
  };
  const end = async (command?: Proposal['command']): Promise<void> => {
    listening.abort();
    timeline.dragging = false;
    if (command?.adds) await runAndChoose(app, command.id, command.args);
    else if (command) await app.commands.run(command.id, command.args);
    timeline.dropPreview(proposal);
  };
  const cancel = (): void => {
    if (drag) gesture.cancel?.();
    void end();
  };
  const onKey = (event: KeyboardEvent): void => {
    Object.assign(pointer, modifiersOf(event));
    // A lone Alt would give the keyboard to the menu bar.
    if (event.key === 'Alt') event.preventDefault();
    if (['Shift', 'Control', 'Meta'].includes(event.key)) propose();
    if (event.key !== 'Escape' || event.type !== 'keydown') return;
    event.preventDefault();
    event.stopPropagation();
    cancel();
  };
  const onMove = (event: PointerEvent): void => {
    const { clientX, clientY } = event;
    Object.assign(pointer, { clientX, clientY }, modifiersOf(event));
    moved ||= Math.hypot(clientX - press.clientX, clientY - press.clientY) >= SLACK;
    if (moved) drag ??= gesture.drag?.();
    propose();
  };
  const onUp = (): void => {
    if (!drag) gesture.click?.();
    void end(proposal.command);
  };

  timeline.dragging = true;
  element.style.cursor = gesture.cursor;
  element.setPointerCapture(press.pointerId);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('pointerup', onUp, options);
  // On the window, since the element may leave the page with the button still down.
  addEventListener('lostpointercapture', cancel, options);
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  requestAnimationFrame(scroll);
  propose();
}
