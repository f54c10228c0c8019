import type { Device } from '../device/device-builder';
import type { Cue, Driver, DriverContext, DriverStatus } from '../device/driver';
import { canSend } from '../device/status';
import { EvalType } from '../evaluate/eval-template';
import type { ObjectView, World } from '../evaluate/world';
import type { Id } from '../model/show';
import type { BindingType, InputType } from '../plugin/types';

/** Where drivers' words go. */
interface Ears {
  log(text: string): void;
  input(type: InputType, object: Id, value: unknown): void;
}

type Create = (context: Omit<DriverContext, 'password'>) => Driver;

/** One object's driver, with outputs armed. */
class Station {
  readonly data: unknown;
  readonly driver: Driver;
  private status: DriverStatus = 'ready';
  private armed = false;

  constructor(
    private readonly object: ObjectView,
    world: World,
    create: Create,
    ears: Ears,
  ) {
    this.data = object.data;
    this.driver = create({
      object,
      world,
      setStatus: (status) => {
        this.status = status;
        if (!canSend(status)) this.armed = false;
      },
      log: ears.log,
      input: (type, value, to = object.id) => ears.input(type as InputType, to, value),
    });
  }

  step(world: World, type: EvalType, cues: readonly Cue[]): void {
    if (!canSend(this.status)) return;
    const { driver, object, armed } = this;
    this.armed = true;
    if (!armed) driver.arm?.();
    const tracks = [...(object.binding?.tracks ?? []), ...(object.take?.tracks ?? [])];
    for (const cue of cues) if (tracks.some(({ id }) => id === cue.track.id)) driver.fire?.(cue);
    driver.update?.(world, armed ? type : EvalType.Jump);
  }

  close(): void {
    if (this.armed) this.driver.disarm?.();
    this.driver.dispose?.();
  }
}

/** Runs device entries in the test's own thread. */
export class DriverBench {
  private readonly kinds: {
    binding: BindingType;
    create: Create;
    stations: Map<Id, Station>;
  }[] = [];

  constructor(private readonly ears: Ears) {}

  add(device: Device, handles: unknown, password?: string): void {
    const registerDriver = (binding: unknown, create: unknown): void => {
      this.kinds.push({
        binding: binding as BindingType,
        create: (context) => (create as (context: DriverContext) => Driver)({ ...context, password }),
        stations: new Map(),
      });
    };
    device.setup({ registerDriver }, handles);
  }

  step(world: World, type: EvalType, cues: readonly Cue[]): void {
    for (const { binding, create, stations } of this.kinds) {
      const objects = world.objects(binding);
      for (const [id, station] of stations) {
        const object = objects.find((one) => one.id === id);
        if (object && object.data === station.data) continue;
        stations.delete(id);
        if (object) station.driver.dispose?.();
        else station.close();
      }
      for (const object of objects) {
        const station = stations.get(object.id) ?? new Station(object, world, create, this.ears);
        stations.set(object.id, station);
        station.step(world, type, cues);
      }
    }
  }

  close(): void {
    for (const { stations } of this.kinds.splice(0)) for (const station of stations.values()) station.close();
  }
}
