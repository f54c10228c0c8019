import { type Id, type ObjectView, seconds, sectionIndex, type Ticks } from '@sequoia/sdk';
import { type Anchor, type OneShot, playingTracks, type Registry, sameJson } from '@sequoia/sdk/internal';
import { accountOf, deviceOf } from './driven';
import { type CreateDriver, DriverRunner, type DriverServices } from './driver-runner';
import { Lane } from './lane';
import { isOverdue } from './overdue';
import type { DeviceStatuses, Passwords, Replica } from './protocol';

/** Sockets send a turn of the event loop later, and drop what is left when they are closed. */
export const DRAIN_MS = 5;

/** Of several drivers that count as one device, the first that is in trouble speaks for all. */
const isWorse = ({ status }: DeviceStatuses[string], than: DeviceStatuses[string] | undefined): boolean =>
  !than || than.status === 'ready' || (than.status === 'unconfirmed' && status !== 'ready');

/** A plugin's drivers: one for each object of the types that it drives, in a lane for each latency offset. */
export class DriverSet {
  private lanes: Lane[] = [];
  /** In milliseconds, of the objects that have one. */
  private latencies: Record<Id, number> | undefined;
  private runners = new Map<Id, DriverRunner>();
  private owners = new Map<Id, DriverRunner>();
  private leaving: Promise<void> = Promise.resolve();
  private told: DeviceStatuses | undefined;
  /** Of the step that is under way. */
  private anchor: Anchor | undefined;
  private now = 0;

  constructor(
    private readonly registry: Registry,
    private readonly creators: ReadonlyMap<string, CreateDriver>,
    private readonly services: DriverServices,
  ) {}

  /** Why a driver couldn't be made, if one couldn't. */
  get fault(): string | undefined {
    return [...this.runners.values()].find(({ faults }) => faults.create !== undefined)?.faults.create;
  }

  load({ show, live, anchor }: Pick<Replica, 'show' | 'live' | 'anchor'>): void {
    const latencies = Object.fromEntries(
      show.objects.flatMap(({ id, type, latency }) =>
        latency && this.creators.has(type) ? [[id, latency]] : [],
      ),
    );
    const same = sameJson(latencies, this.latencies);
    this.latencies = latencies;
    if (!same) this.lanes = this.lanesFor(latencies);
    for (const lane of this.lanes) {
      lane.load(show, anchor.song, live);
      if (!same) lane.warmUp();
    }
  }

  /** Makes and disposes of drivers, after a `load`. */
  follow(passwords: Passwords): void {
    const before = this.runners;
    this.runners = new Map();
    this.owners = new Map();
    for (const lane of this.lanes) {
      lane.indexes = [];
      for (const object of lane.composer.allObjects()) {
        const create = this.creators.get(object.type);
        if (!create || !lane.drives(object.type, object.id)) continue;
        const account = accountOf(object.bindingType, object.data);
        const password = passwords.find((one) => one.account === account)?.password;
        let runner = before.get(object.id);
        before.delete(object.id);
        if (!runner || !sameJson(runner.data, object.data) || runner.password !== password) {
          if (runner) this.letGo(runner);
          const device = object.binding ? deviceOf(object.binding) : object.id;
          runner = new DriverRunner(device, password, { object, lane }, create, this.services);
        }
        this.seat(runner, object, lane);
      }
    }
    for (const gone of before.values()) {
      gone.settle(false);
      setTimeout(() => this.letGo(gone), DRAIN_MS);
    }
  }

  /** `now` is later than `clock` in a step that catches up. */
  step(anchor: Anchor, clock: Ticks, now = clock): void {
    this.anchor = anchor;
    this.now = now;
    for (const lane of this.lanes) {
      const type = lane.step(anchor, clock, this.services.marks());
      for (const runner of this.runners.values()) if (runner.seat.lane === lane) runner.update(type);
    }
    const statuses = this.statuses();
    if (sameJson(statuses, this.told)) return;
    this.told = statuses;
    this.services.tell({ type: 'statuses', statuses });
  }

  /** The clock time of the next step that must be on time. */
  due(anchor: Anchor, clock: Ticks): number {
    return Math.min(...this.lanes.map((lane) => lane.due(anchor, clock)));
  }

  disarm(): void {
    for (const runner of this.runners.values()) runner.settle(false);
  }

  /** Resolves when every driver has finished, also those that were let go of earlier. */
  async dispose(): Promise<void> {
    for (const runner of this.runners.values()) this.letGo(runner);
    await this.leaving;
  }

  private letGo(runner: DriverRunner): void {
    this.leaving = Promise.all([this.leaving, runner.dispose()]).then(() => {});
  }

  /** The longest offset first, since its cues are the earliest. */
  private lanesFor(latencies: Record<Id, number>): Lane[] {
    const deal = ({ track, section, missed }: OneShot, lane: Lane): void => {
      const runner = this.owners.get(track.id);
      // One device may have asked about another, which is then evaluated in both their lanes.
      if (runner?.seat.lane !== lane) return;
      const { anchor, now } = this;
      const pass = lane.composer.cuePass ?? lane.composer.pass;
      const overdue = anchor !== undefined && isOverdue(anchor, pass, section.start, now);
      runner.deal(track, section, missed || overdue);
    };
    return [...new Set([0, ...Object.values(latencies)])]
      .sort((a, b) => b - a)
      .map((ms) => {
        const drives = (type: string, id: Id): boolean =>
          this.creators.has(type) && (latencies[id] ?? 0) === ms;
        return new Lane(seconds(ms / 1000), this.registry, drives, deal);
      });
  }

  private seat(runner: DriverRunner, object: ObjectView, lane: Lane): void {
    runner.seat = { object, lane };
    this.runners.set(object.id, runner);
    const nested = (lane.composer.nests?.cues ?? []).flatMap(({ player, track }) =>
      player === object.id ? track : [],
    );
    for (const track of [...(object.binding ? playingTracks(object.binding) : []), ...nested]) {
      lane.indexes.push(sectionIndex(track));
      this.owners.set(track.id, runner);
    }
  }

  private statuses(): DeviceStatuses {
    const statuses: DeviceStatuses = {};
    for (const { device, status } of this.runners.values())
      if (isWorse(status, statuses[device])) statuses[device] = status;
    for (const { composer, drives } of this.lanes) {
      for (const { id, type } of composer.show.objects) {
        const cause = drives(type, id) && composer.faultOf(id);
        if (cause) statuses[id] = { status: 'failed', cause };
      }
    }
    return statuses;
  }
}
