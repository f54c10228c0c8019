import { open, stat } from 'node:fs/promises';
import type { Id, Show } from '@sequoia/sdk';
import { extensionOf, type Registry, unreadable } from '@sequoia/sdk/internal';
import { causeOf, errorCode } from '../file-errors';
import { durationOf } from '../session/media-duration';
import { mediaFile } from '../storage/media-paths';

/** Kinds that only a window decodes. Browsers go by what a file holds, so any of the signatures will do for any. */
const DECODED_IN_WINDOWS = /^(wav|mp3|m4a|aac|flac|ogg|oga|opus|mp4|m4v|mov|webm|png|jpe?g|webp|gif)$/;
const SIGNATURES = /^(RIFF|RF64|BW64|ID3|fLaC|OggS|.{4}ftyp|.E\xdf\xa3|\x89PNG|GIF8|\xff[\xd8\xe0-\xff])/s;

async function whyUnusable(file: string): Promise<string | undefined> {
  const found = await stat(file);
  if (!found.isFile()) return found.isDirectory() ? 'it is a folder' : 'it is not a file';
  if (found.size === 0) return 'it is empty';
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(8), 0, 8, 0).finally(() => handle.close());
  if (!DECODED_IN_WINDOWS.test(extensionOf(file)) || SIGNATURES.test(buffer.toString('latin1')))
    return undefined;
  return (await durationOf(file)) === null
    ? 'it holds no sound, video or picture of a known kind'
    : undefined;
}

/** Why each of a show's files can't be had, as the disk is now. Nothing is decoded, so damage further in is not found. */
export async function badMedia(
  showPath: string,
  media: Show['media'],
  registry: Registry,
): Promise<Map<Id, string>> {
  const bad = new Map<Id, string>();
  for (const { id, path } of media) {
    try {
      const cause = registry.readings.problem(id) ?? (await whyUnusable(mediaFile(showPath, path)));
      if (cause !== undefined) bad.set(id, unreadable(path, cause));
    } catch (error) {
      const missing = errorCode(error) === 'ENOENT' || errorCode(error) === 'ENOTDIR';
      bad.set(id, missing ? `Missing media: ${path}` : unreadable(path, causeOf(error)));
    }
  }
  return bad;
}
