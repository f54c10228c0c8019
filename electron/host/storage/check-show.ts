import {
  type Binding,
  parseTimecode,
  Refusal,
  type Section,
  type Sequence,
  type Show,
  type TakeType,
  type Track,
  z,
} from '@sequoia/sdk';
import {
  allowsDropFrame,
  allTracks,
  type Item,
  type ItemType,
  messageOf,
  nestPlan,
  pluginCalls,
  pluginOf,
  type Registry,
  refuseUnlessJson,
  type SectionChange,
  sameJson,
  unusable,
} from '@sequoia/sdk/internal';
import { firstIssue } from '../first-issue';
import { renameRepeats } from './repeated-ids';
import { sectionSchema, showSchema } from './show-schema';

/** For a whole show, however large, with its migrations. */
const WALK_LIMIT_MS = 60_000;

/** `place` words where the item is, which is wanted only if it is refused. */
type Visit = (item: Item, type: ItemType | undefined, place: () => string) => void;

/** What needs no looking into again. */
type Known = { objects: readonly Item[]; tracks: readonly Track[] };

const tracksOf = (show: Show): Track[] => show.songs.flatMap((song) => song.bindings.flatMap(allTracks));

export function parsed<Output>(schema: z.ZodType<Output>, value: unknown, place: string): Output {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal(firstIssue(result.error, place));
  return result.data;
}

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/** As `parsed`, for schemas that see every section. */
function parsedOften(schema: z.ZodType, value: unknown, place: () => string, within = ''): unknown {
  let quick = compiled.get(schema);
  if (!quick) {
    quick = z.compile(schema);
    compiled.set(schema, quick);
  }
  const result = quick.safeParse(value);
  if (!result.success) throw new Refusal(firstIssue(result.error, place() + within));
  return result.data;
}

/** A section is one of thousands, and its type's model is worth compiling. */
function parsedData(item: Item, type: ItemType, data: unknown, place: () => string): unknown {
  return 'start' in item
    ? parsedOften(type.model, data, place, '.data')
    : parsed(type.model, data, `${place()}.data`);
}

function refuse(place: string, cause: string): never {
  throw new Refusal(`${place}: ${cause}`);
}

/** Checks some of a track's sections, and visits them. */
function checkSections(
  track: Track,
  ids: readonly string[],
  registry: Registry,
  visit: Visit,
  place: string,
): void {
  const type = registry.tracks.get(track.type);
  const expected = type && !unusable(track, type) ? type.section : undefined;
  let id = '';
  const here = (): string => `${place}.sections["${id}"]`;
  for (id of ids) {
    const section = track.sections[id] as Section;
    parsedOften(sectionSchema, section, here);
    if (section.id !== id) refuse(here(), `it is filed under another id than its own, "${section.id}"`);
    if (expected && section.type !== expected.id)
      refuse(here(), `a ${section.type} can't be on a ${track.type} track`);
    visit(section, expected ?? registry.sections.get(section.type), here);
  }
}

/** Walks a show, checks how its parts refer to each other, and visits each item that isn't `known`. */
class Walk {
  private readonly ids = new Set<string>();
  private readonly knownTracks: Map<string, Track>;

  constructor(
    private readonly show: Show,
    private readonly registry: Registry,
    private readonly visit: Visit,
    private readonly known?: Known,
  ) {
    this.knownTracks = new Map(known?.tracks.map((track) => [track.id, track]));
  }

  run(): void {
    const { show, registry } = this;
    parsed(showSchema, show, '');
    for (const [i, media] of show.media.entries()) this.claim(media.id, `media[${i}]`);
    for (const [i, object] of show.objects.entries()) {
      this.claim(object.id, `objects[${i}]`);
      if (!this.known?.objects.includes(object))
        this.visit(object, registry.bindings.get(object.type), () => `objects[${i}]`);
    }
    for (const [i, song] of show.songs.entries()) this.song(song, `songs[${i}]`);
  }

  private claim(id: string, place: string): void {
    if (this.ids.has(id)) refuse(place, `the id "${id}" is used twice`);
    this.ids.add(id);
  }

  private song(song: Sequence, place: string): void {
    this.claim(song.id, place);
    if (song.dropFrame && !allowsDropFrame(song.rate))
      refuse(place, 'drop-frame needs a rate of 29.97 or 59.94');
    try {
      parseTimecode(song.startTimecode, song);
    } catch (error) {
      refuse(`${place}.startTimecode`, messageOf(error));
    }
    const bound = new Set<string>();
    for (const [i, binding] of song.bindings.entries()) {
      const here = `${place}.bindings[${i}]`;
      if (binding.group && !song.groups.some((group) => group.id === binding.group)) {
        refuse(here, `there is no group "${binding.group}"`);
      }
      if (binding.object !== null) {
        const object = this.show.objects.find((one) => one.id === binding.object);
        if (!object) refuse(here, `there is no object "${binding.object}"`);
        if (object.type !== binding.type)
          refuse(here, `${object.name} is a ${object.type}, not a ${binding.type}`);
        if (bound.has(object.id)) refuse(here, `${object.name} is bound twice in one song`);
        bound.add(object.id);
      }
      this.binding(binding, here);
    }
  }

  private binding(binding: Binding, place: string): void {
    this.claim(binding.id, place);
    if (binding.activeTake !== null && !binding.takes.some((take) => take.id === binding.activeTake)) {
      refuse(place, `there is no take "${binding.activeTake}"`);
    }
    for (const [i, track] of binding.tracks.entries())
      this.track(track, binding, undefined, `${place}.tracks[${i}]`);
    for (const [i, take] of binding.takes.entries()) {
      const here = `${place}.takes[${i}]`;
      const type = this.registry.takes.get(take.type);
      this.claim(take.id, here);
      if (type && type.binding.id !== binding.type)
        refuse(here, `a ${take.type} can't be on a ${binding.type}`);
      this.visit(take, type, () => here);
      const current = unusable(take, type) ? undefined : type;
      for (const [n, track] of take.tracks.entries())
        this.track(track, binding, current, `${here}.tracks[${n}]`);
    }
  }

  private track(track: Track, binding: Binding, take: TakeType | undefined, place: string): void {
    this.claim(track.id, place);
    const type = this.registry.tracks.get(track.type);
    if (type?.binding && type.binding.id !== binding.type)
      refuse(place, `a ${track.type} track can't be on a ${binding.type}`);
    if (type && take && !take.tracks.includes(type))
      refuse(place, `a ${track.type} track can't be in a ${take.id}`);
    const known = this.knownTracks.get(track.id);
    if (known === track) return;
    this.visit(track, type, () => place);
    const ids = Object.keys(track.sections);
    const changed = known ? ids.filter((id) => known.sections[id] !== track.sections[id]) : ids;
    checkSections(track, changed, this.registry, this.visit, place);
  }
}

const placeOf = (path: SectionChange['path']): string =>
  path.map((key, i) => (i % 2 === 1 ? `[${key}]` : i === 0 ? key : `.${key}`)).join('');

/**
 * Refuses an edit that would leave a show that doesn't open again. Only what changed is parsed; and with
 * `changes`, which say that only those sections did, nothing else is looked at.
 */
export function checkEdit(
  before: Show,
  after: Show,
  registry: Registry,
  changes?: readonly SectionChange[],
): void {
  const visit: Visit = (item, type, place) => {
    if (type?.version === item.version) parsedData(item, type, item.data, place);
  };
  if (!changes) new Walk(after, registry, visit, { objects: before.objects, tracks: tracksOf(before) }).run();
  for (const { path, after: track, ids } of changes ?? []) {
    const present = ids.filter((id) => Object.hasOwn(track.sections, id));
    checkSections(track, present, registry, visit, placeOf(path));
  }
  // A file with such a fault opens, and has it named on the section.
  const known = nestPlan(before, registry).faults;
  const added = [...nestPlan(after, registry).faults].filter(
    ([id, { forbidden }]) => forbidden && !known.get(id)?.forbidden,
  );
  const changed = added.find(([, { song }]) => !before.songs.includes(song)) ?? added[0];
  if (changed) throw new Refusal(changed[1].cause);
}

/** Adds the keys that parsing gave defaults to. Nothing stored is changed or dropped: a field may only be renamed for a moment. */
function filledIn(stored: unknown, whole: unknown): unknown {
  if (stored === undefined) return whole;
  if (!(stored instanceof Object && whole instanceof Object)) return stored;
  const given = whole as Record<string, unknown>;
  if (Array.isArray(stored)) return stored.map((one, i) => filledIn(one, given[i]));
  if (Array.isArray(whole)) return stored;
  const kept = stored as Record<string, unknown>;
  return Object.fromEntries(
    Object.keys({ ...given, ...kept }).map((key) => [key, filledIn(kept[key], given[key])]),
  );
}

/** Whether `filledIn` has anything to add. It is asked of every section, and so copies nothing. */
function lacksDefaults(stored: unknown, whole: unknown): boolean {
  if (stored === whole) return false;
  if (stored === undefined) return true;
  if (!(stored instanceof Object && whole instanceof Object)) return false;
  const [kept, given] = [stored as Record<string, unknown>, whole as Record<string, unknown>];
  if (Array.isArray(stored)) return stored.some((one, i) => lacksDefaults(one, given[i]));
  if (Array.isArray(whole)) return false;
  for (const key in given) if (kept[key] === undefined || lacksDefaults(kept[key], given[key])) return true;
  return false;
}

/** An item's data at its type's version and with its defaults, or undefined if it needs no change. */
function upgraded(
  item: Item,
  type: ItemType | undefined,
  place: () => string,
): Pick<Item, 'version' | 'data'> | undefined {
  if (!type || item.version > type.version) return undefined;
  const { version } = type;
  if (item.version === version) {
    const whole = parsedData(item, type, item.data, place);
    if (!lacksDefaults(item.data, whole)) return undefined;
    const data = filledIn(item.data, whole);
    if (sameJson(data, item.data)) return undefined;
    refuseUnlessJson(data, [place(), 'data']);
    return { version, data };
  }
  let data = structuredClone(item.data);
  try {
    for (const migrate of type.migrations.slice(item.version - 1))
      data = migrate(data as Record<string, unknown>);
  } catch (error) {
    refuse(place(), `${item.type} could not be migrated from version ${item.version}: ${messageOf(error)}`);
  }
  data = parsedData(item, type, data, place);
  refuseUnlessJson(data, [place(), 'data']);
  return { version, data };
}

/**
 * Checks a show that was just read, and in place migrates its items, fills in their defaults and tells apart sections
 * that share an id. The data of a missing or newer plugin is left as it is. Returns whether anything changed.
 */
export function upgradeShow(show: Show, registry: Registry): boolean {
  let changed = false;
  let repeats = false;
  const sectionIds = new Set<string>();
  const visit: Visit = (item, type, place) => {
    if ('start' in item && sectionIds.size === sectionIds.add(item.id).size) repeats = true;
    const upgrade = upgraded(item, type, place);
    if (!upgrade) return;
    changed = true;
    Object.assign(item, upgrade);
  };
  pluginCalls.limited(() => new Walk(show, registry, visit).run(), WALK_LIMIT_MS);
  if (repeats) renameRepeats(show);
  return changed || repeats;
}

/** Checks one plugin's items in a show that is open, and returns what those that need an upgrade become. */
export function upgradesFor(
  show: Show,
  registry: Registry,
  plugin: string,
): Map<Item, Pick<Item, 'version' | 'data'>> {
  const upgrades = new Map<Item, Pick<Item, 'version' | 'data'>>();
  const visit: Visit = (item, type) => {
    // Its author knows it by its type, and not by where it is in the file.
    const upgrade = upgraded(item, type, () => item.type);
    if (upgrade) upgrades.set(item, upgrade);
  };
  const ofOthers = (item: Item): boolean => pluginOf(item.type) !== plugin;
  const known = { objects: show.objects.filter(ofOthers), tracks: tracksOf(show).filter(ofOthers) };
  pluginCalls.limited(() => new Walk(show, registry, visit, known).run(), WALK_LIMIT_MS);
  return upgrades;
}
