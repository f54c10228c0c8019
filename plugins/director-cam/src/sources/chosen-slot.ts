import { useSyncExternalStore } from 'react';

/** Both count from 1. */
export interface Place {
  bank: number;
  slot: number;
}

/** The key context while the source panel is open. */
export const SOURCING = 'sourcing';

/** The slot whose source this window has open. */
export class ChosenSlot {
  place: Place | undefined;
  private readonly listeners = new Set<() => void>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  set(place: Place | undefined): void {
    this.place = place;
    for (const listener of this.listeners) listener();
  }
}

export function useChosenSlot(chosen: ChosenSlot): Place | undefined {
  return useSyncExternalStore(chosen.subscribe, () => chosen.place);
}
