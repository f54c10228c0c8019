import { useSyncExternalStore } from 'react';

/** Tells its listeners that something happened. */
export class Signal {
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  emit(): void {
    for (const listener of this.listeners) listener();
  }
}

/** A value that tells its listeners when it is replaced. */
export class Cell<Value> extends Signal {
  constructor(private current: Value) {
    super();
  }

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (Object.is(value, this.current)) return;
    this.current = value;
    this.emit();
  }
}

export function useCell<Value>(cell: Cell<Value>): Value {
  return useSyncExternalStore(cell.subscribe, () => cell.value);
}

/** The remembered cell that changed last: its value under its key in storage. */
export const lastRemembered = new Cell<Readonly<Record<string, unknown>>>({});

/** A cell that this browser remembers. A stored value of another kind than `initial` is ignored. */
export function rememberedCell<Value>(name: string, initial: Value): Cell<Value> {
  const key = `sequoia.${name}`;
  const cell = new Cell(initial);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (stored !== null && typeof stored === typeof initial) cell.set(stored as Value);
  } catch {
    // Storage is off or damaged; the default serves.
  }
  cell.subscribe(() => {
    lastRemembered.set({ [key]: cell.value });
    try {
      localStorage.setItem(key, JSON.stringify(cell.value));
    } catch {
      // It is then remembered only until the window closes.
    }
  });
  return cell;
}
