import { z } from 'zod';

type State = Record<string, unknown>;
type Store = (states: readonly State[], values: readonly unknown[]) => void;

const stores = new Map<string, Store>();

/**
 * Sets one key in many states. A store to a key that the code names takes a tenth of the time of one to any key,
 * so that code is made, unless zod has been told that making code is forbidden, as it is in a window.
 */
function storeTo(key: string): Store {
  if (z.config().jitless) {
    return (states, values) => {
      for (let i = 0; i < states.length; i++) (states[i] as State)[key] = values[i];
    };
  }
  const store =
    stores.get(key) ??
    (new Function(
      'states',
      'values',
      `for (let i = 0; i < states.length; i++) states[i][${JSON.stringify(key)}] = values[i];`,
    ) as Store);
  stores.set(key, store);
  return store;
}

/** Puts states back at their rest values. */
export class Resetter {
  private readonly columns: { store: Store; states: State[]; values: unknown[] }[];

  constructor(objects: readonly { state: State; keys: readonly string[]; rest: readonly unknown[] }[]) {
    const byKey = new Map<string, Resetter['columns'][number]>();
    for (const { state, keys, rest } of objects) {
      for (let i = 0; i < keys.length; i++) {
        const key = keys[i] as string;
        const column = byKey.get(key) ?? { store: storeTo(key), states: [], values: [] };
        if (column.states.push(state) === 1) byKey.set(key, column);
        column.values.push(rest[i]);
      }
    }
    this.columns = [...byKey.values()];
  }

  reset(): void {
    for (const { store, states, values } of this.columns) store(states, values);
  }
}
