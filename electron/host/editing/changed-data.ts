import type { Item, ItemType } from '@sequoia/sdk/internal';
import { parsed } from '../storage/check-show';

/** An item's data with some fields changed. In a vector, a null keeps the number that is there. */
export function changedData({ model }: ItemType, { data }: Item, changes: object): unknown {
  const before = data as Record<string, unknown>;
  const plain = model.safeParse({ ...before, ...changes });
  if (plain.success) return plain.data;
  const filled = Object.entries(changes).map(([field, value]: [string, unknown]) => {
    const own = before[field];
    return [field, Array.isArray(value) && Array.isArray(own) ? value.map((one, i) => one ?? own[i]) : value];
  });
  return parsed(model, { ...before, ...Object.fromEntries(filled) }, '');
}
