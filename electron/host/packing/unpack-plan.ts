import { parse, posix } from 'node:path';
import { Refusal, type Show } from '@sequoia/sdk';
import { mentions } from '@sequoia/sdk/internal';
import { SHOW_EXTENSION } from '../storage/show-text';
import { folded, Places, portableName, portablePath } from './names';
import type { ZippedFile } from './zip-reader';

/** Where a zip's files go. Each `to` is a path inside the media folder, or the plugins folder. */
export interface UnpackPlan {
  media: { file: ZippedFile; to: string }[];
  plugins: { file: ZippedFile; to: string }[];
  /** The show's media table, with paths inside the media folder. */
  table: Show['media'];
  /** How many of those the zip has. */
  found: number;
  notes: string[];
}

const MOST_NOTES = 200;

const depthOf = ({ path }: ZippedFile): number => path.split('/').length;

/** The show nearest the top; of several there, the one that the zip is named after. */
export function showAmong(files: readonly ZippedFile[], zipName: string): ZippedFile {
  const shows = files.filter(({ path }) => path.toLowerCase().endsWith(SHOW_EXTENSION));
  const top = shows.reduce((least, one) => Math.min(least, depthOf(one)), Infinity);
  const nearest = shows.filter((one) => depthOf(one) === top);
  const named = nearest.filter(({ path }) => folded(posix.parse(path).name) === folded(parse(zipName).name));
  const [show, second] = named.length === 1 ? named : nearest;
  if (!show) throw new Refusal('it holds no Sequoia show');
  if (second)
    throw new Refusal(
      `it holds several shows, such as "${show.path}" and "${second.path}"; unpack it in another program, and open one`,
    );
  return show;
}

/** How many folders at the start all the paths have in common. */
function sharedFolders(files: readonly ZippedFile[]): number {
  const shared = files[0]?.path.split('/').slice(0, -1) ?? [];
  for (const { path } of files)
    while (shared.length > 0 && !path.startsWith(`${shared.join('/')}/`)) shared.pop();
  return shared.length;
}

/** Whatever the zip's own layout, nothing that the show names lies outside its media folder afterwards. */
export function planUnpacking(files: readonly ZippedFile[], showFile: ZippedFile, show: Show): UnpackPlan {
  const notes: string[] = [];
  const beside = showFile.path.slice(0, showFile.path.lastIndexOf('/') + 1);
  const paths = new Set(files.map(({ path }) => path));
  const isOfPlugin = ({ path }: ZippedFile): boolean => {
    const folder =
      path.startsWith(beside) && /^[^/]+ plugins( \d+)?\/[^/]+\//.exec(path.slice(beside.length));
    return Boolean(folder && paths.has(`${beside}${folder[0]}package.json`));
  };
  const placeAll = (list: readonly ZippedFile[], skipped: number, places: Places): UnpackPlan['media'] =>
    list.map((file) => {
      const wanted = file.path.split('/').slice(skipped).join('/');
      const legal = portablePath(wanted);
      const to = places.takeFree(legal);
      if (legal !== wanted) notes.push(`"${wanted}" is renamed "${to}", as Windows can't keep its name`);
      return { file, to };
    });

  const others = files.filter(({ path }) => path !== showFile.path && path !== `${showFile.path}.journal`);
  const ofMedia = others.filter((file) => !isOfPlugin(file));
  const places = new Places();
  const media = placeAll(ofMedia, sharedFolders(ofMedia), places);
  const plugins = placeAll(others.filter(isOfPlugin), depthOf(showFile), new Places());
  const placed = new Map(media.map(({ file, to }) => [folded(file.path), to]));
  let found = 0;
  const table = show.media.map((one) => {
    const given = one.path.replaceAll('\\', '/');
    const inZip = posix.normalize(beside + given);
    const isOutside = /^(\/|[a-z]:)/i.test(given) || /^\.\.(\/|$)/.test(inZip);
    const path = isOutside ? undefined : placed.get(folded(inZip));
    if (path) found++;
    else if (isOutside)
      notes.push(`The show names ${one.path}, which is outside the zip; relink it to use it`);
    else if (mentions([show.objects, show.songs], one.id)) notes.push(`Missing media: ${one.path}`);
    return { ...one, path: path ?? places.takeFree(portableName(posix.basename(given))) };
  });
  const untold = notes.splice(MOST_NOTES).length;
  if (untold > 0) notes.push(`And ${untold} more notes`);
  return { media, plugins, table, found, notes };
}
