import { BATCH_SECONDS } from '../flight/live-flight';
import { PathThinner } from '../flight/path-thinner';
import type { FlightSample, PathKey, Stance } from '../model';
import { rounded } from '../stance';

export const nowInSeconds = (): number => performance.now() / 1000;

/** A flight on program as its window sees it: what is still to be sent, and the whole path, thinned. */
export class FlightLog {
  private readonly began = nowInSeconds();
  private readonly thinner: PathThinner;
  private unsent: PathKey[] = [];
  private last: PathKey;
  private sentAt = 0;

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
    this.last = { ...stance, at };
    this.unsent.push(this.last);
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
