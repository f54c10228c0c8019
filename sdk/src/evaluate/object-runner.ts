import { freeze } from 'immer';
import { SectionIndex } from '../model/section-index';
import {
  activeTakeOf,
  allTracks,
  type Binding,
  type Id,
  playingTracks,
  type Take,
  type Track,
} from '../model/show';
import { type Registry, unusable } from '../plugin/registry';
import type { BindingType, TrackType } from '../plugin/types';
import { messageOf } from '../refusal';
import { type Ticks, ZERO } from '../time/ticks';
import { EvalType } from './eval-template';
import { TrackRunner } from './track-runner';
import type { ObjectView, World } from './world';
import { writeTracks } from './write-tracks';

const NO_SECTIONS = new SectionIndex<never>([]);

/**
 * Makes plain objects that share no hidden class with those made by `{}`. Once any of those has held something
 * other than a number under a key, V8 allocates for each fraction that is stored under that key.
 */
function Blank(): void {}
Blank.prototype = Object.prototype;

export interface ObjectSource {
  name: string;
  data: unknown;
  live: unknown;
  binding: Binding | undefined;
  /** Whether mutes and solos let a track through. */
  passes(track: Track): boolean;
  /** Only for an object that plays a role in a nested song. */
  nested?: {
    /** Lays under the object's probe what nested songs play at a time. */
    layUnder(probe: ObjectRunner, time: Ticks): void;
    withCuts(type: TrackType, own: SectionIndex): SectionIndex;
  };
}

/** Evaluates one object: its state, and the tracks bound to it. */
export class ObjectRunner implements ObjectView {
  name = '';
  data: unknown;
  live: unknown;
  binding: Binding | undefined;
  take: Take | undefined;
  /** The playing tracks, in order. */
  tracks: TrackRunner[] = [];
  /** The tracks of nested songs that play on it in this step, before its own. */
  beneath: TrackRunner[] = [];
  source: ObjectSource | undefined;
  fault: string | undefined;
  /** Why the active take is disabled, if it is. */
  takeFault: string | undefined;
  /** Its rest state has gained a key, which the sealed state can't hold: it takes a new runner. */
  outgrown = false;
  /** The keys of the state, and the rest value of each. */
  keys: readonly string[] = [];
  rest: readonly unknown[] = [];
  /** The revision of the readings that the templates got their sources with. */
  private readings = 0;
  /** Also those of takes that were active before, so that switching back initialises nothing twice. */
  private readonly runners = new Map<Id, TrackRunner>();
  /** A twin with templates of its own, so that `stateAt` disturbs neither cursors nor hooks. */
  private probe: ObjectRunner | undefined;

  constructor(
    readonly id: Id,
    readonly bindingType: BindingType,
    private readonly registry: Registry,
    private readonly world: World,
    private readonly onFault: () => void,
    readonly state: Record<string, unknown> = Reflect.construct(Blank, []),
  ) {}

  get type(): string {
    return this.bindingType.id;
  }

  update(source: ObjectSource): void {
    const changed = !this.source || source.data !== this.data;
    this.source = source;
    this.name = source.name;
    this.data = source.data;
    this.binding = source.binding;
    this.take = source.binding && activeTakeOf(source.binding);
    this.takeFault = this.take && unusable(this.take, this.registry.takes.get(this.take.type));
    this.guard(() => {
      // Live state outlasts plugin versions, so what no longer fits falls back to the defaults.
      const model = this.bindingType.live;
      this.live = model && (model.safeParse(source.live ?? {}).data ?? model.parse({}));
      if (changed) this.setRest(this.bindingType.restState(source.data));
    });
    this.updateTracks(source);
    this.probe?.update(source);
  }

  /** Whether it has a fault that came from calling its plugin, or another. */
  get failed(): boolean {
    return this.fault !== undefined || [...this.runners.values()].some((runner) => runner.failed);
  }

  reset(): void {
    const { state, keys, rest } = this;
    for (let i = 0; i < keys.length; i++) state[keys[i] as string] = rest[i];
  }

  /** Resets the state, and has the tracks write over it. What a template wrote before it threw is dropped. */
  write(from: Ticks, to: Ticks, type: EvalType): void {
    do this.reset();
    while (
      writeTracks(this.beneath, 0, from, to, type) >= 0 ||
      writeTracks(this.tracks, 0, from, to, type) >= 0
    );
  }

  /** Another runner for the same object, with no tracks until it is updated. */
  twin(world: World, state?: Record<string, unknown>): ObjectRunner {
    return new ObjectRunner(this.id, this.bindingType, this.registry, world, this.onFault, state);
  }

  resolve(): void {
    if (this.fault !== undefined) return;
    try {
      this.bindingType.resolve?.(this, this.world);
    } catch (error) {
      this.fail(error);
    }
  }

  stateAt(given: Ticks): object {
    const time = given < 0 ? ZERO : given;
    if (!this.probe) {
      this.probe = new ObjectRunner(this.id, this.bindingType, this.registry, this.world, () => {});
      if (this.source) this.probe.update(this.source);
    }
    for (let i = 0; i < this.probe.tracks.length; i++) {
      const twin = this.probe.tracks[i] as TrackRunner;
      if (this.tracks[i]?.canEvaluate()) twin.advance(time, time, EvalType.Jump, undefined);
      else twin.stop(time, undefined);
    }
    if (this.source?.nested) this.source.nested.layUnder(this.probe, time);
    else if (this.probe.beneath.length > 0) this.probe.beneath = [];
    this.probe.write(time, time, EvalType.Jump);
    return this.probe.state;
  }

  sections<Data>(type: TrackType<Data>): SectionIndex<Data> {
    const own = this.allSections(type).at(-1) ?? NO_SECTIONS;
    const nested = type.gapless ? this.source?.nested : undefined;
    return (nested?.withCuts(type as TrackType, own) as SectionIndex<Data> | undefined) ?? own;
  }

  allSections<Data>(type: TrackType<Data>): SectionIndex<Data>[] {
    return this.tracks
      .filter((runner) => runner.track.type === type.id && runner.canEvaluate())
      .map((runner) => runner.index as SectionIndex<Data>);
  }

  as<D, S extends object, L>(type: BindingType<D, S, L>): ObjectView<D, S, L> | undefined {
    return type.id === this.type ? (this as ObjectView as ObjectView<D, S, L>) : undefined;
  }

  private setRest(rest: object): void {
    this.outgrown = Object.isSealed(this.state) && Object.keys(rest).some((key) => !(key in this.state));
    if (this.outgrown) return;
    // A copy, so that freezing it doesn't reach into the plugin's own constants.
    const values = freeze(structuredClone(rest) as Record<string, unknown>, true);
    this.keys = Object.keys(Object.assign(this.state, rest));
    this.rest = this.keys.map((key) => values[key]);
    this.reset();
    // A key that the rest state lacks would never be reset, and so would carry history.
    Object.seal(this.state);
  }

  private updateTracks({ binding, passes }: ObjectSource): void {
    const existing = new Set(binding ? allTracks(binding).map((track) => track.id) : []);
    for (const [id, runner] of this.runners) {
      runner.audible = false;
      if (!existing.has(id)) this.runners.delete(id);
      else if (this.readings !== this.registry.readings.revision) runner.forgetSource();
    }
    this.readings = this.registry.readings.revision;
    const context = { state: this.state, object: this, world: this.world };
    this.tracks = (binding ? playingTracks(binding) : []).map((track) => {
      let runner = this.runners.get(track.id);
      const registered = this.registry.tracks.get(track.type);
      const type = !registered?.binding || registered.binding === this.bindingType ? registered : undefined;
      // A plugin that is reloaded has new types, even where the binding's own plugin is not.
      if (runner?.track.type === track.type && runner.type === type) runner.update(track);
      else {
        runner = new TrackRunner(track, type, context, this.onFault);
        this.runners.set(track.id, runner);
      }
      const disabled = this.takeFault !== undefined && this.take?.tracks.includes(track);
      runner.audible = this.fault === undefined && !disabled && passes(track);
      return runner;
    });
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.fail(error);
    }
  }

  private fail(error: unknown): void {
    this.switchOff(`${this.type} failed: ${messageOf(error)}`);
  }

  switchOff(why: string): void {
    if (this.fault !== undefined) return;
    this.fault = why;
    for (const track of this.tracks) track.audible = false;
    this.beneath = [];
    this.reset();
    this.onFault();
  }
}
