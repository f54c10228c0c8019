import type { EvalType, Id, Section, Track } from '@sequoia/sdk';
import { playingTracks, sameJson } from '@sequoia/sdk/internal';
import { deviceOf } from './driven';
import { type CreateDriver, DriverRunner, type DriverServices } from './driver-runner';
import type { DeviceStatuses } from './protocol';

/** Sockets send a turn of the event loop later, and drop what is left when they are closed. */
export const DRAIN_MS = 5;

/** A plugin's drivers: one for each object that the composer has of the types that it drives. */
export class DriverSet {
  /** The playing tracks of the driven objects. */
  tracks: Track[] = [];
  private runners = new Map<Id, DriverRunner>();
  private owners = new Map<Id, DriverRunner>();
  private told: DeviceStatuses | undefined;

  constructor(
    private readonly creators: ReadonlyMap<string, CreateDriver>,
    private readonly services: DriverServices,
  ) {}

  /** Why a driver couldn't be made, if one couldn't. */
  get fault(): string | undefined {
    return [...this.runners.values()].find(({ faults }) => faults.create !== undefined)?.faults.create;
  }

  /** After the composer has loaded another show or song. */
  follow(): void {
    const before = this.runners;
    this.runners = new Map();
    this.owners = new Map();
    this.tracks = [];
    for (const object of this.services.composer.allObjects()) {
      const create = this.creators.get(object.type);
      if (!create) continue;
      let runner = before.get(object.id);
      before.delete(object.id);
      if (!runner || !sameJson(runner.data, object.data)) {
        runner?.dispose();
        const device = object.binding ? deviceOf(object.binding) : object.id;
        runner = new DriverRunner(device, object, create, this.services);
      }
      runner.object = object;
      this.runners.set(object.id, runner);
      const nested = (this.services.composer.nests?.cues ?? []).flatMap(({ player, track }) =>
        player === object.id ? track : [],
      );
      for (const track of [...(object.binding ? playingTracks(object.binding) : []), ...nested]) {
        this.tracks.push(track);
        this.owners.set(track.id, runner);
      }
    }
    for (const gone of before.values()) {
      gone.settle(false);
      setTimeout(() => gone.dispose(), DRAIN_MS);
    }
  }

  deal({ track, section, missed }: { track: Track; section: Section; missed: boolean }): void {
    this.owners.get(track.id)?.deal(track, section, missed);
  }

  update(type: EvalType): void {
    for (const runner of this.runners.values()) runner.update(type);
    const statuses = this.statuses();
    if (sameJson(statuses, this.told)) return;
    this.told = statuses;
    this.services.tell({ type: 'statuses', statuses });
  }

  disarm(): void {
    for (const runner of this.runners.values()) runner.settle(false);
  }

  dispose(): void {
    for (const runner of this.runners.values()) runner.dispose();
  }

  private statuses(): DeviceStatuses {
    const { composer } = this.services;
    const statuses: DeviceStatuses = {};
    for (const { device, status } of this.runners.values())
      if ((statuses[device]?.status ?? 'ready') === 'ready') statuses[device] = status;
    for (const { id, type } of composer.show.objects) {
      const cause = this.creators.has(type) && composer.faultOf(id);
      if (cause) statuses[id] = { status: 'failed', cause };
    }
    return statuses;
  }
}
