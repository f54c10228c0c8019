import { type Binding, type Id, Refusal, type Sequence } from '@sequoia/sdk';
import { outlineOf } from '@sequoia/sdk/internal';

/** A group lasts as long as it has a member. */
function dropIfEmpty(song: Sequence, id: Id | undefined): void {
  const place = song.groups.findIndex((group) => group.id === id);
  if (place >= 0 && !song.bindings.some(({ group }) => group === id)) song.groups.splice(place, 1);
}

export function removeBinding(song: Sequence, binding: Binding): void {
  song.bindings.splice(song.bindings.indexOf(binding), 1);
  dropIfEmpty(song, binding.group);
}

/** Puts a song's bindings in an order. Those that stay are no part of the undo step: one may be being recorded. */
export function reorder(song: Sequence, order: Binding[]): void {
  for (const [i, one] of order.entries()) if (one !== song.bindings[i]) song.bindings[i] = one;
}

/**
 * Puts bindings together in a group, or in none, before another binding, or with null at the end. By default
 * they follow the group's other members, or those of the group that they leave.
 */
export function placeBindings(
  song: Sequence,
  moving: readonly Binding[],
  group: Id | undefined,
  before?: Binding | null,
): void {
  const all = outlineOf(song).flatMap(({ bindings }) => bindings);
  const moved = all.filter((one) => moving.includes(one));
  const [first] = moved;
  if (!first) throw new Refusal('Choose the rows first, by their headings');
  const staying = all.filter((one) => !moving.includes(one));
  const after = (id: Id | undefined): number =>
    id === undefined ? 0 : staying.findLastIndex((one) => one.group === id) + 1;
  const wanted = before && staying.findIndex((one) => all.indexOf(one) >= all.indexOf(before));
  const usual = after(group) || after(first.group) || all.indexOf(first);
  const place = wanted === undefined ? usual : wanted === null || wanted < 0 ? staying.length : wanted;
  const left = moved.map((one) => one.group);
  for (const one of moved) {
    if (group === undefined) delete one.group;
    else one.group = group;
  }
  const order = outlineOf({ ...song, bindings: staying.toSpliced(place, 0, ...moved) });
  reorder(
    song,
    order.flatMap(({ bindings }) => bindings),
  );
  for (const id of left) dropIfEmpty(song, id);
}
