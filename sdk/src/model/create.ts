import type { BindingType, ItemType, TakeType, TrackType } from '../plugin/types';
import { Refusal } from '../refusal';
import { seconds, type TimeRange, ticks, ZERO } from '../time/ticks';
import {
  type Binding,
  type Item,
  newId,
  type Section,
  type Sequence,
  type ShowObject,
  type Take,
  type Track,
} from './show';

/** Model data in which whatever has a default may be left out, at any depth. */
export type Given<Data> = Data extends object ? { [Key in keyof Data]?: Given<Data[Key]> } : Data;

/** A section's range and, if wanted, its eases, offset, dissolve and notes. */
export type Placement = TimeRange & Partial<Omit<Section, keyof Item>>;

function createItem<Data>(type: ItemType<Data>, data: unknown): Item<Data> {
  return { id: newId(), type: type.id, version: type.version, data: type.model.parse(data) };
}

export function createObject<Data>(
  type: BindingType<Data>,
  name: string,
  data?: Given<Data>,
): ShowObject<Data> {
  return { ...createItem(type, data ?? {}), name };
}

export function createSection<Data>(
  track: TrackType<Data>,
  placement: Placement,
  data?: Given<Data>,
): Section<Data> {
  if (placement.end <= placement.start) throw new Refusal('A section must have some length');
  const ease = ticks(Math.min(track.section.ease ?? 0, Math.floor((placement.end - placement.start) / 2)));
  return {
    ...createItem(track.section, data ?? {}),
    ...(ease > 0 && { easeIn: ease, easeOut: ease }),
    ...placement,
  };
}

export function createTrack<Data>(type: TrackType<Data>, sections: readonly Section<Data>[] = []): Track {
  return { ...createItem(type, {}), sections: Object.fromEntries(sections.map((one) => [one.id, one])) };
}

/** The take gets an empty track of each of its type's tracks that isn't given. */
export function createTake(type: TakeType, name: string, tracks: readonly Track[] = []): Take {
  const complete = type.tracks.map(
    (one) => tracks.find((track) => track.type === one.id) ?? createTrack(one),
  );
  return { ...createItem(type, {}), name, tracks: complete };
}

/** Binds an object, or a binding type alone, to a song. The last take is the active one. */
export function createBinding(
  target: ShowObject | BindingType,
  content: Partial<Pick<Binding, 'tracks' | 'takes' | 'group'>> = {},
): Binding {
  const refers =
    'kind' in target ? { type: target.id, object: null } : { type: target.type, object: target.id };
  return {
    id: newId(),
    ...refers,
    tracks: [],
    takes: [],
    ...content,
    activeTake: content.takes?.at(-1)?.id ?? null,
  };
}

export function createSong(name: string, settings: Partial<Sequence> = {}): Sequence {
  return {
    id: newId(),
    name,
    length: seconds(180),
    rate: { num: 30, den: 1 },
    dropFrame: false,
    startTimecode: '01:00:00:00',
    tempo: [{ at: ZERO, bpm: 120, beatsPerBar: 4 }],
    atEnd: 'hold',
    markers: [],
    groups: [],
    bindings: [],
    ...settings,
  };
}
