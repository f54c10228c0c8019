/** Long enough for what an entry made to be disposed of, which may itself take a timer. */
const GRACE_MS = 2000;

type Callback = (...args: unknown[]) => void;

/**
 * The timers that one version of an entry sees in place of the platform's. Once it has been replaced, its intervals
 * stop, and soon it can start nothing more: so a loop of timeouts or frames ends too, and the code can be let go of.
 * What it listens to on the window and the document goes at once.
 * A timeout that is already set still runs, since it may be there to free something.
 */
export class EntryTimers {
  private retiredAt = Infinity;
  private readonly listening = new AbortController();

  constructor(private readonly page?: EventTarget) {}

  retire(): void {
    this.retiredAt = Math.min(this.retiredAt, performance.now());
    this.listening.abort();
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

  /** Undefined in Node, since a library may look for it before it listens. */
  readonly addEventListener =
    typeof addEventListener === 'function' ? this.listenerOn(() => globalThis) : undefined;
  readonly addDocumentListener = this.listenerOn(() => this.page);

  /** A listener that comes with a signal of its own is left to that. */
  private listenerOn(
    target: () => Pick<EventTarget, 'addEventListener'> | undefined,
  ): EventTarget['addEventListener'] {
    return (type, listener, given) => {
      const options = typeof given === 'object' ? given : { capture: given };
      // Inheriting, since a library may probe for an option with a getter.
      const signal = { value: options?.signal ?? this.listening.signal };
      target()?.addEventListener(type, listener, Object.create(options, { signal }));
    };
  }

  private unlessOver(callback: Callback): Callback {
    return performance.now() - this.retiredAt > GRACE_MS ? () => {} : callback;
  }
}
