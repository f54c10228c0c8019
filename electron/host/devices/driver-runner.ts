import { EvalType, type ObjectView, type Section, type Track } from '@sequoia/sdk';
import type { Driver, DriverContext, DriverStatus } from '@sequoia/sdk/device';
import {
  canSend,
  checkPacked,
  cueOf,
  type DeviceEvent,
  DRIVER_STATUSES,
  type MissCause,
  messageOf,
  pluginCalls,
  timecodeAt,
} from '@sequoia/sdk/internal';
import { parsed } from '../storage/check-show';
import { systemClock } from '../system-clock';
import type { CueMarks } from './cue-marks';
import { cueEvent, sectionName } from './driven';
import type { Lane } from './lane';
import type { CueMark, DeviceStatuses, FromWorker } from './protocol';

/** What one driver may ask of the host in a second. The rest is dropped. */
const A_SECOND = { 'log lines': 20, inputs: 250, samples: 2000 };
const LONGEST_TEXT = 200;

export type CreateDriver = (context: DriverContext) => Driver;

export interface DriverServices {
  plugin: string;
  marks(): CueMarks;
  writeMark(mark: CueMark): void;
  /** In show mode, the pass from which no cue may fire twice. */
  onceFrom(): number | undefined;
  isArmed(): boolean;
  /** A step may be evaluated early. This returns once its time has come. */
  awaitTime(): void;
  tell(message: FromWorker): void;
  /** Asks for a step as soon as may be. */
  wake(): void;
}

/** Stands for something that is replaced from time to time. */
function whichever<Thing extends object>(present: () => Thing): Thing {
  return new Proxy({} as Thing, {
    get(_, key) {
      const thing = present();
      const value: unknown = Reflect.get(thing, key);
      return typeof value === 'function' ? value.bind(thing) : value;
    },
  });
}

/** Stands between one driver and the show: it calls the driver only while that may send, and catches what it throws. */
export class DriverRunner {
  readonly data: unknown;
  private driver: Driver | undefined;
  private said: { status: DriverStatus; cause: string | null } = { status: 'unconfirmed', cause: null };
  /** What the driver threw as it was made or armed, or in its latest `update`. */
  readonly faults: { create?: string; arm?: string; update?: string } = {};
  /** It has been armed, and has been ready ever since. */
  private sending = false;
  private updated = false;
  private disposed = false;
  /** What it has logged within `fire`. */
  private described: string[] | undefined;
  private spent = { since: 0, 'log lines': 0, inputs: 0, samples: 0 };

  constructor(
    readonly device: string,
    readonly password: string | undefined,
    /** It changes with the song and the latency offset, while the driver and its connection stay. */
    public seat: { object: ObjectView; lane: Lane },
    create: CreateDriver,
    private readonly services: DriverServices,
  ) {
    this.data = seat.object.data;
    this.faults.create = this.call(() => {
      const driver = create(this.context());
      if (!(driver instanceof Object) || driver instanceof Promise)
        throw new Error('a driver must be returned at once, as an object; connect in the background');
      this.driver = driver;
    });
    this.settle();
  }

  get status(): DeviceStatuses[string] {
    const fault = this.faults.create ?? this.faults.arm ?? this.faults.update;
    if (fault !== undefined) return { status: 'failed', cause: fault };
    const { driver } = this;
    return driver?.arm || driver?.update || driver?.fire ? this.said : { ...this.said, listens: true };
  }

  /** Arms or disarms the driver, if it is time to. */
  settle(armed = this.services.isArmed()): void {
    const should = armed && canSend(this.said.status) && this.driver !== undefined;
    if (should === this.sending) return;
    this.sending = should;
    this.updated = false;
    if (should) this.faults.arm = this.call(() => this.driver?.arm?.());
    else this.call(() => this.driver?.disarm?.());
  }

  update(type: EvalType): void {
    this.services.awaitTime();
    this.settle();
    if (!this.sending) return;
    const given = this.updated ? type : EvalType.Jump;
    this.updated = true;
    this.faults.update = this.call(() => this.driver?.update?.(this.seat.lane.composer, given));
  }

  /** Fires a cue, or logs why not. */
  deal(track: Track, section: Section, missed: boolean): void {
    if (this.driver && !this.driver.fire) return;
    const { marks, onceFrom, tell, writeMark, awaitTime, isArmed } = this.services;
    const { device } = this;
    const { composer } = this.seat.lane;
    const pass = composer.cuePass ?? composer.pass;
    // Another lane or another worker has had it.
    if (marks().has(pass, section.id)) return;
    const once = onceFrom();
    const spent = once !== undefined && marks().spentSince(once, section.id);
    const cause = this.causeToMiss(track, missed) ?? (spent ? 'spent' : undefined);
    const mark: CueMark = { pass, section: section.id, start: section.start };
    if (once !== undefined && !cause) mark.spent = true;
    marks().add(mark);
    const event = cueEvent(composer, { track, section }, cause ?? 'failed');
    tell({ type: cause ? 'event' : 'firing', device, event, mark });
    writeMark(mark);
    if (cause) return;
    awaitTime();
    if (!isArmed()) {
      tell({ type: 'event', device, event: cueEvent(composer, { track, section }, 'disarmed') });
      return;
    }
    const log = (outcome: DeviceEvent['outcome'], words: string): void => {
      const text = words ? `${event.text}: ${words.slice(0, LONGEST_TEXT)}` : event.text;
      tell({ type: 'event', device, event: { ...event, outcome, text } });
    };
    const described: string[] = [];
    this.described = described;
    const fault = this.call(
      () => this.driver?.fire?.(cueOf(track, section)),
      (late) => log('failed', late),
    );
    this.described = undefined;
    log(fault === undefined ? 'sent' : 'failed', fault ?? described.join('; '));
  }

  /** Resolves when the driver has finished. What it throws is logged. */
  async dispose(): Promise<void> {
    let finishing: unknown;
    // In this order, so that a driver can let go of what it was sending inputs to.
    this.call(() => {
      finishing = this.driver?.dispose?.();
      return finishing;
    });
    this.disposed = true;
    await Promise.allSettled([finishing]);
  }

  private causeToMiss(track: Track, missed: boolean): MissCause | undefined {
    const { composer } = this.seat.lane;
    if (!this.services.isArmed()) return 'disarmed';
    if (!composer.isPlaying(track.id)) return composer.faultOf(track.id) ? 'down' : 'muted';
    if (missed || !this.driver) return 'down';
    if (!canSend(this.said.status)) return 'offline';
    return this.sending ? undefined : 'disarmed';
  }

  /** Returns what the driver threw, if anything. A method that is async tells `onLateFault`. */
  private call(work: () => unknown, onLateFault?: (fault: string) => void): string | undefined {
    const report = (error: unknown): string => {
      pluginCalls.report(this.services.plugin, error, true);
      return messageOf(error).slice(0, LONGEST_TEXT);
    };
    try {
      const result = work();
      if (result instanceof Promise)
        result.then(() => undefined, report).then((late) => late && onLateFault?.(late));
      return undefined;
    } catch (error) {
      return report(error);
    }
  }

  private admit(what: keyof typeof A_SECOND): boolean {
    const now = performance.now();
    if (now - this.spent.since >= 1000) this.spent = { since: now, 'log lines': 0, inputs: 0, samples: 0 };
    if (++this.spent[what] === A_SECOND[what] + 1) {
      const text = `More than ${A_SECOND[what]} ${what} in a second from one driver; the rest are dropped`;
      const { plugin, tell } = this.services;
      tell({ type: 'report', report: { plugin, site: 'device', level: 'warning', text } });
    }
    return !this.disposed && this.spent[what] <= A_SECOND[what];
  }

  private context(): DriverContext {
    const { tell, wake } = this.services;
    return {
      object: whichever(() => this.seat.object),
      world: whichever(() => this.seat.lane.composer),
      password: this.password,
      setStatus: (status, cause) => {
        if (!DRIVER_STATUSES.includes(status))
          throw new Error(`"${status}" is not one of ${DRIVER_STATUSES.join(', ')}`);
        if (status !== this.said.status) wake();
        this.said = { status, cause: cause ? String(cause).slice(0, LONGEST_TEXT) : null };
        // However short the break, the device may have lost its state. There is no one to disarm, either.
        if (!canSend(status)) this.sending = false;
      },
      log: (given, section) => {
        const text = String(given).slice(0, LONGEST_TEXT);
        if (this.described) this.described.push(text);
        else if (this.admit('log lines')) {
          const { composer } = this.seat.lane;
          const [at, timecode] = [new Date().toISOString(), timecodeAt(composer.song, composer.time)];
          const name = section && sectionName(composer, section);
          const event: DeviceEvent = section
            ? { at, timecode, outcome: 'sent', text: name ? `${name}: ${text}` : text, section: section.id }
            : { at, timecode, outcome: 'note', text };
          tell({ type: 'event', device: this.device, event });
        }
      },
      input: (type, value, object = this.seat.object.id) => {
        if (!this.admit(type?.pack ? 'samples' : 'inputs')) return;
        this.call(() => {
          const sent = { input: type.id, object, at: systemClock.now() };
          if (!type.pack) return tell({ type: 'input', ...sent, value });
          // Checked and packed here, so that the host has only to pass it on.
          tell({
            type: 'sample',
            ...sent,
            packed: checkPacked(type.pack(parsed(type.value, value, type.id))),
          });
        });
      },
    };
  }
}
