/** 40 frames a second, which leaves room under DMX's 44 for the packets that end a stream. */
const FRAME_MS = 25;
/** Both protocols ask for an unchanged universe every 800 to 1,000 ms. */
const REFRESH_MS = 900;
/** How often new levels go out before the refresh takes over, since UDP may lose one. */
const COPIES = 3;

/** Decides when one universe is sent. */
export class Pacer {
  /** The latest that it was given, until it is stopped. */
  levels: Uint8Array | undefined;
  private copiesLeft = 0;
  private sentAt = Number.NEGATIVE_INFINITY;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (levels: Uint8Array) => void) {}

  /** Whether the latest levels have yet to go out. */
  get waiting(): boolean {
    return this.levels !== undefined && this.copiesLeft === COPIES;
  }

  set(levels: Uint8Array): void {
    if (this.levels && Buffer.compare(this.levels, levels) === 0) return;
    this.levels = levels;
    this.copiesLeft = COPIES;
    this.sendIfDue();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.levels = undefined;
  }

  /** Timers may fire early, so this goes by the clock. */
  private sendIfDue(): void {
    clearTimeout(this.timer);
    if (!this.levels) return;
    const leftMs = (): number =>
      this.sentAt + (this.copiesLeft > 0 ? FRAME_MS : REFRESH_MS) - performance.now();
    if (leftMs() <= 0) {
      this.sentAt = performance.now();
      this.copiesLeft = Math.max(0, this.copiesLeft - 1);
      this.send(this.levels);
    }
    this.timer = setTimeout(() => this.sendIfDue(), Math.ceil(leftMs()));
  }
}
