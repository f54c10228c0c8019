import type { ViewStore } from '@sequoia/sdk/view';

/** Both count from 1. */
export interface Place {
  bank: number;
  slot: number;
}

/** The key context while the source panel is open. */
export const SOURCING = 'sourcing';

/** The slot whose source this window has open. */
export type ChosenSlot = ViewStore<Place | undefined>;
