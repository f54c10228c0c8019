import {
  type Binding,
  frames,
  type Id,
  type ObjectView,
  Refusal,
  type Sequence,
  type TimeRange,
  type Track,
} from '@sequoia/sdk';
import {
  allTracks,
  type Composer,
  findRig,
  playingTracks,
  type Rig,
  type Suggestion,
} from '@sequoia/sdk/internal';
import type { Editing } from '../editing/lanes';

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

/** One of the song's bindings in the draft, by its own id or its object's id, name or number. Its plugin may be missing. */
export function bindingIn({ world, song }: Editing, wanted: string | number): Binding {
  return song.bindings.find(({ id }) => id === wanted) ?? bindingOf(song, boundObject(world, wanted));
}

function nameOf({ show, registry }: Composer, binding: Binding): string {
  return (
    show.objects.find(({ id }) => id === binding.object)?.name ??
    registry.bindings.get(binding.type)?.title ??
    binding.type
  );
}

export function bindingChoices(
  world: Composer,
  fits: (binding: Binding) => boolean = () => true,
): Suggestion {
  const choices = world.song.bindings
    .filter(fits)
    .map((binding) => ({ value: binding.id, label: nameOf(world, binding), named: Boolean(binding.object) }));
  return { value: choices[0]?.value, choices };
}

export function trackChoices(world: Composer): Suggestion {
  const choices = world.song.bindings.flatMap((binding) =>
    playingTracks(binding).map(({ id, name, type }) => ({
      value: id,
      label: nameOf(world, binding) + (name ? ` · ${name}` : ''),
      named: Boolean(binding.object || name),
      detail: name ? undefined : (world.registry.tracks.get(type)?.title ?? type),
    })),
  );
  return { value: choices[0]?.value, choices };
}

export function typeChoices(types: readonly { id: string; title: string }[]): Suggestion {
  return { value: types[0]?.id, choices: types.map(({ id, title }) => ({ value: id, label: title })) };
}

export type Part = TimeRange & { id: Id; name: string };

export function partsOf(song: Sequence): Part[] {
  return song.markers.flatMap(({ id, name, at, end }) =>
    end === undefined ? [] : { id, name, start: at, end },
  );
}

/** A part's first frame may begin just before the part does. */
export function partAt({ song, time }: Composer): Part | undefined {
  const within = time + frames(0.5, song.rate);
  return partsOf(song).findLast(({ start, end }) => start <= within && within < end);
}

/** Moves one of a list, in place, some places towards its end. */
export function shift<One>(list: One[], one: One, by: number): void {
  const from = list.indexOf(one);
  const to = Math.max(0, Math.min(list.length - 1, from + by));
  if (to === from && by !== 0)
    throw new Refusal(by < 0 ? 'It is already the first' : 'It is already the last');
  list.splice(to, 0, ...list.splice(from, 1));
}
