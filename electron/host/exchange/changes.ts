import type { Binding, Id, Section, Sequence, Show, Track, World } from '@sequoia/sdk';
import type { Composer, Registry } from '@sequoia/sdk/internal';
import {
  allTracks,
  type ImportChange,
  type ImportedCue,
  rateName,
  sameJson,
  timecodeAt,
} from '@sequoia/sdk/internal';

type Counts = Pick<ImportChange, 'added' | 'changed' | 'removed'>;

const MOST_LINES = 200;
const MOST_NAMES = 6;
const LONGEST_LABEL = 200;
const ONE_CHANGE: Counts = { added: 0, changed: 1, removed: 0 };

/** Each of two lists, as it was and as it is. Those that are the same are left out. */
function pairs<One extends { id: Id }>(
  before: readonly One[] = [],
  after: readonly One[] = [],
): { was?: One; now?: One; either: One }[] {
  const old = new Map(before.map((one) => [one.id, one]));
  const kept = new Set(after.map(({ id }) => id));
  return [
    ...after
      .map((now) => ({ was: old.get(now.id), now, either: now }))
      .filter(({ was, now }) => !sameJson(was, now)),
    ...before.filter(({ id }) => !kept.has(id)).map((was) => ({ was, either: was })),
  ];
}

function count(list: readonly { was?: unknown; now?: unknown }[]): Counts {
  const added = list.filter(({ was }) => !was).length;
  const removed = list.filter(({ now }) => !now).length;
  return { added, changed: list.length - added - removed, removed };
}

const line = (kind: string, name: string, counts: Counts): ImportChange[] =>
  counts.added + counts.changed + counts.removed > 0 ? [{ kind, name, ...counts }] : [];

const setting = (kind: string, was: string, now: string): ImportChange[] =>
  was === now ? [] : line(kind, `${was} → ${now}`, ONE_CHANGE);

/** One tempo, or the slowest and the fastest. */
function tempoOf({ tempo }: Sequence): string {
  const sorted = tempo.map(({ bpm }) => Math.round(bpm * 100) / 100).sort((a, b) => a - b);
  return [...new Set([sorted[0], sorted.at(-1)])].join('–');
}

function settingsOf(was: Sequence, now: Sequence): ImportChange[] {
  const of = (kind: string, read: (song: Sequence) => string): ImportChange[] =>
    setting(kind, read(was), read(now));
  return [
    ...of('Name', (song) => song.name),
    ...of('Frame rate', (song) => rateName(song.rate) + (song.dropFrame ? ' DF' : '')),
    ...of('Start timecode', (song) => song.startTimecode),
    ...(was.length === now.length ? [] : of('End of the song', (song) => timecodeAt(song, song.length))),
    ...(sameJson(was.tempo, now.tempo)
      ? []
      : line('Tempo', `${tempoOf(was)} → ${tempoOf(now)} bpm`, ONE_CHANGE)),
  ];
}

function bindingChanges(
  name: string,
  was: Binding | undefined,
  now: Binding | undefined,
  registry: Registry,
): ImportChange[] {
  const takes = [...(now?.takes ?? []), ...(was?.takes ?? [])];
  const placeOf = (track: Track): string =>
    [name, takes.find(({ tracks }) => tracks.includes(track))?.name, track.name].filter(Boolean).join(' · ');
  const active = now?.takes.find(({ id }) => id === now.activeTake && id !== was?.activeTake);
  return [
    ...pairs(was?.takes, now?.takes).flatMap((take) =>
      take.was && take.now ? [] : line('Takes', `${name} · ${take.either.name}`, count([take])),
    ),
    ...(active && was?.activeTake ? line('Active take', `${name} · ${active.name}`, ONE_CHANGE) : []),
    ...pairs(was && allTracks(was), now && allTracks(now)).flatMap((track) => {
      const title = registry.tracks.get(track.either.type)?.title ?? track.either.type;
      const sections = pairs(
        Object.values(track.was?.sections ?? {}),
        Object.values(track.now?.sections ?? {}),
      );
      return line(title, placeOf(track.either), count(sections));
    }),
  ];
}

/** A rig that has gained cameras is told of by their names. */
export function withNewCameras(changes: ImportChange[], before: World, after: World): ImportChange[] {
  const [had, rig] = [
    new Set(
      before
        .gallery()
        ?.cameras()
        .map(({ id }) => id),
    ),
    after.gallery(),
  ];
  const names = rig?.cameras().flatMap(({ id, name }) => (had.has(id) ? [] : name)) ?? [];
  if (names.length === 0) return changes;
  const name = names.slice(0, MOST_NAMES).join(', ') + (names.length > MOST_NAMES ? ', …' : '');
  const cameras = { kind: 'Cameras', name, added: names.length, changed: 0, removed: 0 };
  return changes.map((one) => (one.kind === 'Object' && one.name === rig?.object.name ? cameras : one));
}

/** The first `most` of the song's new markers and labelled sections, in time order. */
export function newCues(before: World, after: Composer, registry: Registry, most: number): ImportedCue[] {
  const sectionsOf = (binding: Binding | undefined): Section[] =>
    binding ? allTracks(binding).flatMap(({ sections }) => Object.values(sections)) : [];
  const had = new Set(
    [...before.song.markers, ...before.song.bindings.flatMap(sectionsOf)].map(({ id }) => id),
  );
  const markers = after.song.markers.map(({ id, at, name }) => ({ id, at, label: () => name }));
  const sections = after.allObjects().flatMap((object) =>
    sectionsOf(object.binding).map((section) => ({
      id: section.id,
      at: section.start,
      label: () => registry.sections.get(section.type)?.appearance?.(section, object, after).label,
    })),
  );
  return [...markers, ...sections]
    .filter(({ id }) => !had.has(id))
    .sort((a, b) => a.at - b.at)
    .slice(0, most)
    .map(({ at, label }) => ({
      timecode: timecodeAt(after.song, at),
      label: label()?.slice(0, LONGEST_LABEL) ?? '',
    }))
    .filter(({ label }) => label !== '');
}

/** What tells one show from another, for the user to agree to. A track's line counts its sections. */
export function changesBetween(before: Show, after: Show, registry: Registry): ImportChange[] {
  const objects = [...after.objects, ...before.objects];
  const nameOf = ({ object }: Binding): string => objects.find(({ id }) => id === object)?.name ?? '';
  const songs = pairs(before.songs, after.songs);
  const lines = [
    ...setting('Name', before.name, after.name),
    ...line('Media', '', count(pairs(before.media, after.media))),
    ...pairs(before.objects, after.objects).flatMap((one) => line('Object', one.either.name, count([one]))),
    ...songs.flatMap(({ was, now, either }) => [
      ...(was && now && songs.length === 1 ? [] : line('Song', either.name, count([{ was, now }]))),
      ...(was && now ? settingsOf(was, now) : []),
      ...line('Markers', either.name, count(pairs(was?.markers, now?.markers))),
      ...pairs(was?.bindings, now?.bindings).flatMap((one) =>
        bindingChanges(nameOf(one.either), one.was, one.now, registry),
      ),
    ]),
  ];
  if (lines.length === 0 && !sameJson(before, after)) return line('Other changes', '', ONE_CHANGE);
  const rest = lines.splice(MOST_LINES);
  const sum = (key: keyof Counts): number => rest.reduce((total, one) => total + one[key], 0);
  return [
    ...lines,
    ...line('Other changes', '', { added: sum('added'), changed: sum('changed'), removed: sum('removed') }),
  ];
}
