import { setTimeout as delay } from 'node:timers/promises';
import { TICKS_PER_SECOND, type Ticks, ticks } from '@sequoia/sdk';
import { patchedShow, type Registry } from '@sequoia/sdk/internal';
import { enablePatches, freeze } from 'immer';
import { systemClock } from '../system-clock';
import { markWriter } from './cue-file';
import { CueMarks } from './cue-marks';
import type { CreateDriver } from './driver-runner';
import { DRAIN_MS, DriverSet } from './driver-set';
import {
  type CueMark,
  DISPOSE_MS,
  type FromWorker,
  type Passwords,
  type Replica,
  type ReplicaChange,
  type WorkerData,
} from './protocol';
import { raisePriority } from './raise-priority';

enablePatches();

const MS = TICKS_PER_SECOND / 1000;
const STEP_MS = { armed: 16, disarmed: 100 };
/** A cue's step begins this early, and sleeps before it calls a driver: that is more exact than a timer. */
const SLEPT_MS = 4;
/** About what an edit of a large show takes to load. A cue that is nearer than this goes first. */
const EDIT_MS = 5;
/** Work that may hold up a cue waits for a gap this long between cues, but not for ever. */
const QUIET = { gapMs: 100, waitMs: 1000 };
/** Cues that came up while one worker handed over to the next are sent, unless that took longer than this. */
const LONGEST_HANDOVER_MS = 250;

const pillow = new Int32Array(new SharedArrayBuffer(4));

/** A device worker's replica of the show, and the timing of its steps. */
export class DeviceLoop {
  private replica: Omit<Replica, 'readings'>;
  private passwords: Passwords;
  private marks = new CueMarks();
  private readonly drivers: DriverSet;
  private phase: 'waiting' | 'driving' | 'stopped' = 'waiting';
  /** Arming waits its turn among the messages, or a device would be sent the state from before a seek. */
  private toldArmed: boolean;
  private timer: NodeJS.Timeout | undefined;
  private steppedUntil = 0;
  /** The clock time of the next step that must be on time. */
  private due = Infinity;
  /** The clock time of a step that has begun early. */
  private heldUntil = 0;
  private chores: { work(): void; by: number }[] = [];

  constructor(
    private readonly data: WorkerData,
    registry: Registry,
    creators: ReadonlyMap<string, CreateDriver>,
    private readonly tell: (message: FromWorker) => void,
  ) {
    this.replica = {
      show: freeze(data.show, true),
      live: data.live,
      anchor: data.anchor,
      showMode: data.showMode,
    };
    this.passwords = data.passwords;
    this.toldArmed = Atomics.load(data.armed, 0) === 1;
    this.drivers = new DriverSet(registry, creators, {
      plugin: data.plugin,
      marks: () => this.marks,
      onceFrom: () => {
        const { showMode, anchor } = this.replica;
        return showMode === null ? undefined : Math.max(showMode, anchor.cued ?? showMode);
      },
      writeMark: markWriter(data.cueFile, data.plugin),
      isArmed: () => this.armed,
      awaitTime: () => this.awaitTime(),
      tell,
      wake: () => void setImmediate(() => this.tick()),
    });
    this.load();
    this.tick();
  }

  start(marks: readonly CueMark[], from: Ticks | undefined): void {
    this.phase = 'driving';
    raisePriority();
    this.marks = new CueMarks(marks);
    this.load();
    this.tell({ type: 'started', fault: this.drivers.fault });
    if (from !== undefined && systemClock.now() - from < LONGEST_HANDOVER_MS * MS) this.step(from);
    this.tick();
  }

  change(
    { patches, passwords = this.passwords, ...parts }: Omit<ReplicaChange, 'running' | 'readings'>,
    armed = this.toldArmed,
  ): void {
    if (this.phase === 'stopped') return;
    const onlyEdits = patches && !parts.live && !parts.anchor && armed && this.armed;
    if (onlyEdits && this.due - systemClock.now() < EDIT_MS * MS) this.tickAt(this.due);
    // What was left of the old anchor, such as the last instants of a song that another follows.
    const until = parts.anchor && Math.min(parts.anchor.clock, systemClock.now());
    if (until !== undefined && until > this.steppedUntil) this.step(ticks(until));
    this.toldArmed = armed;
    const { show = this.replica.show, live = this.replica.live, anchor = this.replica.anchor } = parts;
    const { showMode = this.replica.showMode } = parts;
    this.replica = {
      show: patches ? patchedShow(show, patches) : freeze(show, true),
      live,
      anchor,
      showMode,
    };
    this.passwords = passwords;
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
      setTimeout(async () => {
        await Promise.race([this.drivers.dispose(), delay(DISPOSE_MS)]);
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
    this.drivers.load(this.replica);
    if (this.phase === 'driving') this.drivers.follow(this.passwords);
  }

  private step(clock: Ticks): void {
    if (this.phase !== 'driving') return;
    this.drivers.step(this.replica.anchor, clock, systemClock.now());
    this.steppedUntil = clock;
  }

  private tick(clock = systemClock.now()): void {
    clearTimeout(this.timer);
    if (this.phase === 'stopped') return;
    this.step(clock);
    this.awaitTime();
    Atomics.store(this.data.beat, 0, BigInt(clock));
    const due = this.drivers.due(this.replica.anchor, clock);
    this.due = due;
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
    this.heldUntil = Math.max(Math.ceil(due), systemClock.now());
    this.tick(ticks(this.heldUntil));
  }

  private awaitTime(): void {
    for (let now = systemClock.now(); now < this.heldUntil; now = systemClock.now())
      Atomics.wait(pillow, 0, 0, (this.heldUntil - now) / MS);
  }
}
