import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { Refusal, type Show } from '@sequoia/sdk';
import { causeOf } from '../file-errors';
import { freePath, mediaFile, mediaFolder } from '../storage/media-paths';
import { SAMPLES_EXTENSION } from './sample-file';

/**
 * For Save as: copies a show's recorded samples into another show's media folder, all or none. They are part of its
 * takes, unlike media that the user keeps somewhere. Returns where each went, by where it was.
 */
export async function copySamples(
  from: string,
  media: Show['media'],
  to: string,
): Promise<Map<string, string>> {
  const folder = mediaFolder(to);
  const copies = new Map<string, string>();
  for (const file of new Set(media.map(({ path }) => mediaFile(from, path)))) {
    if (!file.endsWith(SAMPLES_EXTENSION) || dirname(file) === folder || !existsSync(file)) continue;
    const copy = freePath(join(folder, basename(file)));
    try {
      await mkdir(folder, { recursive: true });
      await copyFile(file, copy, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);
      copies.set(file, copy);
    } catch (error) {
      for (const made of copies.values()) await rm(made, { force: true });
      throw new Refusal(`${copy}: ${causeOf(error)}`);
    }
  }
  return copies;
}
