import type { Id } from '@sequoia/sdk';
import type { App } from '../app';
import { inspectedObjects } from '../inspector/inspected-objects';
import { chosenBindings } from '../timeline/chosen-bindings';
import { currentRows } from '../timeline/current-rows';

/** The one object whose heading, track or sections are chosen, if there is just one. */
export function chosenObject(app: App): Id | undefined {
  if (!app.engine.ready.value) return undefined;
  const bound = chosenBindings(app).flatMap(({ object }) => object ?? []);
  const [only, other] = new Set([...inspectedObjects(app.workspace), ...bound]);
  return other === undefined ? only : undefined;
}

/** The object of the timeline's row that a file was dropped on, on its heading or its lane. */
export function objectUnder(app: App, { target, clientY }: MouseEvent): Id | undefined {
  const headings = target instanceof Element && target.closest('.timeline')?.querySelector('.row-headings');
  if (!headings) return undefined;
  const below = clientY - headings.getBoundingClientRect().top;
  const y = below + headings.scrollTop;
  const row =
    below < 0 ? undefined : currentRows(app).find(({ top, height }) => top <= y && y < top + height);
  return row?.binding?.object ?? undefined;
}
