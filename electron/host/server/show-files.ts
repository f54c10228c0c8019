import { realpath } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import type { Show } from '@sequoia/sdk';
import { FACTORY_PARAMETERS, type Registry } from '@sequoia/sdk/internal';
import type { CompiledEntry } from '../plugins/compile';
import { Rejection } from '../rejection';
import { refuseUnknownKind } from '../session/add-media';
import { mediaFile } from '../storage/media-paths';
import { companionFile } from './companion-file';
import { sendFile, sendText } from './http';
import type { Call } from './route';

/** The plugin, its entry with the stamp, and the extension. */
export const PLUGIN_FILE = /^\/plugins\/([\w-]+)\/((?:main|view)-\w+)(\.js|\.css)$/;

export function sendPluginEntry(
  response: ServerResponse,
  entry: CompiledEntry | undefined,
  extension: string | undefined,
): void {
  if (!entry) throw new Rejection(404, 'That version of the plugin is gone');
  if (extension === '.css') sendText(response, extension, entry.css);
  else
    sendText(
      response,
      '.js',
      `document.currentScript.factory = function (${FACTORY_PARAMETERS.join(', ')}) {${entry.code}\n}`,
    );
}

/** Answers with the file whose id is in the path, or with the companion of it that the query names. */
export async function sendMedia(
  { response, query, parts: [id] }: Call,
  registry: Registry,
  showPath: string,
  show: Show,
): Promise<void> {
  const found = show.media.find((one) => one.id === id);
  if (!found) throw new Rejection(404, 'The show has no such media');
  // A show from elsewhere can name any path, or come with a link, so only kinds of file that a plugin reads are served.
  refuseUnknownKind(registry, found.path);
  const file = mediaFile(showPath, found.path);
  refuseUnknownKind(registry, await realpath(file).catch(() => file));
  const companion = query.get('companion');
  if (companion !== null) {
    const path = await companionFile(registry, file, companion);
    const missing = `it needs ${companion} beside it. Put that there and open the show again, or use a file that holds everything`;
    return sendFile(response, path, missing);
  }
  return sendFile(response, file, `Missing media: ${found.path}`);
}
