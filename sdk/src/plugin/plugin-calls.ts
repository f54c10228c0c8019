import { Refusal } from '../refusal';

/** A call into a plugin that was cut off, because it didn't return. */
export class Hang extends Error {
  override readonly name = 'Hang';

  constructor(
    readonly plugin: string,
    patienceMs: number,
  ) {
    super(`it did not return within ${patienceMs / 1000} s, and was cut off`);
  }
}

/** A longer gap between two checks is counted as this much: the machine may have been asleep. */
const LONGEST_GAP_MS = 250;
/** A shorter one is counted with the next, since asking for the CPU time is slow. */
const SHORTEST_GAP_MS = 1;
const LAPS_BETWEEN_CHECKS = 256;
/** The loop guards, which unwind in good order, get their turn first. */
const BACKSTOP_DELAY_MS = 2000;

/** Compiled plugins run `if (--guard.laps < 0) guard.check()` at the top of every loop. */
export interface LoopGuard {
  laps: number;
  check(): void;
}

/**
 * Knows which plugin this thread is running, and cuts off one that doesn't return. JavaScript can't be
 * interrupted from outside in a browser, so the loops of a compiled plugin check the time themselves.
 */
class PluginCalls {
  /** How long one call may take: one that recurs with every step, and one that somebody asked for. */
  patience = { stepMs: 3000, requestMs: 5000 };
  /** Hears of what plugins throw. `recurs`: it came from code that runs at every step, with no one asking. */
  onError: (plugin: string, error: unknown, recurs: boolean) => void = () => {};
  /** Holds the running plugin's number, or 0. A window shares it with the worker that watches for a freeze. */
  marker: Int32Array = new Int32Array(1);
  /** Runs work under a time limit that needs no help from the work. Node has one. */
  backstop: (<Result>(work: () => Result, limitMs: number, onCut: () => Error) => Result) | undefined;
  /** The process's CPU time in ms, where it can be had. Time spent waiting for a core then doesn't count. */
  cpuTime: (() => number) | undefined;
  /** By number. */
  readonly plugins: string[] = [''];

  /** For each call under way: whose it is, and how much time had been spent when it began. */
  private readonly owners: number[] = [];
  private readonly spentBefore: number[] = [];
  private depth = 0;
  /** Whom the innermost call was last handed over to, or -1 if a call has begun, ended or been timed since. */
  private handedTo = -1;
  private requests = 0;
  private spent = 0;
  private lastCheck: number | undefined;
  private lastCpuTime = 0;
  private resetQueued = false;
  private backstopped = false;
  /** They hung in a step, and would again in each of their tracks, so their loops are cut off at once. */
  private readonly condemned = new Set<string>();
  private readonly reported = new WeakSet<object>();

  numberOf(plugin: string): number {
    const found = this.plugins.indexOf(plugin);
    return found < 0 ? this.plugins.push(plugin) - 1 : found;
  }

  /** With `leave` and `report`, for the composer's inner loop, where a closure would be too dear. */
  enter(plugin: number): void {
    if (this.depth === 0) this.startAfresh();
    this.owners[this.depth] = plugin;
    this.spentBefore[this.depth++] = this.spent;
    this.handedTo = -1;
    this.marker[0] = plugin;
  }

  /** As `leave` and then `enter`, but cheaper. */
  handOver(plugin: number): void {
    if (plugin !== this.handedTo) this.changeHands(plugin);
  }

  private changeHands(plugin: number): void {
    const call = this.depth - 1;
    this.handedTo = plugin;
    if (this.lastCheck !== undefined) {
      if (call === 0) this.startAfresh();
      this.spentBefore[call] = this.spent;
    }
    if (this.owners[call] === plugin) return;
    this.owners[call] = plugin;
    this.marker[0] = plugin;
  }

  leave(): void {
    this.handedTo = -1;
    if (--this.depth === 0) this.startAfresh();
    this.marker[0] = this.depth === 0 ? 0 : (this.owners[this.depth - 1] as number);
  }

  /** An error is reported once, by the innermost call that it passes through. */
  report(plugin: string, error: unknown, recurs: boolean): void {
    if (error instanceof Object) {
      if (this.reported.has(error)) return;
      this.reported.add(error);
    }
    if (recurs && error instanceof Hang) this.condemned.add(error.plugin);
    this.onError(error instanceof Hang ? error.plugin : plugin, error, recurs);
  }

  /** Calls into a plugin. What it throws is reported, and thrown on. */
  run<Result>(plugin: string, recurs: boolean, work: () => Result): Result {
    const entered = (): Result => {
      this.enter(this.numberOf(plugin));
      try {
        return work();
      } finally {
        this.leave();
      }
    };
    const { requests } = this;
    if (!recurs) this.requests++;
    try {
      // A backstop costs a thread, so whoever makes many calls in a step puts one around them all.
      return recurs ? entered() : this.limited(entered);
    } catch (error) {
      if (!(error instanceof Refusal)) this.report(plugin, error, recurs);
      throw error;
    } finally {
      this.requests = requests;
    }
  }

  /** A function of a plugin's, made to go through `run`. */
  watched<Args extends unknown[], Result>(
    plugin: string,
    recurs: boolean,
    call: (...args: Args) => Result,
  ): (...args: Args) => Result {
    if (!recurs) return (...args) => this.run(plugin, false, () => call(...args));
    const number = this.numberOf(plugin);
    // What `run` does, without the closures that every step would pay for.
    return (...args) => {
      this.enter(number);
      let result: Result;
      try {
        result = call(...args);
      } catch (error) {
        this.leave();
        if (!(error instanceof Refusal)) this.report(plugin, error, true);
        throw error;
      }
      this.leave();
      return result;
    };
  }

  /**
   * Puts a backstop around work that calls plugins, for hangs that no loop guard sees. If it cuts in, no
   * `catch` or `finally` within `work` has run, so throw away whatever that was changing.
   */
  limited<Result>(work: () => Result, limitMs = this.patienceMs + BACKSTOP_DELAY_MS): Result {
    if (!this.backstop || this.backstopped) return work();
    const { depth, requests } = this;
    this.backstopped = true;
    try {
      return this.backstop(work, limitMs, () => {
        const plugin = this.plugins[this.marker[0] as number];
        return plugin ? new Hang(plugin, limitMs) : new Error(`It took more than ${limitMs / 1000} s`);
      });
    } finally {
      this.backstopped = false;
      this.requests = requests;
      while (this.depth > depth) this.leave();
    }
  }

  /** For a request that is known to be long, such as making a demo's music. */
  patiently<Result>(requestMs: number, work: () => Result): Result {
    const usual = this.patience;
    this.patience = { ...usual, requestMs };
    try {
      return work();
    } finally {
      this.patience = usual;
    }
  }

  loopGuard(plugin: string): LoopGuard {
    this.condemned.delete(plugin);
    const guard: LoopGuard = {
      laps: LAPS_BETWEEN_CHECKS,
      // While it throws, `laps` stays below 0, so that a loop which catches the error is cut off in turn.
      check: () => {
        this.check(plugin);
        guard.laps = LAPS_BETWEEN_CHECKS;
      },
    };
    return guard;
  }

  private get patienceMs(): number {
    return this.requests > 0 || this.depth === 0 ? this.patience.requestMs : this.patience.stepMs;
  }

  private startAfresh(): void {
    this.spent = 0;
    this.lastCheck = undefined;
  }

  private check(plugin: string): void {
    if (this.condemned.has(plugin)) throw new Hang(plugin, this.patience.stepMs);
    this.handedTo = -1;
    const now = performance.now();
    const gap = now - (this.lastCheck ?? now);
    if (gap >= SHORTEST_GAP_MS || this.lastCheck === undefined) {
      const cpuTime = this.cpuTime?.() ?? now;
      if (gap > 0) this.spent += Math.min(gap, cpuTime - this.lastCpuTime, LONGEST_GAP_MS);
      this.lastCheck = now;
      this.lastCpuTime = cpuTime;
    }
    if (this.depth === 0 && !this.resetQueued) {
      // A timer, a promise or an event handler of the plugin's own has its turn until the event loop's next.
      this.resetQueued = true;
      setTimeout(() => {
        this.resetQueued = false;
        this.startAfresh();
      });
    }
    if (this.spent > this.patienceMs) throw new Hang(this.culprit() ?? plugin, this.patienceMs);
  }

  /** The innermost call that has had most of the time: not its callers, nor one that it keeps making. */
  private culprit(): string | undefined {
    for (let i = this.depth - 1; i >= 0; i--) {
      if ((this.spentBefore[i] as number) < this.spent / 2) return this.plugins[this.owners[i] as number];
    }
    return undefined;
  }
}

export const pluginCalls = new PluginCalls();

/** The plugin that a type's id names. */
export const pluginOf = (typeId: string): string => typeId.split('.')[0] as string;
