import type { ObjectView, World } from '../evaluate/world';
import { NestedWorld } from '../nest/nested-world';
import { Hang } from '../plugin/plugin-calls';
import { type Ticks, ticks } from '../time/ticks';
import type { Rig } from './cut-list';
import type { OnAir } from './switcher';

/** The show as it would be after playing on, or back, to another time. */
class ShiftedWorld extends NestedWorld {
  private readonly shift: number;

  constructor(world: World, time: Ticks) {
    super(world, world.song);
    this.time = time;
    this.shift = time - world.time;
  }

  override get clock(): Ticks {
    return ticks(super.clock + this.shift);
  }
}

function askAt({ object, switcher }: Rig, world: World, time: Ticks): OnAir {
  const now = time === world.time ? switcher.program(object, world) : undefined;
  // A show that is only being checked has taken no step, and has no picture yet.
  if (now?.picture.length) return now;
  const then = new ShiftedWorld(world, time);
  const replaced = switcher.replaced?.(object, then);
  if (replaced) return replaced;
  // The same object with a state of its own, so that resolving it leaves the present alone.
  const view: ObjectView = Object.create(object, { state: { value: { ...object.stateAt(time) } } });
  object.bindingType.resolve?.(view, then);
  return switcher.program(view, then);
}

/** What a rig has on program at any time. */
export function programAt(rig: Rig, world: World, time: Ticks): OnAir | undefined {
  try {
    const { picture, age } = askAt(rig, world, time);
    return picture.length > 0 ? { picture, age } : undefined;
  } catch (error) {
    if (error instanceof Hang) throw error;
    // It is in the switcher's log, and is no fault of the asker's.
    return undefined;
  }
}
