import { seconds } from '@sequoia/sdk';
import { type AudioState, ZERO } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';

/** For the anchor to reach the window, and the window to schedule the sound. */
const HEAD_START_SECONDS = 0.06;
const PREFERENCE: readonly AudioState[] = ['ready', 'no-device', 'blocked'];

export interface Borrower {
  lend(lent: boolean): void;
}

/** Lets one window make sound and steer the clock. It keeps the loan until it goes, or a better one comes. */
export class AudioLender {
  holder: Borrower | undefined;
  private readonly offers = new Map<Borrower, { state: AudioState; latency: number }>();

  constructor(private readonly desk: Desk) {}

  /** `latency` is the output's, in seconds. */
  offer(window: Borrower, state: AudioState, latency: number): void {
    this.offers.set(window, { state, latency });
    this.choose();
  }

  withdraw(window: Borrower): void {
    this.offers.delete(window);
    this.choose();
  }

  private choose(): void {
    const rank = (window: Borrower): number =>
      PREFERENCE.indexOf(this.offers.get(window)?.state ?? 'blocked') - (window === this.holder ? 0.5 : 0);
    const [best] = [...this.offers.keys()].sort((a, b) => rank(a) - rank(b));
    if (best !== this.holder) {
      this.holder?.lend(false);
      best?.lend(true);
      this.holder = best;
    }
    const offer = best && this.offers.get(best);
    const lead = offer?.state === 'ready' ? seconds(offer.latency + HEAD_START_SECONDS) : ZERO;
    this.desk.audio = { state: offer?.state ?? 'no-window', lead };
    this.desk.changed();
  }
}
