import { createHash } from 'node:crypto';
import { lstatSync, realpathSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import type { StudioFile, StudioListing } from '@sequoia/sdk/internal';
import { withFile } from '../file-errors';
import { isHidden } from '../plugins/manifest';

export const MAX_FILE_BYTES = 400_000;
export const MAX_FILES = 500;
const MAX_DEPTH = 8;
const MAX_LISTING_BYTES = 10_000_000;

/** What Windows allows, on every system, so that a plugin can be handed on. */
const UNPORTABLE = /[\\:*?"<>|\p{Cc}]|[. ]$|^ |^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/iu;

export const hashOf = (bytes: Uint8Array): string =>
  createHash('sha256').update(bytes).digest('hex').slice(0, 16);

/** Where a path is on disk. Refuses one that leads out of the plugin's folder, or through a link. */
export function placeIn(folder: string, path: string): string {
  const names = path.split('/');
  if (names.some((name) => name === '' || name === '..' || UNPORTABLE.test(name)))
    throw new Refusal(`"${path}" is not a path within the plugin; write one like src/fog.ts`);
  if (names.some(isHidden))
    throw new Refusal(`${path}: the studio leaves node_modules, and names that begin with a dot, alone`);
  if (names.length > MAX_DEPTH) throw new Refusal(`${path}: a path may have at most ${MAX_DEPTH} parts`);
  return withFile(path, () =>
    names.reduce((parent, name) => {
      const place = join(parent, name);
      if (lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink())
        throw new Error("the studio doesn't follow links");
      return place;
    }, realpathSync(folder)),
  );
}

/** The plain files under a folder, nearest first, without links or hidden names. */
export async function* filesUnder(folder: string): AsyncGenerator<string> {
  const waiting: string[][] = [[]];
  for (const names of waiting) {
    const entries = await readdir(join(folder, ...names), { withFileTypes: true }).catch(() => []);
    for (const entry of entries.filter(({ name }) => !isHidden(name))) {
      const path = [...names, entry.name];
      if (entry.isFile()) yield path.join('/');
      else if (entry.isDirectory() && path.length < MAX_DEPTH) waiting.push(path);
    }
  }
}

async function readText(folder: string, path: string): Promise<StudioFile> {
  try {
    const file = join(folder, path);
    if ((await stat(file)).size > MAX_FILE_BYTES) return { path };
    const bytes = await readFile(file);
    if (bytes.includes(0)) return { path };
    const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
    return { path, text, hash: hashOf(bytes) };
  } catch {
    return { path };
  }
}

export async function listPlugin(folder: string): Promise<StudioListing> {
  const files: StudioFile[] = [];
  let size = 0;
  for await (const path of filesUnder(folder)) {
    if (files.length === MAX_FILES || size > MAX_LISTING_BYTES) return { files, truncated: true };
    const file = await readText(folder, path);
    size += file.text?.length ?? 0;
    files.push(file);
  }
  return { files, truncated: false };
}
