import type { Light, LightHandles, LightState } from '@sequoia/plugin-lights';
import { type Id, type ObjectView, seconds, ticks, type Vec3, type World } from '@sequoia/sdk';
import type { Fixture } from '../model';
import { CENTRED, nearestPanTilt, type PanTilt } from './pan-tilt';

type LightView = ObjectView<Light, LightState>;

/** Less than half a turn of the quickest sweep. */
const SHORTEST_STEP = seconds(1);
/** Bounds the work of a seek, however long the song. */
const MOST_STEPS = 1200;
/** A step that pans further than this many degrees is halved, to see which way round the beam went. */
const SURE_PAN = 45;
const MOST_HALVINGS = 3;
/** A head may take the long way round only if it stays dark for this long. */
const TO_UNWIND = { time: seconds(2), checkedEvery: seconds(0.1) };

/** What levels are worked out from. */
export interface Stage {
  world: World;
  lights: LightHandles;
  /**
   * By `performance.now()`, when to stop catching up after a seek, so that a large rig never stalls its output.
   * Heads that are behind still point where they should, though maybe the other way round, and go on next time.
   */
  deadline: number;
}

const sameItems = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, i) => item === b[i]);

export const brightnessOf = ({ visible, intensity }: Readonly<LightState>): number =>
  visible ? Math.min(1, intensity) : 0;

function staysDark(light: LightView, from: number): boolean {
  for (let time = from; time <= from + TO_UNWIND.time; time += TO_UNWIND.checkedEvery)
    if (brightnessOf(light.stateAt(ticks(time))) > 0) return false;
  return true;
}

/** One head, and how to find its beam at a time. */
interface Head {
  fixture: Fixture;
  beamAt(time: number): Vec3;
}

/** Where a head is at `end`, when its beam is along `direction`, if it was at `from` at `start`. */
function follow(
  head: Head,
  from: PanTilt,
  [start, end]: [number, number],
  direction: Vec3,
  halvings = 0,
): PanTilt {
  const to = nearestPanTilt(head.fixture, direction, from);
  const sure = Math.abs(to.pan - from.pan) <= SURE_PAN && to.tilt * from.tilt >= 0;
  if (sure || halvings === MOST_HALVINGS || end <= start) return to;
  const middle = (start + end) / 2;
  const halfway = follow(head, from, [start, middle], head.beamAt(middle), halvings + 1);
  return follow(head, halfway, [middle, end], direction, halvings + 1);
}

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

  at(fixture: Fixture, light: LightView, { world, lights, deadline }: Stage): PanTilt {
    this.dropIfStale(world);
    const { steps, involved } = this;
    const { direction } = light.state;
    const beamAt = (time: number): Vec3 => {
      const followed = light.stateAt(ticks(time)).follows.map(({ target }) => target);
      for (const id of [light.id, light.data.target, ...followed]) if (id !== null) involved.add(id);
      return world.ask(light.id, lights.beamAt, ticks(time)) ?? direction;
    };
    const head = { fixture, beamAt };
    const step = Math.max(SHORTEST_STEP, Math.ceil(world.song.length / MOST_STEPS));
    const last = Math.min(MOST_STEPS, Math.max(0, Math.floor(world.time / step)));
    const known = involved.size;
    while (steps.length <= last) {
      const time = steps.length * step;
      const beam = beamAt(time);
      const near = follow(head, steps.at(-1) ?? CENTRED, [Math.max(0, time - step), time], beam);
      const unwinds = Math.abs(near.pan) > 90 && staysDark(light, time);
      steps.push(unwinds ? nearestPanTilt(fixture, beam, CENTRED) : near);
      if (performance.now() > deadline) break;
    }
    const from = steps[last];
    const now = from
      ? follow(head, from, [last * step, world.time], direction)
      : nearestPanTilt(fixture, direction, CENTRED);
    if (involved.size > known) this.madeFrom = this.sources(world);
    return now;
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

const paths = new WeakMap<Fixture, HeadPath>();

/** Where a moving head must be now, for its beam to be the light's. */
export function panTiltOf(fixture: Fixture, light: LightView, stage: Stage): PanTilt {
  const path = paths.get(fixture) ?? new HeadPath();
  paths.set(fixture, path);
  return path.at(fixture, light, stage);
}
