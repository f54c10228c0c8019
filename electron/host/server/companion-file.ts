import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import type { MediaHandler } from '@sequoia/sdk/internal';
import { Rejection } from '../rejection';

/** The file is read on the host's own thread for each of its companions. */
const MOST_BYTES = 20e6;

/** Where a companion of a media file is. It has to be one that the file names, in its folder or below. */
export async function companionFile(handler: MediaHandler, file: string, companion: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (found && found.size > MOST_BYTES)
    throw new Rejection(413, `a file of over ${MOST_BYTES / 1e6} MB has to hold all that it needs`);
  const named = found?.isFile() && handler.companions?.(await readFile(file)).includes(companion);
  const folder = dirname(file);
  const path = resolve(folder, companion);
  if (!named || !path.startsWith(folder.endsWith(sep) ? folder : folder + sep))
    throw new Rejection(404, 'The show has no such media');
  return path;
}
