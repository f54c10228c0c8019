import { opendir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { LostFile, Relinking } from '@sequoia/sdk/internal';
import { folded } from '../packing/names';

const SEARCH_LIMITS = { entries: 100_000, depth: 12 };
const MOST_CANDIDATES = 8;

export interface Search {
  lost: readonly LostFile[];
  /** With links followed. */
  folder: string;
  /** One file that the user has pointed out. */
  chosen?: { was: string; is: string };
  /** The files that the show's other media are, which none of the lost ones can be. */
  inUse: ReadonlySet<string>;
}

const nameOf = (file: string): string => folded(basename(file));

/** Where a file really is, if there is one. */
const fileAt = (path: string): Promise<string | undefined> =>
  stat(path).then(
    (found) => (found.isFile() ? realpath(path) : undefined),
    () => undefined,
  );

/** The files of some names under a folder, the nearest first. Hidden and linked folders are passed over. */
async function filesNamed(
  root: string,
  names: ReadonlySet<string>,
  limits: typeof SEARCH_LIMITS,
): Promise<{ byName: Map<string, string[]>; cutShort: boolean }> {
  const byName = new Map([...names].map((name) => [name, [] as string[]]));
  const queue = names.size > 0 ? [{ folder: root, depth: 0 }] : [];
  let [seen, cutShort] = [0, false];
  for (const { folder, depth } of queue) {
    for await (const entry of await opendir(folder, { bufferSize: 256 }).catch(() => [])) {
      if (++seen > limits.entries) return { byName, cutShort: true };
      const path = join(folder, entry.name);
      if (!entry.isDirectory()) {
        if (names.has(nameOf(path)) && (await fileAt(path))) byName.get(nameOf(path))?.push(path);
      } else if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      else if (depth < limits.depth) queue.push({ folder: path, depth: depth + 1 });
      else cutShort = true;
    }
  }
  return { byName, cutShort };
}

/** How many names two paths have in common at their ends. */
function likeness(...paths: [string, string]): number {
  const [a = [], b = []] = paths.map((path) => folded(path).split(/[\\/]/).reverse());
  const first = a.findIndex((name, i) => name !== b[i]);
  return first < 0 ? a.length : first;
}

/** The one of some paths that is more like another than all the rest are. */
function mostLike(other: string, paths: readonly string[]): string | undefined {
  const [best, next] = paths
    .map((path) => ({ path, score: likeness(path, other) }))
    .sort((a, b) => b.score - a.score);
  return best && best.score !== next?.score ? best.path : undefined;
}

/**
 * Finds lost files by name. A file is taken if it has made the same move as the chosen one; or else if the whole
 * folder has been seen, and it and the lost file are each other's best match by the folders that they are in.
 */
export async function findMoved(
  { lost, folder, chosen, inUse }: Search,
  limits = SEARCH_LIMITS,
): Promise<Relinking> {
  const found = new Map<string, string>(chosen && [[chosen.was, chosen.is]]);
  const taken = new Set([...inUse, ...found.values()]);
  const unfound = (): string[] =>
    [...new Set(lost.map(({ file }) => file))].filter((file) => !found.has(file));
  for (const file of chosen ? unfound() : []) {
    const moved = await fileAt(resolve(folder, relative(dirname(chosen?.was ?? ''), file)));
    if (moved && taken.size < taken.add(moved).size) found.set(file, moved);
  }
  const sought = unfound();
  const rivals = new Map(sought.map((file) => [nameOf(file), [] as string[]]));
  for (const file of sought) rivals.get(nameOf(file))?.push(file);
  const { byName, cutShort } = await filesNamed(folder, new Set(rivals.keys()), limits);
  const namesakes = (file: string): string[] =>
    byName.get(nameOf(file))?.filter((one) => !taken.has(one)) ?? [];
  const matches = (cutShort ? [] : sought).flatMap((file) => {
    const best = mostLike(file, namesakes(file));
    return best && mostLike(best, rivals.get(nameOf(file)) ?? []) === file ? { file, best } : [];
  });
  for (const { file, best } of matches) {
    found.set(file, best);
    taken.add(best);
  }
  const files = lost.map(({ id, file }) => ({
    id,
    file,
    found: found.get(file),
    candidates: found.has(file) ? [] : namesakes(file).sort().slice(0, MOST_CANDIDATES),
  }));
  return { files, cutShort };
}
