import type { Id, Show } from '@sequoia/sdk';
import { type Item, type ItemType, playingTracks } from '@sequoia/sdk/internal';
import { produce } from 'immer';
import type { App } from '../app';

/**
 * Shows a value in a field of some objects or sections, in this window alone, while its control is dragged.
 * It ends with `undefined`, or when the show changes.
 */
export function tryOut({ engine, replica }: App, ids: readonly Id[], field: string, value: unknown): void {
  const base = replica.state.value?.show;
  const { registry, song } = engine.composer;
  const change = (item: Item | undefined, types: ReadonlyMap<string, ItemType>): void => {
    const tried = item && types.get(item.type)?.model.safeParse({ ...(item.data as object), [field]: value });
    if (item && tried?.success) item.data = tried.data;
  };
  const shown =
    value !== undefined &&
    base &&
    produce(base, (show: Show) => {
      for (const object of show.objects) if (ids.includes(object.id)) change(object, registry.bindings);
      for (const { sections } of show.songs
        .find(({ id }) => id === song.id)
        ?.bindings.flatMap(playingTracks) ?? [])
        for (const id of ids) change(sections[id], registry.sections);
    });
  engine.preview = shown ? (now) => (now === base ? shown : now) : undefined;
  engine.refresh();
}
