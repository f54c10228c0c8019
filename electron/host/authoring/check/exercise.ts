import { type BindingType, type CustomBuilder, EvalType, type TrackType } from '@sequoia/sdk';
import {
  goesOn,
  Hang,
  type ItemType,
  Linker,
  messageOf,
  pluginCalls,
  pluginOf,
  type Registry,
  ZERO,
} from '@sequoia/sdk/internal';
import type { RunningPlugin } from '../../plugins/build';
import { factoryOf, followHost, nodeRuntime } from '../../plugins/node-runtime';
import type { Plugins } from '../../plugins/plugins';
import { faultAt } from '../../plugins/shelf';
import { checkDefaults } from './defaults';
import type { Finding, Flaw } from './finding';
import { checkMigrations } from './migrations';
import { compareRoutes } from './routes';
import { type Trial, trialSong } from './trial-song';

const SHARED_TRIALS = 3;

/** Links a plugin afresh, and keeps for each handle an error whose stack says where it was registered. */
function linkWatched(
  running: readonly RunningPlugin[],
  own: RunningPlugin,
): { registry: Registry; origins: Map<unknown, Error> } {
  const origins = new Map<unknown, Error>();
  const watched = (builder: CustomBuilder): CustomBuilder =>
    new Proxy(builder, {
      get:
        (target, method) =>
        (...args: unknown[]): unknown => {
          const handle: unknown = Reflect.get(target, method)(...args);
          origins.set(handle, new Error());
          return handle;
        },
    });
  const linker = new Linker(nodeRuntime('host', () => {}));
  followHost(linker, running.slice(0, running.indexOf(own)));
  linker.link(
    { id: own.id, packageName: own.packageName, stamp: own.main.stamp },
    (require, module, ...rest) => {
      factoryOf(own.main)(require, module, ...rest);
      const { default: plugin } = module.exports as { default: { setup(builder: CustomBuilder): unknown } };
      module.exports = { default: { setup: (builder: CustomBuilder) => plugin.setup(watched(builder)) } };
    },
  );
  return { registry: linker.registry, origins };
}

/** Labels each section, as the timeline does. */
function label({ composer, object }: Trial, track: TrackType): void {
  composer.evaluate(ZERO, ZERO, EvalType.Jump);
  for (const section of object.sections(track).sections)
    track.section.appearance?.(section, object, composer);
}

function checkEvaluation(registry: Registry, binding: BindingType, track?: TrackType): Flaw[] {
  const { id } = track ?? binding;
  const begin = trialSong(registry, binding, track);
  if (!begin) return [{ level: 'warning', message: `${id} was not played, as no data could be made for it` }];

  const difference = compareRoutes(begin);
  if (track) label(begin(), track);
  // Springs are meant to have a history.
  const excused = binding.phase === 'springs' && binding.resolve;
  return difference ? [{ level: excused ? 'warning' : 'error', message: `${id}: ${difference}` }] : [];
}

/** A shared track type is played on the last binding types that it fits, which are the plugin's own if any is. */
function checkShared(registry: Registry, bindings: readonly BindingType[], track: TrackType): Flaw[] {
  const fitting = bindings.filter((binding) => {
    const object = trialSong(registry, binding)?.().object;
    return object && goesOn(track, object);
  });
  if (fitting.length === 0)
    return [{ level: 'warning', message: `${track.id} was not played, as it fits no kind of object here` }];
  return fitting
    .slice(-SHARED_TRIALS)
    .flatMap((binding) => checkEvaluation(registry, binding, track))
    .slice(0, 1);
}

/** Tries each type of a plugin that has loaded: its defaults, its migrations, and its state by every route. */
export function exercise({ running, files }: Plugins, own: RunningPlugin): Finding[] {
  const { registry, origins } = linkWatched(running, own);
  const findings: Finding[] = [];
  const placeOf = (error: unknown): Finding['place'] =>
    error instanceof Error ? faultAt(files, own.id, '', error.stack).problems[0] : undefined;
  /** The composer keeps only the words of what a template throws. */
  let contained: unknown;
  pluginCalls.onError = (_plugin, error) => {
    contained ??= error;
  };
  const passes = (type: ItemType, work: () => Flaw[]): boolean => {
    // After a hang, every loop of the plugin's is cut off at once, so nothing more can be learnt.
    if (contained instanceof Hang) return false;
    contained = undefined;
    let flaws: Flaw[];
    try {
      flaws = pluginCalls.limited(work, 30_000);
    } catch (error) {
      const cause = messageOf(contained ?? error);
      flaws = [{ level: 'error', message: `${type.id} failed: ${cause}`, thrown: contained ?? error }];
    }
    for (const { level, message, thrown } of flaws)
      findings.push({ level, message, place: placeOf(thrown) ?? placeOf(origins.get(type)) });
    return flaws.every(({ level }) => level !== 'error');
  };
  const ofOwn = <Type extends ItemType>(table: ReadonlyMap<string, Type>): Type[] =>
    [...table.values()].filter((type) => pluginOf(type.id) === own.id);

  const unfit = new Set<ItemType>();
  const { bindings, sections, tracks, takes } = registry;
  for (const type of [...ofOwn(bindings), ...ofOwn(sections), ...ofOwn(tracks), ...ofOwn(takes)]) {
    const isChosen = (): boolean => 'choices' in type;
    const live = type.kind === 'binding' ? type.live : undefined;
    const fits = passes(type, () => [
      ...checkDefaults(type.model, `the model of ${type.id}`, isChosen),
      ...(live ? checkDefaults(live, `the live state of ${type.id}`) : []),
    ]);
    if (fits) passes(type, () => checkMigrations(type));
    else unfit.add(type);
  }
  // One fault is told once: what rests on a type that has failed isn't tried.
  for (const binding of ofOwn(bindings))
    if (!unfit.has(binding) && !passes(binding, () => checkEvaluation(registry, binding))) unfit.add(binding);
  for (const track of ofOwn(tracks)) {
    if ([track, track.binding, track.section].some((type) => type && unfit.has(type))) continue;
    const candidates = [...bindings.values()].filter((type) => !unfit.has(type));
    passes(track, () =>
      track.binding
        ? checkEvaluation(registry, track.binding, track)
        : checkShared(registry, candidates, track),
    );
  }
  return findings;
}
