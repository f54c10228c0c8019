import { BATCH_SECONDS } from '../flight/live-flight';
import { stanceAt } from '../flight/path';
import { PathThinner } from '../flight/path-thinner';
import type { FlightSample, PathKey, Stance } from '../model';
import { rounded } from '../stance';

export const nowInSeconds = (): number => performance.now() / 1000;

/** A window's idea of the host's clock may step back by this much. */
const JITTER_SECONDS = 0.02;

/** A flight on program as its window sees it: what is still to be sent, and the whole path, thinned. */
export class FlightLog {
  private began = nowInSeconds();
  private thinner: PathThinner;
  private unsent: PathKey[] = [];
  private last: PathKey;
  private sentAt = 0;
  /** The show's clock when it was last seen, and the flight's own time then. */
  private seen = { clock: -Infinity, at: 0 };
  private rewound = false;

  constructor(
    opening: Stance,
    private readonly send: (samples: FlightSample[]) => void,
  ) {
    this.last = rounded({ ...opening, at: 0 });
    this.thinner = new PathThinner([this.last]);
  }

  get stance(): Stance {
    const { at: _, ...stance } = this.last;
    return stance;
  }

  get keys(): PathKey[] {
    return this.thinner.keys;
  }

  /** Notes that the camera has got to `stance` over the last `took` seconds. A still camera sends nothing. */
  move(stance: Stance, took: number): void {
    const at = nowInSeconds() - this.began;
    if (at - took - this.last.at > BATCH_SECONDS) this.unsent.push({ ...this.last, at: at - took });
    this.rewound = false;
    this.last = { ...stance, at };
    this.unsent.push(this.last);
  }

  /**
   * When the show's clock, in seconds, has been rewound, goes back along the path with it. Until the next move the
   * camera is then wherever the host has it: `keys` are those of its flight.
   */
  follow(clock: number, keys: readonly PathKey[]): void {
    const back = this.seen.clock - clock;
    if (back >= 0 && back < JITTER_SECONDS) return;
    if (back > 0) {
      const at = Math.max(0, this.seen.at - back);
      this.thinner.add(this.unsent.splice(0));
      this.last = rounded({ ...stanceAt(keys, clock), at });
      this.thinner = new PathThinner([...this.keys.filter((key) => key.at < this.last.at), this.last]);
      this.began = nowInSeconds() - at;
      this.rewound = true;
    } else if (this.rewound) this.last = rounded({ ...stanceAt(keys, clock), at: this.last.at });
    this.seen = { clock, at: nowInSeconds() - this.began };
  }

  sendIfDue(): void {
    if (nowInSeconds() - this.sentAt >= BATCH_SECONDS) this.flush();
  }

  flush(): void {
    if (this.unsent.length === 0) return;
    this.sentAt = nowInSeconds();
    const now = this.sentAt - this.began;
    this.send(this.unsent.map(({ at, ...stance }) => rounded({ ...stance, ago: now - at })));
    this.thinner.add(this.unsent);
    this.unsent = [];
  }
}
