/** Long enough for what an entry made to be disposed of, which may itself take a timer. */
const GRACE_MS = 2000;

type Callback = (...args: unknown[]) => void;

/**
 * The timers that one version of an entry sees in place of the platform's. Once it has been replaced, its intervals
 * stop, and soon it can start nothing more: so a loop of timeouts or frames ends too, and the code can be let go of.
 * A timeout that is already set still runs, since it may be there to free something.
 */
export class EntryTimers {
  private retiredAt = Infinity;

  retire(): void {
    this.retiredAt = Math.min(this.retiredAt, performance.now());
  }

  readonly setTimeout = (callback: Callback, ms?: number, ...args: unknown[]): unknown =>
    setTimeout(this.unlessOver(callback), ms, ...args);

  readonly setInterval = (callback: Callback, ms?: number, ...args: unknown[]): unknown => {
    const handle = setInterval(
      () => (this.retiredAt === Infinity ? callback(...args) : clearInterval(handle)),
      ms,
    );
    return handle;
  };

  /** Only a window has it. */
  readonly requestAnimationFrame =
    typeof requestAnimationFrame === 'function'
      ? (callback: Callback): number => requestAnimationFrame(this.unlessOver(callback))
      : undefined;

  private unlessOver(callback: Callback): Callback {
    return performance.now() - this.retiredAt > GRACE_MS ? () => {} : callback;
  }
}
