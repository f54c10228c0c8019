import { type Binding, type Id, playingTracks, type Sequence, type Show } from '../model/show';
import { Layers } from '../nest/layers';
import { type Nests, nestsOf } from '../nest/nests';
import { pluginOf } from '../plugin/plugin-calls';
import { type Registry, unusable } from '../plugin/registry';
import { type BindingType, PHASES } from '../plugin/types';
import { hasSolo, muteAndSolo } from './mute-and-solo';
import { ObjectRunner, type ObjectSource } from './object-runner';
import type { World } from './world';

/** Each object's live state, by its id. */
export type LiveObjects = Readonly<Record<Id, unknown>>;

/** A runner for each object whose plugin is loaded, kept from one version of the show to the next. */
export class Cast {
  /** Those the song binds, in its order, then those of its nested songs, then the others. */
  all: ObjectRunner[] = [];
  /** Those that have a `resolve`, in the order of their phases. */
  resolving: ObjectRunner[] = [];
  nests: Nests | undefined;
  /** The revisions of the plugins and of the readings that the runners were bound with. */
  private bound = { plugins: -1, readings: -1 };
  private source: { objects: Show['objects']; song: Sequence; live: LiveObjects } | undefined;
  private readonly probeLayers = new WeakMap<ObjectRunner, Layers>();
  private runners = new Map<Id, ObjectRunner>();
  /** Why an object has no runner, under its id and those of its playing tracks. */
  private disabled = new Map<Id, string | undefined>();

  constructor(
    private readonly registry: Registry,
    private readonly world: World,
    private readonly onFault: () => void,
  ) {}

  /** Whether a plugin has been reloaded, or a file read, since it was bound. */
  get stale(): boolean {
    const { registry, bound } = this;
    return bound.plugins !== registry.revision || bound.readings !== registry.readings.revision;
  }

  get(id: Id): ObjectRunner | undefined {
    return this.runners.get(id);
  }

  faultOf(id: Id): string | undefined {
    for (const runner of this.all) {
      if (runner.id === id) return runner.fault;
      if (runner.take?.id === id) return runner.takeFault;
      const found = runner.tracks.find(({ track }) => track.id === id);
      if (found)
        return (
          this.absence(found.track.type) ??
          found.fault ??
          (runner.take?.tracks.includes(found.track) ? runner.takeFault : undefined)
        );
    }
    return this.disabled.get(id);
  }

  bind(show: Show, song: Sequence, live: LiveObjects): void {
    const nests = nestsOf(show, song, this.registry);
    const edited = nests.empty && this.nests?.empty && this.editedRunners(show, song, live);
    this.nests = nests;
    this.source = { objects: show.objects, song, live };
    if (!edited) this.bindAll(show, song, live, nests);
    else {
      for (const [runner, source] of edited) runner.update(source);
      this.all = [...this.all];
    }
  }

  /** The runners whose bindings have changed, with their new sources, if no other runner can be affected. */
  private editedRunners(
    show: Show,
    song: Sequence,
    live: LiveObjects,
  ): Map<ObjectRunner, ObjectSource> | undefined {
    const { source } = this;
    if (this.stale || source?.objects !== show.objects || source.live !== live) return undefined;
    const { groups, bindings } = source.song;
    if (groups !== song.groups || bindings.length !== song.bindings.length) return undefined;
    const edited = new Map<ObjectRunner, ObjectSource>();
    for (let i = 0; i < bindings.length; i++) {
      const [before, binding] = [bindings[i] as Binding, song.bindings[i] as Binding];
      if (before === binding) continue;
      const runner = this.runners.get(binding.object ?? binding.id);
      if (!runner?.source || runner.binding !== before) return undefined;
      if (before.type !== binding.type || before.object !== binding.object || before.group !== binding.group)
        return undefined;
      if (hasSolo(before) !== hasSolo(binding)) return undefined;
      edited.set(runner, { ...runner.source, binding });
    }
    return edited;
  }

  private bindAll(show: Show, song: Sequence, live: LiveObjects, nests: Nests): void {
    const previous = this.runners;
    // What failed may have failed because of a plugin or a file that has been mended since, so it gets another try.
    if (this.stale) for (const [id, one] of previous) if (one.failed) previous.delete(id);
    this.bound = { plugins: this.registry.revision, readings: this.registry.readings.revision };
    const passes = muteAndSolo(song);
    this.runners = new Map();
    this.disabled = new Map();
    const objects = new Map(show.objects.map((object) => [object.id, object]));
    const add = (id: Id, binding?: Binding): void => {
      const object = objects.get(id);
      const typeId = binding?.object === null ? binding.type : object?.type;
      if (typeId === undefined || this.runners.has(id)) return;
      const type = this.registry.bindings.get(typeId);
      const why =
        this.absence(typeId) ??
        unusable(object ?? { id, type: typeId, version: type?.version ?? 1, data: {} }, type);
      if (!type || why) {
        for (const item of [{ id }, ...(binding ? playingTracks(binding) : [])])
          this.disabled.set(item.id, why);
        return;
      }
      const kept = previous.get(id);
      const data = object ? object.data : (kept?.data ?? type.model.safeParse({}).data);
      const source = {
        name: object?.name ?? this.world.t(type.title),
        data,
        binding,
        live: live[id],
        passes: passes(binding),
        nested: nests.players.has(id) ? this.nestedFor(id, nests) : undefined,
      };
      this.runners.set(id, this.runnerFor(id, type, source, kept));
    };
    for (const binding of song.bindings) add(binding.object ?? binding.id, binding);
    for (const [id, binding] of nests.players) add(id, binding);
    for (const id of objects.keys()) add(id);
    this.all = [...this.runners.values()];
    const phase = (runner: ObjectRunner): number => PHASES.indexOf(runner.bindingType.phase ?? 'pose');
    this.resolving = this.all
      .filter((runner) => runner.bindingType.resolve)
      .sort((a, b) => phase(a) - phase(b));
  }

  private nestedFor(id: Id, nests: Nests): ObjectSource['nested'] {
    return {
      withCuts: (type, own) => nests.withCuts(id, type, own),
      layUnder: (probe, time) => {
        const layers =
          this.probeLayers.get(probe) ??
          new Layers(this.world, (player) => (player === id ? probe : undefined));
        this.probeLayers.set(probe, layers);
        layers.jump(nests.at(time), time);
      },
    };
  }

  private absence(type: string): string | undefined {
    return this.registry.absences.get(pluginOf(type));
  }

  private runnerFor(id: Id, type: BindingType, source: ObjectSource, kept?: ObjectRunner): ObjectRunner {
    const runner =
      kept?.bindingType === type ? kept : new ObjectRunner(id, type, this.registry, this.world, this.onFault);
    runner.update(source);
    return runner.outgrown ? this.runnerFor(id, type, source) : runner;
  }
}
