/** What one window's commands, panels and presenters share. It is not saved. A panel reads it with `kit.useStore`. */
export class ViewStore<State> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: State) {}

  get state(): Readonly<State> {
    return this.current;
  }

  set(state: State): void {
    this.current = state;
    for (const listener of this.listeners) listener();
  }

  /** Replaces some fields of a state that is an object. With none, its panels render again all the same. */
  update(changes: Partial<State & object> = {}): void {
    this.set({ ...this.current, ...changes });
  }

  /** Returns the function that ends it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };
}
