import type { App } from '../../app';
import { chosenBindings } from '../chosen-bindings';
import { currentRows } from '../current-rows';
import { pull, SLACK } from './follow-drag';
import { rowDrop } from './row-drop';

/** Follows a press on a row's name. If it becomes a drag, the row is moved as one undo step. Esc gives up. */
export function followRowDrag(app: App, key: string, name: HTMLElement, press: PointerEvent): void {
  const scroller = name.closest('.row-headings');
  if (press.button !== 0 || !scroller) return;
  const { drop } = app.workspace.timeline;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  let [pointer, moved, cancelled, lastFrame] = [press.clientY, false, false, performance.now()];

  const propose = (): void => {
    const rows = currentRows(app);
    const row = rows.find((one) => one.key === key);
    const y = pointer - scroller.getBoundingClientRect().top + scroller.scrollTop;
    drop.set((moved && !cancelled && row && rowDrop(rows, row, chosenBindings(app), y)) || null);
  };
  const scroll = (): void => {
    if (listening.signal.aborted) return;
    requestAnimationFrame(scroll);
    const { top, height } = scroller.getBoundingClientRect();
    const by = pull(pointer - top, height, 8) * Math.min(50, performance.now() - lastFrame);
    lastFrame = performance.now();
    if (!moved || cancelled || !by) return;
    scroller.scrollTop += by;
    propose();
  };
  const onMove = ({ clientY, pointerId }: PointerEvent): void => {
    pointer = clientY;
    moved ||= Math.abs(clientY - press.clientY) >= SLACK;
    if (moved) name.setPointerCapture(pointerId);
    propose();
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    cancelled = true;
    propose();
  };
  const onEnd = ({ type }: PointerEvent): void => {
    if (type === 'pointerup' && drop.value) void app.commands.run(drop.value.command, drop.value.args);
    drop.set(null);
    listening.abort();
    // The click that ends a drag comes in the same task as this, and chooses nothing.
    if (moved)
      addEventListener('click', (event) => event.stopPropagation(), {
        capture: true,
        once: true,
        signal: AbortSignal.timeout(0),
      });
  };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', onEnd, options);
  addEventListener('pointercancel', onEnd, options);
  addEventListener('keydown', onKey, options);
  requestAnimationFrame(scroll);
}
