import type { Light, LightHandles, LightState } from '@sequoia/plugin-lights';
import { type Id, type ObjectView, seconds, type Ticks, ticks, type World } from '@sequoia/sdk';
import type { Fixture } from '../model';
import { CENTRED, nearestPanTilt, type PanTilt } from './pan-tilt';

type LightView = ObjectView<Light, LightState>;

const SHORTEST_STEP = seconds(0.25);
/** Bounds the work of a seek, however long the song. */
const MOST_STEPS = 1200;
/** A head may take the long way round only if it stays dark for this long. */
const TIME_TO_UNWIND = seconds(2);

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

export const brightnessOf = ({ visible, intensity }: Readonly<LightState>): number =>
  visible ? Math.min(1, intensity) : 0;

/**
 * Which of the ways to point is the near one depends on where a head has been. So it is walked from the song's start
 * in fixed steps, and what is kept is only a cache: play, seek and restart give the same pan and tilt.
 */
class HeadPath {
  private steps: PanTilt[] = [];
  /** The light, and whatever it has looked at in those steps. */
  private readonly involved = new Set<Id>();
  private madeFrom: readonly unknown[] = [];
  private checked: readonly unknown[] = [];

  constructor(
    private readonly fixture: Fixture,
    private readonly lights: LightHandles,
  ) {}

  at(light: LightView, world: World): PanTilt {
    this.dropIfStale(world);
    const step = Math.max(SHORTEST_STEP, Math.ceil(world.song.length / MOST_STEPS));
    const last = Math.min(MOST_STEPS, Math.max(0, Math.floor(world.time / step)));
    if (this.steps.length <= last) {
      while (this.steps.length <= last) this.steps.push(this.next(light, world, step));
      this.madeFrom = this.sources(world);
    }
    return nearestPanTilt(this.fixture, light.state.direction, this.steps[last] ?? CENTRED);
  }

  private next(light: LightView, world: World, step: number): PanTilt {
    const time = ticks(this.steps.length * step);
    const followed = light.stateAt(time).follows.map(({ target }) => target);
    for (const id of [light.id, light.data.target, ...followed]) if (id !== null) this.involved.add(id);
    const direction = world.ask(light.id, this.lights.beamAt, time) ?? light.state.direction;
    const near = nearestPanTilt(this.fixture, direction, this.steps.at(-1) ?? CENTRED);
    if (Math.abs(near.pan) <= 90 || !staysDark(light, time)) return near;
    return nearestPanTilt(this.fixture, direction, CENTRED);
  }

  /** Not the whole show, which changes with every cut that is recorded. */
  private sources({ show, song }: World): unknown[] {
    return [
      song.id,
      song.length,
      song.tempo,
      song.groups,
      ...show.songs.filter(({ id }) => id !== song.id),
      ...show.objects.filter(({ id }) => this.involved.has(id)),
      ...song.bindings.filter(({ object }) => object === null || this.involved.has(object)),
    ];
  }

  private dropIfStale(world: World): void {
    const now = [world.show, world.song];
    if (sameItems(now, this.checked)) return;
    this.checked = now;
    if (sameItems(this.sources(world), this.madeFrom)) return;
    this.steps = [];
    this.involved.clear();
  }
}

function staysDark(light: LightView, from: Ticks): boolean {
  for (let time: number = from; time <= from + TIME_TO_UNWIND; time += SHORTEST_STEP)
    if (brightnessOf(light.stateAt(ticks(time))) > 0) return false;
  return true;
}

const paths = new WeakMap<Fixture, HeadPath>();

/** Where a moving head must be now, for its beam to be the light's. */
export function panTiltOf(fixture: Fixture, light: LightView, world: World, lights: LightHandles): PanTilt {
  const path = paths.get(fixture) ?? new HeadPath(fixture, lights);
  paths.set(fixture, path);
  return path.at(light, world);
}
