import type { Ticks } from '@sequoia/sdk';
import { type DeviceSummary, pluginOf } from '@sequoia/sdk/internal';
import type { RunningPlugin } from '../plugins/build';
import type { DeviceProcess } from './device-process';
import { DeviceVersion } from './device-version';
import { devicesIn } from './driven';
import { type Outputs, PluginDevices } from './plugin-devices';
import { DISPOSE_MS, type FromWorker, type ReplicaChange, type WorkerFault } from './protocol';
import { Shift } from './shift';

/** The wait before each restart in a row. One more fault than these, and the plugin's devices are disabled. */
const BACK_OFF_MS = [0, 500, 2000];
/** A worker that ran this long wasn't part of a row. */
const STEADY_MS = 60_000;
/** How long drivers get to disarm and close when the show does. */
const CLOSE_MS = DISPOSE_MS + 500;

/**
 * Keeps a worker running for one device plugin while the show uses it. New code is loaded in a second worker,
 * and takes over only once that has gone well.
 */
export class Supervisor {
  private readonly devices: PluginDevices;
  private latest: DeviceVersion;
  /** The last that loaded. */
  private good: DeviceVersion | undefined;
  /** What was working before `good`, until that has made its drivers. */
  private fallback: DeviceVersion | undefined;
  /** Why the latest didn't load. */
  private refusal: string | undefined;
  private active: Shift | undefined;
  private next: Shift | undefined;
  private faults = { count: 0, cause: '' };
  private backOff: NodeJS.Timeout | undefined;
  private phase: 'early' | 'open' | 'closed' = 'early';
  private readonly workers = new Set<DeviceProcess>();

  /** No driver is made before `after`, by when those of the last show have let go of their ports. */
  constructor(
    private readonly plugin: RunningPlugin,
    private readonly outputs: Outputs,
    after: Promise<unknown>,
  ) {
    this.devices = new PluginDevices(plugin.id, outputs);
    this.latest = new DeviceVersion(plugin, outputs.desk.plugins.running);
    void after.then(() => {
      if (this.phase === 'early') this.phase = 'open';
      this.reconcile();
    });
  }

  /** Its first worker is on its way. */
  get starting(): boolean {
    return this.wanted() !== undefined && !this.devices.statuses && this.faults.count === 0;
  }

  get summaries(): DeviceSummary[] {
    const { count, cause } = this.faults;
    const { refusal, good } = this;
    if (!good && !devicesIn(this.outputs.replica.show, this.outputs.desk.registry, this.latest.mayDrive).size)
      return [];
    if (refusal && !good) return this.devices.summaries(undefined, { status: 'disabled', cause: refusal });
    const status = count > BACK_OFF_MS.length ? 'disabled' : 'restarting';
    const down = count > 0 && !this.devices.statuses;
    return this.devices.summaries(good?.drives, down ? { status, cause } : undefined).map((one) => ({
      ...one,
      cause:
        [one.cause, refusal && `the last good version is running, as ${refusal}`]
          .filter(Boolean)
          .join('\n') || null,
    }));
  }

  /** Whether "Add a device" lists a binding type for it. Another plugin's objects are on the stage in their own right. */
  offers(bindingType: string): boolean {
    return pluginOf(bindingType) === this.plugin.id && this.latest.mayDrive(bindingType);
  }

  follow(plugin: RunningPlugin, change: ReplicaChange): void {
    const { desk } = this.outputs;
    if (plugin.device?.stamp !== this.latest.stamp) {
      const { good } = this;
      this.latest =
        good && good.stamp === plugin.device?.stamp ? good : new DeviceVersion(plugin, desk.plugins.running);
      this.forgive();
      if (change.patches && this.active?.version !== this.latest) this.active?.holdShow();
    }
    if (change.anchor) this.devices.unheard.follow(change.anchor, desk.clock.now());
    for (const shift of [this.active, this.next]) shift?.follow(change);
    this.reconcile();
  }

  /** Call it every `CHECK_MS`. */
  check(): void {
    this.next?.worker.check();
    this.active?.worker.check();
    if (this.active) this.devices.unheard.heardUntil(this.active.worker.heardUntil);
    else this.devices.sweep(this.good?.drives);
  }

  /** Starts afresh, with new drivers. */
  retry(): void {
    this.forgive();
    if (this.active) this.active.worn = true;
    this.reconcile();
  }

  async close(): Promise<void> {
    this.phase = 'closed';
    clearTimeout(this.backOff);
    this.reconcile();
    const limit = setTimeout(() => this.active?.worker.end(), CLOSE_MS);
    await Promise.all([...this.workers].map((worker) => worker.gone));
    clearTimeout(limit);
  }

  private forgive(): void {
    clearTimeout(this.backOff);
    this.backOff = undefined;
    this.refusal = undefined;
    this.faults = { count: 0, cause: '' };
  }

  /** The version that should be running. */
  private wanted(): DeviceVersion | undefined {
    const version = this.refusal ? this.good : this.latest;
    if (!version || this.phase === 'closed' || this.faults.count > BACK_OFF_MS.length) return undefined;
    const { replica, desk } = this.outputs;
    return devicesIn(replica.show, desk.registry, version.mayDrive).size > 0 ? version : undefined;
  }

  /** Takes the next step towards what is wanted. `from` is where a worker that has just handed over left off. */
  private reconcile(from?: Ticks): void {
    const wanted = this.wanted();
    const { next } = this;
    if (next && next.version !== wanted) {
      this.next = undefined;
      next.worker.end();
    }
    if (!wanted) this.active?.stop('for good');
    else if (!this.backOff && (this.active?.version !== wanted || this.active.worn)) {
      this.next ??= this.spawn(wanted);
      if (!this.next.worker.loaded || this.phase !== 'open') return;
      if (this.active) this.active.stop('handOver');
      else this.activate(this.next, from);
    }
  }

  private activate(shift: Shift, from: Ticks | undefined): void {
    this.next = undefined;
    this.active = shift;
    if (from === undefined) this.devices.sweep(shift.version.drives);
    shift.worker.post({ type: 'start', marks: this.devices.dealtWith, from });
  }

  private spawn(version: DeviceVersion): Shift {
    const shift: Shift = new Shift(version, this.outputs, {
      onMessage: (message) => this.hear(shift, message),
      onEnd: (fault) => this.ended(shift, fault),
    });
    const { worker } = shift;
    this.workers.add(worker);
    void worker.gone.then(() => this.workers.delete(worker));
    return shift;
  }

  private hear(shift: Shift, message: FromWorker): void {
    if (this.phase === 'closed' || (shift !== this.active && shift !== this.next)) return;
    if (message.type === 'report') this.outputs.desk.plugins.report(message.report);
    else if (message.type === 'loaded') this.adopt(shift.version, message.drives);
    else if (message.type !== 'started') this.devices.hear(message);
    else if (shift.version === this.good) {
      if (message.fault !== undefined && this.fallback) this.refuse(message.fault, this.fallback);
      this.fallback = undefined;
      this.reconcile();
    }
  }

  private adopt(version: DeviceVersion, drives: readonly string[]): void {
    const before = this.active?.version;
    // The show may have been migrated past another main entry.
    const fits = before !== version && before?.plugin.main.stamp === version.plugin.main.stamp;
    this.fallback = fits && this.devices.working ? before : undefined;
    version.drives = new Set(drives);
    this.good = version;
    this.reconcile();
    this.outputs.changed();
  }

  private refuse(cause: string, good: DeviceVersion | undefined): void {
    this.refusal = `its device entry didn't load: ${cause}`;
    this.good = good;
    this.fallback = undefined;
    this.active?.catchUp();
  }

  private ended(shift: Shift, fault: WorkerFault | undefined): void {
    if (this.phase === 'closed' || (shift !== this.active && shift !== this.next)) return;
    const from = shift.stopping === 'handOver' && !fault ? shift.worker.heardUntil : undefined;
    if (shift === this.next) this.next = undefined;
    else {
      this.active = undefined;
      this.devices.unheard.heardUntil(shift.worker.heardUntil);
      if (from === undefined || !this.next?.worker.loaded) this.devices.lose();
    }
    if (fault) this.blame(shift, fault);
    this.reconcile(from);
    this.outputs.changed();
  }

  private blame({ version, since }: Shift, { text, stack }: WorkerFault): void {
    const { desk } = this.outputs;
    const { id: plugin } = this.plugin;
    desk.plugins.report({ plugin, site: 'device', level: 'error', text, stack });
    const fallback = version === this.good ? this.fallback : undefined;
    if (!version.drives || fallback) this.refuse(text, fallback ?? this.good);
    // What was about to be replaced is no reason to hold back its successor.
    if (version !== this.wanted()) return;
    const before = performance.now() - since > STEADY_MS ? 0 : this.faults.count;
    this.faults = { count: before + 1, cause: text };
    const wait = BACK_OFF_MS[before];
    if (wait === undefined) {
      desk.log.write('error', `The devices of the plugin "${plugin}" are disabled: ${text}`);
      return;
    }
    this.backOff = setTimeout(() => {
      this.backOff = undefined;
      this.reconcile();
    }, wait);
  }
}
