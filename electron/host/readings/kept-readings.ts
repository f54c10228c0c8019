import { readFile } from 'node:fs/promises';
import { ReadingsFollower, type Registry } from '@sequoia/sdk/internal';
import type { KeptFile } from './read-job';

/** A worker takes contents from the cache, so that no large message holds up the ones behind it. */
export function followKept(
  registry: Registry,
  apply: (change: () => void) => void = (change) => change(),
): ReadingsFollower<KeptFile> {
  return new ReadingsFollower(registry.readings, { load: (_, { path = '' }) => readFile(path), apply });
}
