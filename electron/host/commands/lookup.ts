import {
  type Binding,
  type Composer,
  type Id,
  type ObjectView,
  Refusal,
  type Section,
  type Sequence,
  type Track,
} from '@sequoia/sdk';
import { allTracks, findRig, type Rig } from '@sequoia/sdk/internal';

/** Finds one of a list by id, by name, or by its number from 1. */
export function choose<One extends { id: Id; name: string }>(
  list: readonly One[],
  wanted: string | number,
  kind: string,
): One {
  const text = String(wanted).trim();
  const named = (one: One): boolean => one.id === text || one.name === text;
  const found =
    (typeof wanted === 'string' ? list.find(named) : undefined) ??
    (/^\d+$/.test(text)
      ? list[Number(text) - 1]
      : list.find((one) => one.name.toLowerCase() === text.toLowerCase()));
  if (found) return found;
  const known = list.map((one, i) => `${i + 1} "${one.name}"`).join(', ');
  throw new Refusal(
    `There is no ${kind} "${text}"; there ${list.length === 1 ? 'is' : 'are'} ${known || 'none'}`,
  );
}

export function rigOf(world: Composer): Rig {
  const rig = findRig(world);
  if (!rig) throw new Refusal('The show has no camera rig');
  return rig;
}

/** One of the song's objects, by its own or its binding's id, name or number; by default the camera rig. */
export function boundObject(world: Composer, wanted: string | number | undefined): ObjectView {
  if (wanted === undefined) return rigOf(world).object;
  const bound = world.allObjects().filter((object) => object.binding);
  return bound.find((object) => object.binding?.id === wanted) ?? choose(bound, wanted, 'binding');
}

/** An object's binding in a draft of the song. */
export function bindingOf(song: Sequence, object: ObjectView): Binding {
  const binding = song.bindings.find((one) => one.id === object.binding?.id);
  if (!binding) throw new Refusal(`${object.name} is not in this song`);
  return binding;
}

export function trackById(song: Sequence, id: Id): Track {
  const track = song.bindings.flatMap(allTracks).find((one) => one.id === id);
  if (!track) throw new Refusal(`There is no track "${id}" in this song`);
  return track;
}

/** Finds sections in the song as it stands, each with its track in the draft. */
export function sectionsById(
  { world, song }: { world: Composer; song: Sequence },
  ids: readonly Id[],
): { track: Track; section: Section }[] {
  const tracks = world.song.bindings.flatMap(allTracks);
  const drafts = song.bindings.flatMap(allTracks);
  return [...new Set(ids)].map((id) => {
    const i = tracks.findIndex((one) => Object.hasOwn(one.sections, id));
    const [track, section] = [drafts[i], tracks[i]?.sections[id]];
    if (!track || !section) throw new Refusal(`There is no section "${id}" in this song`);
    return { track, section };
  });
}
