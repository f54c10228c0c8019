import { resolve } from 'node:path';
import { type Id, newId } from '@sequoia/sdk';
import type { HostEdit } from '../commands/host-command';
import { mediaIdAt, mediaPath, realFile } from '../storage/media-paths';
import { refuseUnknownKind } from './add-media';

function mediaIdOf(given: string, { desk, session, show }: HostEdit): Id {
  refuseUnknownKind(desk.registry, given);
  const file = realFile(given);
  const known = mediaIdAt(session.store.path, show, file);
  if (known) return known;
  const added = { id: newId(), path: mediaPath(session.store.path, file) };
  show.media.push(added);
  return added.id;
}

/** Turns each `{ $file: path }` in a command's data into a media id, adding the file to the show if it is new. */
export function withChosenFiles(data: object, context: HostEdit): object {
  const convert = (value: unknown): unknown => {
    if (typeof value !== 'object' || !value) return value;
    if (Array.isArray(value)) return value.map(convert);
    if ('$file' in value && typeof value.$file === 'string') return mediaIdOf(resolve(value.$file), context);
    return withChosenFiles(value, context);
  };
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, convert(value)]));
}
