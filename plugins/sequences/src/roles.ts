import { type Id, playingTracks, type Sequence, type Show } from '@sequoia/sdk';
import { childOf, type NestData, nestModel } from './model';

/** Something in a nested sequence that another object can play, or that can be left out. */
export interface Role {
  /** Its object's id, or its binding's. */
  id: Id;
  type: string;
  /** Null for a track that is bound to nothing. */
  name: string | null;
}

/** Adds to `found` those of the ids that some data holds. */
function collect(data: unknown, ids: ReadonlySet<Id>, found: Set<Id>): void {
  if (typeof data === 'string' && ids.has(data)) found.add(data);
  else if (typeof data === 'object' && data !== null)
    for (const one of Object.values(data)) collect(one, ids, found);
}

/** Whatever has sections in a sequence or in those within it, and the objects that these refer to. */
export function rolesOf(show: Show, sequence: Sequence, nestTrack: string): Role[] {
  const objects = new Set(show.objects.map(({ id }) => id));
  const used = new Set<Id>();
  const loose: Role[] = [];
  const songs = new Set([sequence]);
  for (const song of songs) {
    for (const binding of song.bindings) {
      const sections = playingTracks(binding).flatMap((track) => Object.values(track.sections));
      for (const { data } of sections) {
        collect(data, objects, used);
        const inner =
          binding.type === nestTrack && childOf(show, nestModel.safeParse(data).data?.song ?? null);
        if (inner) songs.add(inner);
      }
      if (sections.length === 0 || binding.type === nestTrack) continue;
      if (binding.object === null) loose.push({ id: binding.id, type: binding.type, name: null });
      else used.add(binding.object);
    }
  }
  return [
    ...show.objects.filter(({ id }) => used.has(id)).map(({ id, type, name }) => ({ id, type, name })),
    ...loose,
  ];
}

/** A nesting section with each of its parts played by the stand-in for whoever played it. */
export function recast(data: NestData, show: Show, standIn: (object: Id) => Id, nestTrack: string): NestData {
  const child = childOf(show, data.song);
  let { cast } = data;
  for (const { id } of child ? rolesOf(show, child, nestTrack) : []) {
    const { [id]: before = id, ...others } = cast;
    const player = before === null ? null : standIn(before);
    if (player !== before) cast = player === id ? others : { ...others, [id]: player };
  }
  return cast === data.cast ? data : { ...data, cast };
}
