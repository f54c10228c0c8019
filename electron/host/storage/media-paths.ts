import { existsSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import type { Show } from '@sequoia/sdk';

/** Where a media path of a show leads. Either kind of slash is understood on every system. */
export function mediaFile(showPath: string, mediaPath: string): string {
  return resolve(dirname(showPath), mediaPath.replaceAll('\\', '/'));
}

/** How a show names a file. On another Windows drive there is no relative path, so it stays absolute. */
export function mediaPath(showPath: string, file: string): string {
  return relative(dirname(showPath), file).replaceAll(sep, '/');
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
