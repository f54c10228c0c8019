import type { Stats } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, parse, posix } from 'node:path';
import type { Show } from '@sequoia/sdk';
import {
  companionsOf,
  extensionOf,
  handlersOf,
  mediaExtensions,
  mentions,
  type Registry,
} from '@sequoia/sdk/internal';
import { causeOf, errorCode, refuseUnlessFile } from '../file-errors';
import type { Home } from '../home';
import { MOST_BYTES_WITH_COMPANIONS } from '../server/companion-file';
import { companionPath, mediaFile } from '../storage/media-paths';
import { SAMPLES_EXTENSION } from '../streams/sample-file';
import { folded, Places, portableName, portablePath, portableStem } from './names';
import type { ZipSource } from './zip-writer';

export interface PackOrder {
  show: Show;
  showPath: string;
  registry: Registry;
  home: Home;
}

/** The media of a show, each given a place in one folder of a zip. */
class Gathering {
  readonly sources: ZipSource[] = [];
  readonly notes: string[] = [];
  /** How many of the show's own files there are, without their companions. */
  count = 0;
  private readonly places = new Places();
  private readonly placed = new Map<string, string>();

  constructor(
    private readonly order: PackOrder,
    private readonly folder: string,
  ) {}

  /** Returns the file's path in the packed show. One that is left out keeps its name, and is missing there too. */
  async add({ id, path }: Show['media'][number]): Promise<string> {
    const { show, showPath } = this.order;
    const file = mediaFile(showPath, path);
    let place = this.placed.get(file);
    try {
      place ??= await this.place(file);
    } catch (error) {
      if (errorCode(error) !== 'ENOENT' && errorCode(error) !== 'ENOTDIR')
        this.notes.push(`${file} is left out: ${causeOf(error)}`);
      else if (mentions([show.objects, show.songs], id)) this.notes.push(`Missing media: ${file}`);
      place = this.places.takeFree(portableName(basename(file)));
    }
    this.placed.set(file, place);
    return `${this.folder}/${place}`;
  }

  private async place(file: string): Promise<string> {
    const found = await this.look(file);
    // A show from elsewhere can name any path, or come with a link, and packing it must not send that file back.
    const isMedia = (path: string): boolean =>
      path.endsWith(SAMPLES_EXTENSION) || mediaExtensions(this.order.registry).includes(extensionOf(path));
    if (!isMedia(file) || !isMedia(await realpath(file)))
      throw new Error('no running plugin reads this kind of file');
    const companions = await this.companionsOf(file, found);
    const name = portableName(basename(file));
    this.count++;
    if (companions.size === 0) return this.include(this.places.takeFree(name), file, found);
    // A model names its companions, so they keep their names, in a folder of its own.
    const own = this.places.freeFolder(portableStem(parse(name).name));
    this.places.take(`${own}/${name}`);
    for (const [companion, beside] of companions) {
      const path = portablePath(companion);
      const isFree = this.places.take(`${own}/${path}`);
      if (isFree) this.include(`${own}/${path}`, beside.file, beside.found);
      if (!isFree || path !== companion)
        this.notes.push(`${file} needs ${companion}, a name that Windows can't keep; rename it in the model`);
    }
    return this.include(`${own}/${name}`, file, found);
  }

  private async look(file: string): Promise<Stats> {
    const [found, real] = await Promise.all([stat(file), realpath(file)]);
    refuseUnlessFile(found);
    const home = await realpath(this.order.home.root).catch(() => undefined);
    if (dirname(real) === home && /\.json\b/i.test(basename(real)))
      throw new Error("it is one of the app's own settings");
    return found;
  }

  private async companionsOf(
    file: string,
    { size }: Stats,
  ): Promise<Map<string, { file: string; found: Stats }>> {
    const { registry } = this.order;
    const present = new Map<string, { file: string; found: Stats }>();
    if (size > MOST_BYTES_WITH_COMPANIONS || !handlersOf(registry, file).some((one) => one.companions))
      return present;
    const bytes = await readFile(file);
    let named: string[] = [];
    try {
      named = companionsOf(registry, file, bytes);
    } catch (error) {
      this.notes.push(`${file} is packed without any files that it names: ${causeOf(error)}`);
    }
    for (const companion of named) {
      const path = companionPath(file, companion);
      const found = path && (await this.look(path).catch(() => undefined));
      if (found) present.set(companion, { file: path, found });
    }
    // An FBX names each picture in several places, of which one is enough.
    const nameOf = (path: string): string => folded(posix.basename(path));
    const told = new Set([...present.keys()].map(nameOf));
    for (const companion of named)
      if (told.size < told.add(nameOf(companion)).size)
        this.notes.push(`${file} needs ${companion}, which is missing`);
    return present;
  }

  /** Media are stored as they are: most are compressed already, and gigabytes would take many minutes. */
  private include(place: string, file: string, { size, mtime }: Stats): string {
    this.sources.push({ path: `${this.folder}/${place}`, file, size, mtime, compress: false });
    return place;
  }
}

/** The files to pack into a folder of the zip, and the media table that leads to them there. */
export async function gatherMedia(
  order: PackOrder,
  folder: string,
): Promise<{ media: Show['media']; sources: ZipSource[]; notes: string[]; count: number }> {
  const gathering = new Gathering(order, folder);
  const media: Show['media'] = [];
  for (const one of order.show.media) media.push({ ...one, path: await gathering.add(one) });
  const { sources, notes, count } = gathering;
  return { media, sources, notes, count };
}
