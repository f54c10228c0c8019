import { readFile, stat } from 'node:fs/promises';
import { companionsOf, type Registry } from '@sequoia/sdk/internal';
import { Rejection } from '../rejection';
import { companionPath } from '../storage/media-paths';

/** The file is read on the host's own thread for each of its companions. */
export const MOST_BYTES_WITH_COMPANIONS = 20e6;

/** Where a companion of a media file is. It has to be one that the file names, in its folder or below. */
export async function companionFile(registry: Registry, file: string, companion: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (found && found.size > MOST_BYTES_WITH_COMPANIONS)
    throw new Rejection(
      413,
      `a file of over ${MOST_BYTES_WITH_COMPANIONS / 1e6} MB has to hold all that it needs`,
    );
  const named = found?.isFile() && companionsOf(registry, file, await readFile(file)).includes(companion);
  const path = companionPath(file, companion);
  if (!named || !path) throw new Rejection(404, 'The show has no such media');
  return path;
}
