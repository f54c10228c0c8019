import { type Show, sectionIndex, type Track } from '@sequoia/sdk';
import { allTracks } from '@sequoia/sdk/internal';

/** A, B … Z, AA, AB … */
function letters(count: number): string {
  return (
    (count > 26 ? letters(Math.floor((count - 1) / 26)) : '') + String.fromCharCode(65 + ((count - 1) % 26))
  );
}

/** Numbers a track's sections from 1, and keeps those numbers from now on. */
export function lockNumbers(track: Track): void {
  const { sections } = sectionIndex(track);
  track.numbers = sections.map((_, i) => String(i + 1));
  for (const [i, one] of sections.entries()) track.sections[one.id] = { ...one, number: String(i + 1) };
}

export function unlockNumbers(track: Track): void {
  delete track.numbers;
  for (const { number: _number, ...one } of sectionIndex(track).sections) track.sections[one.id] = one;
}

/**
 * Gives a new shot the number of the one before it, and the first letter that has never been used with
 * that. Of two shots with one number, as after a split, the earlier keeps it.
 */
function numberNewShots(track: Track, issued: string[]): void {
  const used = new Set(issued);
  const { sections } = sectionIndex(track);
  for (const { number } of sections)
    if (number !== undefined && used.size < used.add(number).size) issued.push(number);
  const seen = new Set<string>();
  let base = '0';
  for (const one of sections) {
    let { number } = one;
    if (number === undefined || seen.has(number)) {
      let count = 1;
      while (used.has(base + letters(count))) count++;
      number = base + letters(count);
      used.add(number);
      issued.push(number);
      track.sections[one.id] = { ...one, number };
    }
    seen.add(number);
    base = /^\d+/.exec(number)?.[0] ?? base;
  }
}

export function hasNumbers({ songs }: Show): boolean {
  const some = ({ tracks }: { tracks: Track[] }): boolean => tracks.some((track) => track.numbers);
  return songs.some(({ bindings }) => bindings.some((binding) => some(binding) || binding.takes.some(some)));
}

/** Run on the draft after every change, so that no command has to know about locked numbers. */
export function settleNumbers(draft: Show): void {
  for (const track of draft.songs.flatMap((song) => song.bindings.flatMap(allTracks))) {
    if (track.numbers) numberNewShots(track, track.numbers);
  }
}
