import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, mkdirSync } from 'node:fs';
import { readdir, rm, rmdir, stat } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { basename, dirname, extname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '@sequoia/sdk';
import { type FolderListing, formatsOf, mediaExtensions } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { causeOf, withFile } from '../file-errors';
import { addMedia, refuseUnknownKind } from '../session/add-media';
import { freePath, mediaFolder } from '../storage/media-paths';
import { SHOW_EXTENSION } from '../storage/show-text';
import { SAMPLES_EXTENSION } from '../streams/sample-file';
import { parseMessage, refuseLongUpload } from './messages';

/** What a browser needs in place of native dialogs: a look at folders, and a way to hand over a dropped file. */

const MAX_UPLOAD_BYTES = 2e9;

function isOfUse({ registry }: Desk, name: string): boolean {
  const extension = extname(name).toLowerCase();
  const kind = extension.slice(1);
  return (
    name === 'package.json' ||
    [SHOW_EXTENSION, SAMPLES_EXTENSION, '.zip', '.tgz'].includes(extension) ||
    mediaExtensions(registry).includes(kind) ||
    formatsOf(registry, 'importers', kind).length > 0 ||
    formatsOf(registry, 'exporters', kind).length > 0
  );
}

/** Lists subfolders, shows, plugins' packages, and what a plugin can read or write; no other file is named. */
export async function listFolder(desk: Desk, given: string | null): Promise<FolderListing> {
  const shows = desk.home.folder('shows');
  if (!given) mkdirSync(shows, { recursive: true });
  const path = resolve(shows, given || (desk.current ? dirname(desk.current.store.path) : '.'));
  const found = await readdir(path, { withFileTypes: true }).catch((error) => {
    throw new Refusal(`${path}: ${causeOf(error)}`);
  });
  const entries: FolderListing['entries'] = [];
  for (const entry of found) {
    if (entry.name.startsWith('.')) continue;
    const full = join(path, entry.name);
    const folder = (entry.isSymbolicLink() ? await stat(full).catch(() => entry) : entry).isDirectory();
    if (folder || isOfUse(desk, entry.name)) entries.push({ name: entry.name, path: full, folder });
  }
  entries.sort(
    (a, b) =>
      Number(b.folder) - Number(a.folder) || a.name.localeCompare(b.name, undefined, { numeric: true }),
  );
  return { path, parent: dirname(path) === path ? null : dirname(path), entries };
}

async function areTheSame(...files: [string, string]): Promise<boolean> {
  const [a, b] = await Promise.all(files.map((file) => stat(file)));
  if (!b?.isFile() || a?.size !== b.size) return false;
  const hashOf = async (file: string): Promise<string> => {
    const hash = createHash('sha256');
    for await (const part of createReadStream(file)) hash.update(part);
    return hash.digest('hex');
  };
  return new Set(await Promise.all(files.map(hashOf))).size === 1;
}

/** Copies the request's body into the show's media folder, unless it is there already, and adds it to the show. */
export async function receiveMedia(
  desk: Desk,
  request: IncomingMessage,
  query: URLSearchParams,
): Promise<void> {
  const name = basename((query.get('name') ?? '').replaceAll('\\', '/')).replace(/[:*?"<>|\p{Cc}]/gu, '_');
  refuseUnknownKind(desk.registry, name);
  refuseLongUpload(request, name, MAX_UPLOAD_BYTES);
  await desk.inTurn(async () => {
    desk.session.showMode.refuseEdit();
    desk.session.refuseWhileRecording('add media');
    const folder = mediaFolder(desk.session.store.path);
    const created = withFile(folder, () => mkdirSync(folder, { recursive: true }));
    const file = freePath(join(folder, name));
    try {
      await pipeline(request, createWriteStream(file));
      const earlier = join(folder, name);
      const again = file !== earlier && (await areTheSame(file, earlier));
      if (again) await rm(file);
      await addMedia(desk, again ? earlier : file, {
        asSong: query.get('asSong') === 'true',
        object: query.get('object') ?? undefined,
        command: query.get('command') ?? undefined,
        args: parseMessage(query.get('args') ?? ''),
      });
    } catch (error) {
      await rm(file, { force: true }).catch(() => {});
      if (created) await rmdir(folder).catch(() => {});
      throw error instanceof Refusal ? error : new Refusal(`${file}: ${causeOf(error)}`);
    }
  });
}
