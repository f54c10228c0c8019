import type { Composer } from '../evaluate/composer';
import type { ObjectView } from '../evaluate/world';
import { unreadable } from '../media/readings';
import { nestPlan } from '../nest/nest-plan';
import { unusable } from '../plugin/registry';
import type { ItemType } from '../plugin/types';
import { idsAt, type Reference, referencesOf } from './references';
import { isRelevant } from './relevance';
import { sectionIndex } from './section-index';
import { type Id, playingTracks, type Sequence, type Track } from './show';

/** Why each of the show's files can't be had, for those that can't. */
export type BadFiles = ReadonlyMap<Id, string>;

/** What is wrong with an id, if it leads nowhere. */
function referenceProblem(
  world: Composer,
  format: Reference['format'],
  id: Id,
  files: BadFiles,
): string | undefined {
  const { show } = world;
  const list: readonly { id: Id }[] =
    format === 'file' ? show.media : format === 'song' ? show.songs : show.objects;
  const cause = format === 'file' ? world.registry.readings.problem(id) : undefined;
  const path = cause && show.media.find((one) => one.id === id)?.path;
  if (cause && path) return unreadable(path, cause);
  if (list.some((one) => one.id === id)) return files.get(id);
  const name = show.deleted?.find((one) => one.id === id)?.name ?? id;
  if (format === 'file') return world.t('Missing media: {0}', name);
  return format === 'song' ? world.t('Deleted song: {0}', name) : world.t('Deleted object: {0}', name);
}

/** The first of the references in some data that leads nowhere. */
export function dataProblem(
  world: Composer,
  type: ItemType | undefined,
  data: unknown,
  files: BadFiles,
): string | undefined {
  for (const { format, path, ...relevance } of type ? referencesOf(type.model) : []) {
    if (!isRelevant(relevance, data)) continue;
    for (const id of idsAt(data, path)) {
      const problem = referenceProblem(world, format, id, files);
      if (problem) return problem;
    }
  }
  return undefined;
}

export function ownProblem(ask: () => string | undefined): string | undefined {
  try {
    const problem = ask();
    return problem ? String(problem) : undefined;
  } catch {
    // It is in the plugin's log.
    return undefined;
  }
}

/** The first thing that is missing within a song that is nested, or within one that it plays. */
function innerProblem(world: Composer, nested: Sequence, files: BadFiles): string | undefined {
  const plan = nestPlan(world.show, world.registry);
  for (const song of plan.within(nested)) {
    for (const track of song.bindings.flatMap(playingTracks)) {
      const type = world.registry.tracks.get(track.type)?.section;
      if (!type || (!type.nests && referencesOf(type.model).length === 0)) continue;
      for (const section of sectionIndex(track).sections.filter((one) => !unusable(one, type))) {
        const problem = dataProblem(world, type, section.data, files) ?? plan.faults.get(section.id)?.cause;
        if (problem) return world.t('Within {0}: {1}', song.name, problem);
      }
    }
  }
  return undefined;
}

const casts = new WeakMap<object, string>();

/** Who is in the song, through nested songs too. */
function castOf(world: Composer): string {
  const all = world.allObjects();
  const cast = casts.get(all) ?? all.flatMap(({ id, binding }) => (binding ? id : [])).join();
  casts.set(all, cast);
  return cast;
}

/** What the labels, colours and problems of a track's sections depend on, besides the track itself. */
export function surroundingsOf(world: Composer, track: Track): unknown[] {
  const { show, song, registry } = world;
  const type = registry.tracks.get(track.type)?.section;
  const nests = type && (type.nests || referencesOf(type.model).some(({ format }) => format === 'song'));
  const revisions = [registry.revision, registry.readings.revision, registry.streams.revision];
  return [show.objects, show.media, ...revisions, song.tempo, castOf(world), nests && show.songs];
}

const ofObjects = new WeakMap<ObjectView, { from: unknown[]; problem: string | undefined }>();

/** Why an object can't be what it should. Keep `files` the same while it is. */
export function objectProblem(world: Composer, object: ObjectView, files: BadFiles): string | undefined {
  const { show, song, registry } = world;
  const from = [show, song, object.live, registry.revision, registry.readings.revision, files];
  const known = ofObjects.get(object);
  if (known?.from.every((part, i) => part === from[i])) return known.problem;
  const type = object.bindingType;
  const problem =
    dataProblem(world, type, object.data, files) ?? ownProblem(() => type.problem?.(object, world));
  ofObjects.set(object, { from, problem });
  return problem;
}

const NONE: ReadonlyMap<Id, string> = new Map();
const kept = new WeakMap<Track, { from: unknown[]; problems: ReadonlyMap<Id, string> }>();

/** Why sections of a track can't do what they say, by their ids, in time order. Keep `files` the same while it is. */
export function sectionProblems(
  world: Composer,
  object: ObjectView | undefined,
  track: Track,
  files: BadFiles,
): ReadonlyMap<Id, string> {
  const type = world.registry.tracks.get(track.type)?.section;
  if (!object || !type || (!type.problem && !type.nests && referencesOf(type.model).length === 0))
    return NONE;
  const from = [...surroundingsOf(world, track), files];
  const known = kept.get(track);
  if (known?.from.every((part, i) => part === from[i])) return known.problems;
  const problems = new Map<Id, string>();
  const plan = type.nests && nestPlan(world.show, world.registry);
  const links = plan?.tracksOf(world.song).find((one) => one.track === track)?.links;
  const children = new Set([...(links?.values() ?? [])].map(({ child }) => child));
  const inner = new Map([...children].map((child) => [child.id, innerProblem(world, child, files)]));
  for (const section of sectionIndex(track).sections) {
    if (unusable(section, type)) continue;
    const problem =
      dataProblem(world, type, section.data, files) ??
      plan?.faults.get(section.id)?.cause ??
      ownProblem(() => type.problem?.(section, object, world)) ??
      inner.get(links?.get(section.id)?.song ?? '');
    if (problem) problems.set(section.id, problem);
  }
  kept.set(track, { from, problems });
  return problems;
}
