import { constants, existsSync, statSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Show } from '@sequoia/sdk';
import { causeOf } from '../file-errors';
import type { Log } from '../log';
import { freePath, mediaFile, mediaFolder } from '../storage/media-paths';
import { SAMPLES_EXTENSION } from './sample-file';

/** A file's name is that of one pass, after which it never changes. */
async function copyInto(folder: string, file: string): Promise<string> {
  const wanted = join(folder, basename(file));
  if (statSync(wanted, { throwIfNoEntry: false })?.size === statSync(file).size) return wanted;
  const copy = freePath(wanted);
  await mkdir(folder, { recursive: true });
  await copyFile(file, copy, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
  return copy;
}

/**
 * For Save as: copies a show's recorded samples into another show's media folder. They are part of its takes, unlike
 * media that the user keeps somewhere. Returns where each went, by where it was. One that can't be copied is told of
 * and stays put, since Save as is also the way off a failing disk.
 */
export async function copySamples(
  from: string,
  media: Show['media'],
  to: string,
  log: Log,
): Promise<Map<string, string>> {
  const copies = new Map<string, string>();
  for (const file of new Set(media.map(({ path }) => mediaFile(from, path)))) {
    if (!file.endsWith(SAMPLES_EXTENSION) || !existsSync(file)) continue;
    try {
      copies.set(file, await copyInto(mediaFolder(to), file));
    } catch (error) {
      log.write('error', `${file} can't be copied, so keep it where it is: ${causeOf(error)}`);
    }
  }
  return copies;
}
