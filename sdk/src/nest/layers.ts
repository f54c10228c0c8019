import { EvalType } from '../evaluate/eval-template';
import type { QueuedEvent } from '../evaluate/lifecycle';
import type { ObjectRunner, ObjectSource } from '../evaluate/object-runner';
import type { TrackRunner } from '../evaluate/track-runner';
import type { World } from '../evaluate/world';
import type { Id } from '../model/show';
import type { Ticks } from '../time/ticks';
import type { Nest, Role } from './nest';
import { NestedWorld } from './nested-world';
import { findRivals, type Laid, scaleWeight } from './scale-weights';
import type { Stretch } from './stretch';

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

/** A role in a stretch that is playing, with no layer if its player can't play it. */
interface Part {
  stretch: Stretch;
  role: Role;
  layer: Layer | undefined;
  tracks: TrackRunner[];
}

const NONE: readonly never[] = [];

/** What a runner is given to play a role as an object. */
export function sourceOf({ name, data, source }: ObjectRunner, { binding, passes }: Role): ObjectSource {
  return { name, data, live: source?.live, binding, passes };
}

/** Puts the tracks of the nested songs that are playing beneath those of the objects that play them. */
export class Layers {
  /** Those that the last step advanced: the same list for as long as they are laid the same. */
  tracks: readonly TrackRunner[] = NONE;
  private readonly layers = new Map<string, Layer>();
  private playing: readonly Stretch[] = NONE;
  private parts: readonly Part[] = NONE;
  private laid: readonly Laid[] = NONE;
  private hosts: readonly ObjectRunner[] = NONE;

  constructor(
    private readonly world: World,
    private readonly hostOf: (player: Id) => ObjectRunner | undefined,
    private readonly queue?: QueuedEvent[],
    private readonly observed = false,
  ) {}

  /**
   * The first half of a step. Unscaled time is `lead` ahead of `from` and `to`. Returns the tracks that are no
   * longer playing, and have yet to be stopped.
   */
  advance(
    playing: readonly Stretch[],
    from: Ticks,
    to: Ticks,
    lead: number,
    type: EvalType,
  ): readonly TrackRunner[] {
    const left = playing === this.playing && this.holds() ? NONE : this.lay(playing);
    const { parts, laid } = this;
    for (let i = 0; i < parts.length; i++) {
      const { stretch, layer, tracks } = parts[i] as Part;
      if (!layer) continue;
      const ahead = stretch.unscaled ? lead : 0;
      const ownFrom = stretch.timeAt(from + ahead);
      const ownTo = stretch.timeAt(to + ahead);
      layer.world.time = ownTo;
      for (let n = 0; n < tracks.length; n++)
        (tracks[n] as TrackRunner).advance(ownFrom, ownTo, type, this.queue);
    }
    for (let i = 0; i < playing.length; i++) {
      const stretch = playing[i] as Stretch;
      stretch.weigh(stretch.unscaled ? to + lead : to);
    }
    for (let i = 0; i < laid.length; i++) scaleWeight(laid[i] as Laid);
    return left;
  }

  /** For a runner that only answers `stateAt`, and so has no one to tell of enters and exits. */
  jump(playing: readonly Stretch[], time: Ticks): void {
    for (const track of this.advance(playing, time, time, 0, EvalType.Jump)) track.stop(time, undefined);
  }

  /** Whether each role still has the player and the tracks that it was laid with. */
  private holds(): boolean {
    for (let i = 0; i < this.parts.length; i++) {
      const { role, layer, tracks } = this.parts[i] as Part;
      const host = this.playerOf(role);
      if (host !== layer?.host || host?.source !== layer?.source) return false;
      for (let n = 0; n < tracks.length; n++) if (!(tracks[n] as TrackRunner).canEvaluate()) return false;
    }
    return true;
  }

  private lay(playing: readonly Stretch[]): TrackRunner[] {
    this.playing = playing;
    this.parts = playing.flatMap((stretch) => stretch.nest.roles.map((role) => this.partOf(stretch, role)));
    const byHost = new Map<ObjectRunner, Laid[]>();
    for (const { stretch, layer, tracks } of this.parts) {
      const laid = tracks.map((track) => ({ track, stretch, rivals: [] }));
      if (layer) byHost.set(layer.host, [...(byHost.get(layer.host) ?? []), ...laid]);
    }
    for (const host of this.hosts) host.beneath = [];
    for (const [host, laid] of byHost) {
      findRivals(laid);
      host.beneath = laid.map(({ track }) => track);
    }
    const before = this.tracks;
    this.hosts = [...byHost.keys()];
    this.laid = [...byHost.values()].flat();
    this.tracks = this.laid.map(({ track }) => track);
    const kept = new Set(this.tracks);
    return before.filter((track) => track.running && !kept.has(track));
  }

  private partOf(stretch: Stretch, role: Role): Part {
    const layer = this.layerFor(stretch.nest, role);
    if (!layer) return { stretch, role, layer, tracks: [] };
    const tracks = layer.runner.tracks.filter((track) => track.canEvaluate());
    for (const track of tracks) {
      if (layer.laps !== stretch.laps) track.stop(layer.world.time, this.queue);
      track.observed = this.observed;
    }
    layer.laps = stretch.laps;
    return { stretch, role, layer, tracks };
  }

  private playerOf(role: Role): ObjectRunner | undefined {
    const host = this.hostOf(role.player);
    return host?.source && host.fault === undefined ? host : undefined;
  }

  private layerFor(nest: Nest, role: Role): Layer | undefined {
    const host = this.playerOf(role);
    if (!host) return undefined;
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
