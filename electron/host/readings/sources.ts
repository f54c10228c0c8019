import type { Stats } from 'node:fs';
import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Sources } from './read-job';

/** Empty for a file that isn't there. */
export const fingerprintOf = (found: Stats | undefined): string =>
  found ? `${found.size} ${found.mtimeMs}` : '';

/** The fingerprints that some files in a file's folder have now. */
export async function sourcesNow(file: string, paths: readonly string[]): Promise<Sources> {
  const look = async (path: string): Promise<[string, string]> => [
    path,
    fingerprintOf(await stat(resolve(dirname(file), path)).catch(() => undefined)),
  ];
  return Object.fromEntries(await Promise.all(paths.map(look)));
}
