import type { World } from '../evaluate/world';
import type { AddedMedia, MediaHandler } from '../plugin/content';
import type { RegisteredReader, Tables } from '../plugin/tables';

/** Lower case, without the dot. */
export const extensionOf = (name: string): string => /\.([^./\\]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

/** The handlers of a file's kind, in the order that they are asked: last the one that takes any. */
export function handlersOf(tables: Tables, name: string): MediaHandler[] {
  const extension = extensionOf(name);
  return [...new Set(tables.mediaHandlers.values())]
    .filter(({ extensions }) => extensions.includes(extension))
    .sort((a, b) => Number(!a.accepts) - Number(!b.accepts));
}

export function handlerThatAccepts(
  handlers: readonly MediaHandler[],
  media: AddedMedia,
  world: World,
): MediaHandler | undefined {
  return handlers.find(({ accepts }) => accepts?.(media, world) ?? true);
}

export function companionsOf(tables: Tables, name: string, bytes: Uint8Array): string[] {
  return handlersOf(tables, name).flatMap((handler) => handler.companions?.(bytes) ?? []);
}

export function readersOf(tables: Tables, name: string): RegisteredReader[] {
  const extension = extensionOf(name);
  return [...new Set(tables.readers.values())].filter(({ reader }) => reader.extensions.includes(extension));
}

/** The kinds of file that a show may hold. */
export function mediaExtensions(tables: Tables): string[] {
  const readers = [...tables.readers.values()].map(({ reader }) => reader);
  return [...new Set([...tables.mediaHandlers.values(), ...readers].flatMap(({ extensions }) => extensions))];
}
