import { seconds } from '@sequoia/sdk';
import { type AudioState, ZERO } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';

/** For the anchor to reach the window, and the window to schedule the sound. */
const HEAD_START_SECONDS = 0.06;
/** Windows ping once a second. A holder that is silent through this many of another's pings is taken to be frozen. */
const MOST_SILENT_PINGS = 5;
const PINGS_APART = seconds(0.9);
const PREFERENCE: readonly AudioState[] = ['ready', 'no-device', 'blocked'];

export interface Borrower {
  lend(lent: boolean): void;
}

/** Lets one window make sound and steer the clock. It keeps the loan until it goes or freezes, or a better one comes. */
export class AudioLender {
  holder: Borrower | undefined;
  private readonly offers = new Map<Borrower, { state: AudioState; latency: number }>();
  private silence = { pings: 0, at: 0 };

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

  /** Pings are counted, and not time, since the host may have been blocked or asleep. */
  hearPing(window: Borrower): void {
    const at = this.desk.clock.now();
    if (window === this.holder) this.silence = { pings: 0, at };
    else if (this.offers.has(window) && at - this.silence.at >= PINGS_APART) {
      this.silence = { pings: this.silence.pings + 1, at };
      if (this.silence.pings >= MOST_SILENT_PINGS) this.choose(window);
    }
  }

  /** Among windows that are equally able, the `favourite` wins. */
  private choose(favourite = this.holder): void {
    const rank = (window: Borrower): number =>
      PREFERENCE.indexOf(this.offers.get(window)?.state ?? 'blocked') - (window === favourite ? 0.5 : 0);
    const [best] = [...this.offers.keys()].sort((a, b) => rank(a) - rank(b));
    if (best !== this.holder) {
      this.holder?.lend(false);
      best?.lend(true);
      this.holder = best;
      this.silence.pings = 0;
    }
    const offer = best && this.offers.get(best);
    const lead = offer?.state === 'ready' ? seconds(offer.latency + HEAD_START_SECONDS) : ZERO;
    this.desk.audio = { state: offer?.state ?? 'no-window', lead };
    this.desk.changed();
  }
}
