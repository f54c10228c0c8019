import { useSyncExternalStore } from 'react';

/** Settings that one window's commands, panels and presenters share. None of them is saved. */
export class WindowStore<Settings extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(public settings: Settings) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** With no changes, it says that something beside the settings has changed, such as a camera. */
  set(changes: Partial<Settings> = {}): void {
    this.settings = { ...this.settings, ...changes };
    for (const listener of this.listeners) listener();
  }
}

export const useSettings = <Settings extends object>(store: WindowStore<Settings>): Settings =>
  useSyncExternalStore(store.subscribe, () => store.settings);
