import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { type Id, Refusal, type Show } from '@sequoia/sdk';
import { withFile } from '../file-errors';

/** Where a media path of a show leads. Either kind of slash is understood on every system. */
export function mediaFile(showPath: string, mediaPath: string): string {
  return resolve(dirname(showPath), mediaPath.replaceAll('\\', '/'));
}

/** How a show names a file. On another Windows drive there is no relative path, so it stays absolute. */
export function mediaPath(showPath: string, file: string): string {
  return relative(dirname(showPath), file).replaceAll(sep, '/');
}

/** A file that a user has named, with links followed. */
export function realFile(given: string): string {
  return withFile(given, () => {
    if (statSync(given).isDirectory()) throw new Refusal('it is a folder');
    return realpathSync(given);
  });
}

/** The entry that a show already has for a `realFile`, if any. */
export function mediaIdAt(showPath: string, show: Show, file: string): Id | undefined {
  return show.media.find(({ path }) => {
    const other = mediaFile(showPath, path);
    return existsSync(other) && realpathSync(other) === file;
  })?.id;
}

const isWithin = (folder: string, path: string): boolean =>
  path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** Where a file that another names is. Undefined unless that is in the same folder or below it, links followed. */
export function companionPath(file: string, companion: string): string | undefined {
  const folder = dirname(file);
  const path = resolve(folder, companion);
  if (!isWithin(folder, path)) return undefined;
  return !existsSync(path) || isWithin(realpathSync(folder), realpathSync(path)) ? path : undefined;
}

/** The folder for files that are copied in beside a show. */
export function mediaFolder(showPath: string): string {
  return join(dirname(showPath), `${parse(showPath).name} media`);
}

export function missingMedia(showPath: string, show: Show): Show['media'] {
  return show.media.filter((media) => !existsSync(mediaFile(showPath, media.path)));
}

/** `path` if nothing is there, or else the first free one of "name 2", "name 3"… */
export function freePath(path: string): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let n = 2; existsSync(free); n++) free = join(dir, `${name} ${n}${ext}`);
  return free;
}
