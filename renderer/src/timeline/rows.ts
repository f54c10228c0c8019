import {
  type Binding,
  type Group,
  type Id,
  type ObjectView,
  sectionIndex,
  type Take,
  type Track,
} from '@sequoia/sdk';
import {
  activeTakeOf,
  type Composer,
  outlineOf,
  playingTracks,
  pluginOf,
  recordableTake,
  trackTypesFor,
} from '@sequoia/sdk/internal';
import { translate } from '../language/t';
import type { ViewRegistry } from '../plugins/view-registry';
import { faultOf } from './fault';

export interface Row {
  key: string;
  /** A `lane` is a take that isn't active; a `summary` stands for a folded group. */
  kind: 'track' | 'lane' | 'group' | 'summary';
  top: number;
  height: number;
  depth: number;
  title: string;
  detail?: string;
  /** It names an object or a group, and not just a track. */
  heading?: boolean;
  /** It is its binding's first, and has the object's name. */
  named?: boolean;
  binding?: Binding;
  object?: ObjectView;
  take?: Take;
  track?: Track;
  /** Its track is a switcher's, whose sections are numbered shots. */
  cuts?: boolean;
  /** No type of track fits its object, such as a device that only follows the cuts. */
  trackless?: boolean;
  /** Its track has no sections. */
  empty?: boolean;
  /** What its M, S and L buttons switch. */
  switches?: { id: Id; muted: boolean; solo: boolean; locked: boolean };
  fold?: { id: Id; folded: boolean };
  /** Its object can be armed for recording. */
  recordable?: boolean;
  /** Recording is the way to fill it, unlike an object that only a signal would arm. */
  played?: boolean;
  /** Why it doesn't play. */
  fault?: string;
  /** A mute, or a solo elsewhere, silences it. */
  silent?: boolean;
  /** The one that the user gave its track, or else its group. */
  color?: string;
  /** The group that it is in, or that it heads. */
  group?: Group;
  /** Of a group: the rows of its tracks, whether or not they are on show. */
  members?: readonly Row[];
}

type Draft = Omit<Row, 'top'>;

const HEIGHTS = { painted: 44, cuts: 36, track: 26, lane: 20, group: 24, summary: 30 } as const;
/** Groups with more bindings than this start folded. */
const LARGE_GROUP = 8;

function switchesOf(
  { id, muted = false, solo = false }: Pick<Track, 'id' | 'muted' | 'solo'>,
  tracks: readonly Track[],
): Row['switches'] {
  return { id, muted, solo, locked: tracks.length > 0 && tracks.every(({ locked }) => locked) };
}

function bindingRows(
  world: Composer,
  views: Pick<ViewRegistry, 'painters'>,
  binding: Binding,
  folds: Readonly<Record<Id, boolean>>,
): Draft[] {
  const { registry } = world;
  const object = world.object(binding.object ?? binding.id);
  const stored = world.show.objects.find((one) => one.id === binding.object);
  const name = object?.name ?? stored?.name ?? binding.type;
  const depth = binding.group ? 1 : 0;
  const take = activeTakeOf(binding);
  const others = binding.takes.filter((one) => one !== take).reverse();
  const folded = folds[binding.id] ?? false;
  const recordable = object && recordableTake(world, object) !== undefined;
  const head = {
    title: name,
    depth,
    heading: depth === 0,
    named: true,
    binding,
    object,
    recordable,
    played: recordable && typeof object.bindingType.armedByDefault !== 'function',
    fold: others.length > 0 ? { id: binding.id, folded } : undefined,
  };
  const tracks = playingTracks(binding).map((track, i, all): Draft => {
    const type = registry.tracks.get(track.type);
    const title = track.name ?? translate(type?.title ?? track.type);
    const isCuts = registry.switchers.get(binding.type)?.track === type && type !== undefined;
    const painted = type !== undefined && views.painters.has(type.section.id);
    const row: Draft = {
      key: track.id,
      kind: 'track',
      height: HEIGHTS[painted ? 'painted' : isCuts ? 'cuts' : 'track'],
      depth: depth + 1,
      title,
      object,
      take: take?.tracks.includes(track) ? take : undefined,
      track,
      binding,
      cuts: isCuts,
      empty: sectionIndex(track).sections.length === 0,
      switches: switchesOf(track, [track]),
      fault: faultOf(world, binding, track),
      silent: !world.isPlaying(track.id),
    };
    if (i > 0) return take && track === take.tracks[0] ? { ...row, detail: take.name } : row;
    // With no object to be named after, the heading is the track's own.
    if (binding.object === null) return { ...row, ...head, title, detail: row.take?.name };
    const told = all.length > 1 || track.name || pluginOf(track.type) !== pluginOf(binding.type);
    return { ...row, ...head, detail: row.take?.name ?? (told ? title : undefined) };
  });
  const lanes = others.map(
    (one): Draft => ({
      key: one.id,
      kind: 'lane',
      height: HEIGHTS.lane,
      depth: depth + 1,
      title: one.starred ? `${one.name} ★` : one.name,
      object,
      binding,
      take: one,
      track: one.tracks[0],
    }),
  );
  const empty: Draft = {
    key: binding.id,
    kind: 'track',
    height: HEIGHTS[head.played ? 'cuts' : 'track'],
    ...head,
    trackless: tracks.length === 0 && trackTypesFor(world, binding).length === 0,
    fault: faultOf(world, binding),
  };
  return [...(tracks.length > 0 ? tracks : [empty]), ...(folded ? [] : lanes)];
}

/** The timeline's rows, top to bottom. */
export function buildRows(
  world: Composer,
  views: Pick<ViewRegistry, 'painters'>,
  folds: Readonly<Record<Id, boolean>>,
): Row[] {
  const drafts = outlineOf(world.song).flatMap(({ group, bindings }): Draft[] => {
    const inner = bindings
      .flatMap((binding) => bindingRows(world, views, binding, folds))
      .map((row) => ({ ...row, group, color: row.track?.color ?? group?.color }));
    if (!group) return inner;
    const folded = folds[group.id] ?? bindings.length > LARGE_GROUP;
    const kind = folded ? 'summary' : 'group';
    const head: Draft = {
      key: group.id,
      kind,
      height: HEIGHTS[kind],
      depth: 0,
      title: group.name,
      detail: folded ? String(bindings.length) : undefined,
      heading: true,
      group,
      color: group.color,
      members: inner.flatMap((row) => (row.kind === 'track' ? { ...row, top: 0 } : [])),
      switches: switchesOf(group, bindings.flatMap(playingTracks)),
      fold: { id: group.id, folded },
    };
    return folded ? [head] : [head, ...inner];
  });
  let top = 0;
  return drafts.map((draft) => {
    top += draft.height;
    return { ...draft, top: top - draft.height };
  });
}
