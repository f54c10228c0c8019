import { type FileHandle, open } from 'node:fs/promises';
import { extname } from 'node:path';
import { seconds, type Ticks } from '@sequoia/sdk';
import { parseFile } from 'music-metadata';

const MOVIES = ['.mp4', '.m4v', '.mov'];
const MOST_BOXES = 100;

/** In seconds, from the `mvhd` box in an MP4 or QuickTime file's `moov`. */
async function movieDuration(file: FileHandle): Promise<number | undefined> {
  let at = 0;
  for (let boxes = 0; boxes < MOST_BOXES; boxes++) {
    const { buffer: box, bytesRead } = await file.read(Buffer.alloc(40), 0, 40, at);
    const type = box.toString('latin1', 4, 8);
    if (type === 'mvhd') {
      const wide = box[8] === 1;
      const units = wide ? box.readBigInt64BE(32) : box.readInt32BE(24);
      return Number(units) / box.readUInt32BE(wide ? 28 : 20);
    }
    const large = box.readUInt32BE(0) === 1;
    const size = large ? Number(box.readBigUInt64BE(8)) : box.readUInt32BE(0);
    if (bytesRead < 8 || size < 8) break;
    at += type === 'moov' ? (large ? 16 : 8) : size;
  }
  return undefined;
}

async function statedDuration(path: string): Promise<number | undefined> {
  // music-metadata gives only the length of a movie's sound, if it has any.
  if (!MOVIES.includes(extname(path).toLowerCase()))
    return (await parseFile(path, { duration: true, skipCovers: true })).format.duration;
  const file = await open(path);
  return movieDuration(file).finally(() => file.close());
}

/** Null for a file that has no length, or doesn't state one. */
export async function durationOf(path: string): Promise<Ticks | null> {
  const duration = (await statedDuration(path).catch(() => undefined)) ?? 0;
  return duration > 0 && Number.isFinite(duration) ? seconds(duration) : null;
}
