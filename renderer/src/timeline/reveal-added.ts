import type { Binding } from '@sequoia/sdk';
import type { App } from '../app';
import { currentRows } from './current-rows';

const sizeOf = ({ tracks }: Binding): number =>
  tracks.reduce((sum, { sections }) => sum + Object.keys(sections).length, 0);

/** Scrolls to the row that a file lands on. It isn't chosen, as the next file would then be for the same object. */
export async function revealingAdded(app: App, add: () => Promise<unknown>): Promise<void> {
  const { engine, workspace } = app;
  const before = engine.ready.value ? engine.composer.song : undefined;
  await add();
  // A new row can be scrolled to only once it is rendered.
  requestAnimationFrame(() => {
    if (!before || engine.composer.song.id !== before.id) return;
    const grown = engine.composer.song.bindings.findLast((binding) => {
      const old = before.bindings.find(({ id }) => id === binding.id);
      return !old || sizeOf(old) < sizeOf(binding) || old.takes.length < binding.takes.length;
    });
    if (!grown) return;
    const rows = currentRows(app).filter(({ binding }) => binding?.id === grown.id);
    const hasNewTake = before.bindings.some(
      ({ id, activeTake }) => id === grown.id && activeTake !== grown.activeTake,
    );
    const row = rows.at(hasNewTake ? 0 : -1);
    if (row) workspace.timeline.wantedRow.set({ top: row.top, height: row.height });
  });
}
