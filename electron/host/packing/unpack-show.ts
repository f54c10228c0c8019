import { existsSync, lstatSync, mkdirSync, realpathSync, renameSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, parse, sep } from 'node:path';
import { Refusal, type Show } from '@sequoia/sdk';
import { messageOf, type Registry, type Unpacked } from '@sequoia/sdk/internal';
import type { Home } from '../home';
import { journalPath } from '../storage/journal';
import { readShow } from '../storage/read-show';
import { SHOW_EXTENSION } from '../storage/show-text';
import { claimPath, writeShow } from '../storage/write-show';
import { progressOver, refuseWithoutRoom, type Watch } from './limits';
import { portableStem } from './names';
import { failureOf, withScratch } from './scratch';
import { planUnpacking, showAmong, type UnpackPlan } from './unpack-plan';
import { listings } from './zip-listing';
import { type ZippedFile, ZipReader } from './zip-reader';

export interface UnpackOrder {
  zip: string;
  /** What the zip is called in messages, if not by its path. */
  name?: string;
  /** The show's file; or the folder in which it gets a new folder, under the zip's name. */
  to: { path: string; overwrite: boolean } | { parent: string };
  home: Home;
  /** Of the built-in plugins, as for any show that is opened. */
  registry: Registry;
}

/** `path`, or else the first of "path 2", "path 3"… at which there is nothing, not even a dead link. */
function freeFolder(path: string): string {
  let free = path;
  for (let n = 2; lstatSync(free, { throwIfNoEntry: false }); n++) free = `${path} ${n}`;
  return free;
}

/** Whatever is put in the plugins folder is run. */
export function isAmongPlugins(home: Home, folder: string): boolean {
  const plugins = home.folder('plugins');
  return existsSync(plugins) && (realpathSync(folder) + sep).startsWith(realpathSync(plugins) + sep);
}

/** Unpacks into `scratch`, as the folders `media` and `plugins`. */
async function extract(
  reader: ZipReader,
  { zip, name = zip, registry }: UnpackOrder,
  scratch: string,
  watch: Watch,
): Promise<{ show: Show; plan: UnpackPlan; stem: string }> {
  const spellings = listings(reader.entries);
  const [files] = spellings;
  const showFile = showAmong(files, name);
  await refuseWithoutRoom(scratch, reader.bytes);
  const advance = progressOver(reader.bytes, watch);
  const take = (file: ZippedFile, to: string): Promise<void> =>
    reader.extract(file, to, advance, watch.signal);

  const copy = join(scratch, 'show');
  await take(showFile, copy);
  const journal = files.find(({ path }) => path === journalPath(showFile.path));
  if (journal) await take(journal, journalPath(copy));
  let read: ReturnType<typeof readShow>;
  try {
    read = readShow(copy, registry);
  } catch (error) {
    throw new Refusal(messageOf(error).replace(copy, () => showFile.path));
  }
  // The spelling of the names is the one under which the show finds most of its files.
  const { plan, path } = spellings
    .map((spelt) => {
      const own = spelt.find(({ entry }) => entry === showFile.entry) ?? showFile;
      return { path: own.path, plan: planUnpacking(spelt, own, read.show) };
    })
    .reduce((best, one) => (one.plan.found > best.plan.found ? one : best));
  if (read.journal?.fault)
    plan.notes.push("The show's journal can't be used, so its last edits may be missing");
  for (const folder of ['media', 'plugins'] as const)
    for (const { file, to } of plan[folder]) await take(file, join(scratch, folder, to));
  watch.signal?.throwIfAborted();
  return { show: read.show, plan, stem: portableStem(parse(path).name) };
}

/** Moves what was extracted to new folders beside the show's file, which is written last. */
function install(scratch: string, path: string, show: Show, plan: UnpackPlan): void {
  const [media, plugins] = ['media', 'plugins'].map((kind) =>
    freeFolder(join(dirname(path), `${parse(path).name} ${kind}`)),
  ) as [string, string];
  const moved: string[] = [];
  try {
    for (const [kind, folder] of Object.entries({ media, plugins })) {
      if (!existsSync(join(scratch, kind))) continue;
      renameSync(join(scratch, kind), folder);
      moved.push(folder);
    }
    const table = plan.table.map((one) => ({ ...one, path: `${basename(media)}/${one.path}` }));
    writeShow(path, { ...show, media: table });
  } catch (error) {
    for (const folder of moved) rmSync(folder, { recursive: true, force: true });
    throw error;
  }
}

/** Removes the folders that `mkdir` made, from the deepest up to `first`, as far as they are empty. */
function removeMade(folder: string, first: string | undefined): void {
  try {
    // Windows tells the first in its long form, so it is counted rather than compared.
    const length = first?.replace(/^\\\\\?\\/, '').length ?? Infinity;
    for (let one = folder; one.length >= length; one = dirname(one)) rmdirSync(one);
  } catch {
    // Something else has been put there meanwhile.
  }
}

/** Makes a show of a zip, wholly or not at all. It replaces no file but, if told to, the show's own, and runs no code. */
export async function unpackShow(order: UnpackOrder, watch: Watch = {}): Promise<Unpacked> {
  const { zip, name = zip, to, home } = order;
  if ('path' in to && !to.overwrite && existsSync(to.path))
    throw new Refusal(`${to.path}: it already exists`);
  const parent = 'path' in to ? dirname(to.path) : to.parent;
  let reader: ZipReader | undefined;
  let made: string | undefined;
  try {
    const opened = await ZipReader.open(zip, watch.signal);
    reader = opened;
    made = mkdirSync(parent, { recursive: true });
    if (isAmongPlugins(home, parent)) throw new Refusal("a show can't be unpacked into the plugins folder");
    return await withScratch(parent, async (scratch) => {
      const { show, plan, stem } = await extract(opened, order, scratch, watch);
      if ('path' in to) {
        const path = claimPath({ ...to, home });
        install(scratch, path, show, plan);
        return { show: path, notes: plan.notes };
      }
      const [whole, file] = [join(scratch, 'whole'), stem + SHOW_EXTENSION];
      mkdirSync(whole);
      install(scratch, join(whole, file), show, plan);
      const folder = freeFolder(join(realpathSync(parent), portableStem(parse(name).name)));
      renameSync(whole, folder);
      return { show: join(folder, file), notes: plan.notes };
    });
  } catch (error) {
    removeMade(parent, made);
    throw failureOf(name, error, watch.signal);
  } finally {
    reader?.close();
  }
}
