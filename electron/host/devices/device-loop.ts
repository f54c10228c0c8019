import { EvalType, TICKS_PER_SECOND, type Ticks, ticks } from '@sequoia/sdk';
import { Composer, Player, type Registry } from '@sequoia/sdk/internal';
import { applyPatches, enablePatches, freeze } from 'immer';
import { systemClock } from '../system-clock';
import { markWriter } from './cue-file';
import type { Marks } from './cue-marks';
import type { CreateDriver } from './driver-runner';
import { DRAIN_MS, DriverSet } from './driver-set';
import { nextStart } from './next-start';
import type { FromWorker, Replica, ReplicaChange, WorkerData } from './protocol';

enablePatches();

const MS = TICKS_PER_SECOND / 1000;
const STEP_MS = { armed: 16, disarmed: 100 };
/** Timers are good to a millisecond or so. The rest of the way to a cue is slept, which is more exact. */
const SLEPT_MS = 2;
/** Work that may hold up a cue waits for a gap this long between cues, but not for ever. */
const QUIET = { gapMs: 100, waitMs: 1000 };
/** Cues that came up while one worker handed over to the next are sent, unless that took longer than this. */
const LONGEST_HANDOVER_MS = 250;

const pillow = new Int32Array(new SharedArrayBuffer(4));

/** A device worker's replica of the show, and the timing of its steps. */
export class DeviceLoop {
  private replica: Omit<Replica, 'readings'>;
  private readonly composer: Composer;
  private readonly player: Player;
  private readonly drivers: DriverSet;
  private phase: 'waiting' | 'driving' | 'stopped' = 'waiting';
  /** Arming waits its turn among the messages, or a device would be sent the state from before a seek. */
  private toldArmed: boolean;
  private timer: NodeJS.Timeout | undefined;
  private stepped = { clock: 0, pass: Number.NaN };
  private chores: { work(): void; by: number }[] = [];

  constructor(
    private readonly data: WorkerData,
    registry: Registry,
    creators: ReadonlyMap<string, CreateDriver>,
    private readonly tell: (message: FromWorker) => void,
  ) {
    this.replica = { show: freeze(data.show, true), live: data.live, anchor: data.anchor };
    this.toldArmed = Atomics.load(data.armed, 0) === 1;
    const only = (type: string): boolean => creators.has(type);
    this.composer = new Composer(registry, { only, onOneShot: (cue) => this.drivers.deal(cue) });
    this.player = new Player(this.composer);
    this.drivers = new DriverSet(creators, {
      plugin: data.plugin,
      composer: this.composer,
      writeMark: markWriter(data.cueFile, data.plugin),
      isArmed: () => this.armed,
      tell,
      wake: () => void setImmediate(() => this.tick()),
    });
    this.load();
    // The first step is the slowest, and is better taken before any cue depends on it.
    this.composer.evaluate(this.composer.time, this.composer.time, EvalType.Jump);
    this.tick();
  }

  start(marks: Marks, from: Ticks | undefined): void {
    this.phase = 'driving';
    this.composer.marks = marks;
    this.load();
    this.tell({ type: 'started', fault: this.drivers.fault });
    if (from !== undefined && systemClock.now() - from < LONGEST_HANDOVER_MS * MS) this.step(from);
    this.tick();
  }

  change({ patches, ...parts }: Omit<ReplicaChange, 'running' | 'readings'>, armed = this.toldArmed): void {
    if (this.phase === 'stopped') return;
    // What was left of the old anchor, such as the last instants of a song that another follows.
    const until = parts.anchor && Math.min(parts.anchor.clock, systemClock.now());
    if (until !== undefined && until > this.stepped.clock) this.step(ticks(until));
    this.toldArmed = armed;
    const { show = this.replica.show, live = this.replica.live, anchor = this.replica.anchor } = parts;
    this.replica = { show: patches ? applyPatches(show, patches) : freeze(show, true), live, anchor };
    this.load();
    this.tick();
  }

  /** Does some work where it will hold up no cue. */
  whenQuiet(work: () => void): void {
    this.chores.push({ work, by: systemClock.now() + QUIET.waitMs * MS });
    this.tick();
  }

  stop(handOver: boolean): void {
    const stop = (): void => {
      if (this.phase === 'stopped') return;
      this.phase = 'stopped';
      if (!handOver) this.drivers.disarm();
      setTimeout(() => {
        this.drivers.dispose();
        setImmediate(() => this.tell({ type: 'stopped' }));
      }, DRAIN_MS);
    };
    if (handOver) this.whenQuiet(stop);
    else stop();
  }

  private get armed(): boolean {
    return this.toldArmed && Atomics.load(this.data.armed, 0) === 1;
  }

  private load(): void {
    const { show, live, anchor } = this.replica;
    this.composer.load(show, anchor.song, live);
    if (this.phase === 'driving') this.drivers.follow();
  }

  private step(clock: Ticks): void {
    if (this.phase !== 'driving') return;
    const { anchor } = this.replica;
    this.player.step(anchor, clock);
    const { pass } = this.composer;
    const leap = anchor.scrubbed && anchor.speed === 0 ? EvalType.Scrub : EvalType.Jump;
    this.drivers.update(pass === this.stepped.pass ? EvalType.Play : leap);
    this.stepped = { clock, pass };
  }

  private tick(): void {
    clearTimeout(this.timer);
    if (this.phase === 'stopped') return;
    const clock = systemClock.now();
    this.step(clock);
    Atomics.store(this.data.beat, 0, BigInt(clock));
    const due = nextStart(this.drivers.tracks, this.replica.anchor, clock);
    const [chore] = this.chores;
    if (chore && (!this.armed || due - clock > QUIET.gapMs * MS || clock > chore.by)) {
      // Not at once: what this step sent has yet to leave.
      this.timer = setTimeout(() => {
        this.chores.shift()?.work();
        this.change({});
      });
      return;
    }
    const stepMs = this.armed ? STEP_MS.armed : STEP_MS.disarmed;
    const waitMs = (due - systemClock.now()) / MS - SLEPT_MS;
    // A step just before a cue could be in its way.
    if (waitMs > stepMs + SLEPT_MS) this.timer = setTimeout(() => this.tick(), stepMs);
    else this.timer = setTimeout(() => this.tickAt(due), Math.max(0, waitMs));
  }

  private tickAt(due: number): void {
    const leftMs = (due - systemClock.now()) / MS;
    if (leftMs > 0) Atomics.wait(pillow, 0, 0, leftMs);
    this.tick();
  }
}
