import { EvalType } from '../evaluate/eval-template';
import type { QueuedEvent } from '../evaluate/lifecycle';
import type { ObjectRunner, ObjectSource } from '../evaluate/object-runner';
import type { TrackRunner } from '../evaluate/track-runner';
import type { World } from '../evaluate/world';
import type { Id } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { Nest, Role } from './nest';
import { NestedWorld } from './nested-world';
import type { Playing } from './nests';

/** One role of one nest: a runner that has the role's tracks, and writes to its player's state. */
interface Layer {
  host: ObjectRunner;
  runner: ObjectRunner;
  world: NestedWorld;
  /** What the runner was last updated from. */
  role?: Role;
  source?: ObjectSource;
  laps?: string;
}

interface Laid {
  track: TrackRunner;
  nest: Nest;
  weight: number;
}

/** What a runner is given to play a role as an object. */
export function sourceOf({ name, data, source }: ObjectRunner, { binding, passes }: Role): ObjectSource {
  return { name, data, live: source?.live, binding, passes };
}

/** Whether two nests come of different sections of one track, and so share that track's weight. */
function crossfade(a: Nest, b: Nest): boolean {
  for (let one = a.via; one; one = one.outer.via) {
    for (let other = b.via; other; other = other.outer.via)
      if (one.outer === other.outer) return one.track === other.track && one.link !== other.link;
  }
  return false;
}

/**
 * Each track blends over those before it, so of two nests that crossfade, the earlier would be covered as well
 * as faded. Its weight is raised by what the later will take away, which leaves each with its own.
 */
function scaleWeights(laid: readonly Laid[]): void {
  laid.forEach(({ track, nest, weight }, i) => {
    const covers = new Map<Nest, number>();
    for (const later of weight < 1 ? laid.slice(i + 1) : []) {
      if (later.track.type !== track.type || !crossfade(nest, later.nest)) continue;
      covers.set(later.nest, Math.max(covers.get(later.nest) ?? 0, later.weight * later.track.cover(track)));
    }
    const left = [...covers.values()].reduce((rest, cover) => rest - cover, 1);
    track.scale = left > weight ? weight / left : Math.sign(weight);
  });
}

/** Puts the tracks of the nested songs that are playing beneath those of the objects that play them. */
export class Layers {
  /** Those that the last step advanced. */
  tracks: TrackRunner[] = [];
  private readonly layers = new Map<string, Layer>();
  private hosts: ObjectRunner[] = [];

  constructor(
    private readonly world: World,
    private readonly hostOf: (player: Id) => ObjectRunner | undefined,
  ) {}

  /** The first half of a step. Returns the tracks that are no longer playing, and have yet to be stopped. */
  advance(
    playing: readonly Playing[],
    step: { from: Ticks; to: Ticks; type: EvalType },
    queue?: QueuedEvent[],
    observed = false,
  ): TrackRunner[] {
    const laid = new Map<ObjectRunner, Laid[]>();
    for (const { stretch, weight } of playing) {
      const { nest, laps } = stretch;
      const [from, to] = [stretch.timeAt(step.from), stretch.timeAt(step.to)];
      for (const role of nest.roles) {
        const layer = this.layerFor(nest, role);
        if (!layer) continue;
        const { host, runner, world } = layer;
        const tracks = runner.tracks.filter((track) => track.canEvaluate());
        if (layer.laps !== laps) for (const track of tracks) track.stop(world.time, queue);
        layer.laps = laps;
        world.time = to;
        for (const track of tracks) {
          track.observed = observed;
          track.advance(from, to, step.type, queue);
        }
        laid.set(host, [...(laid.get(host) ?? []), ...tracks.map((track) => ({ track, nest, weight }))]);
      }
    }
    for (const host of this.hosts) host.beneath = [];
    this.hosts = [...laid.keys()];
    for (const [host, list] of laid) {
      scaleWeights(list);
      host.beneath = list.map(({ track }) => track);
    }
    const before = this.tracks;
    this.tracks = this.hosts.flatMap(({ beneath }) => beneath);
    return before.filter((track) => track.running && !this.tracks.includes(track));
  }

  /** For a runner that only answers `stateAt`, and so has no one to tell of enters and exits. */
  jump(playing: readonly Playing[], time: Ticks): void {
    if (playing.length + this.tracks.length === 0) return;
    for (const track of this.advance(playing, { from: time, to: time, type: EvalType.Jump }))
      track.stop(time, undefined);
  }

  private layerFor(nest: Nest, role: Role): Layer | undefined {
    const host = this.hostOf(role.player);
    if (!host?.source || host.fault !== undefined) return undefined;
    const key = nest.key + role.original.id;
    let layer = this.layers.get(key);
    if (layer?.host !== host || (layer.runner.failed && layer.role !== role)) {
      const world = new NestedWorld(this.world, nest.song);
      layer = { host, world, runner: host.twin(world, host.state) };
      this.layers.set(key, layer);
    }
    if (layer.role !== role || layer.source !== host.source) {
      layer.role = role;
      layer.source = host.source;
      layer.world.song = nest.song;
      layer.runner.update(sourceOf(host, role));
    }
    return layer;
  }
}
