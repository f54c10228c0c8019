import { type Binding, newId, type Take, type TimeRange } from '@sequoia/sdk';
import { addSection, clearRange, copyTakeRange, healSeam } from '@sequoia/sdk/internal';

/** `wanted`, or "wanted 2", "wanted 3"… if that is taken. */
export function freeName(taken: readonly { name: string }[], wanted: string): string {
  let name = wanted;
  for (let n = 2; taken.some((one) => one.name === name); n++) name = `${wanted} ${n}`;
  return name;
}

/** Adds an unlocked, unstarred copy of a take as it stands, and makes it the active one. */
export function duplicateTake(
  binding: Binding,
  { starred: _starred, comp: _comp, ...source }: Take,
  name: string,
): Take {
  const tracks = source.tracks.map(({ locked: _locked, numbers, ...track }) => {
    const copy = { ...track, ...(numbers && { numbers: [...numbers] }), id: newId(), sections: {} };
    for (const section of Object.values(track.sections)) addSection(copy, section);
    return copy;
  });
  const take = { ...source, id: newId(), name: freeName(binding.takes, name), tracks };
  binding.takes.push(take);
  binding.activeTake = take.id;
  return take;
}

/** Replaces a range of one take with the same range of another. */
export function useRange(into: Take, source: Take, range: TimeRange): void {
  for (const track of into.tracks) {
    clearRange(track, range);
    // A take may have several tracks of a type, as lyrics that overlap do. They pair off in order.
    const alike = ({ tracks }: Take): Take['tracks'] => tracks.filter(({ type }) => type === track.type);
    copyTakeRange(
      { ...source, tracks: alike(source).slice(alike(into).indexOf(track)) },
      track,
      range.start,
      range.end,
    );
    healSeam(track, range.start);
    healSeam(track, range.end);
  }
}
