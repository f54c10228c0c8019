import { resolve } from 'node:path';
import type { PackedPlugin } from '@sequoia/sdk/internal';
import { Home } from '../host/home';
import { placeFor } from '../host/packing/desk-packing';
import { sizeInWords } from '../host/packing/limits';
import { isZip } from '../host/packing/names';
import { packShow } from '../host/packing/pack-show';
import { packedPlugins } from '../host/packing/packed-plugins';
import { unpackShow } from '../host/packing/unpack-show';
import { loadInstalledPlugins } from '../host/plugins/installed';
import { type CommonOptions, type ReadOptions, readForCli } from './open-song';
import { print, warn } from './output';
import { offerPlugins } from './plugin-offers';
import { watched } from './watched';

interface WriteOptions {
  out: string;
  force?: boolean;
}

export async function exportZip(file: string, options: ReadOptions & WriteOptions): Promise<void> {
  const to = { path: resolve(options.out), overwrite: options.force === true };
  if (options.song !== undefined || options.take !== undefined)
    throw new Error(`${to.path}: a zip holds the whole show, so --song and --take don't apply`);
  const { path: showPath, show, journal, registry } = await readForCli(file, options);
  const order = { show, showPath, registry, home: new Home(options.home) };
  const { path, bytes, media, plugins, notes } = await watched((watch) => packShow(order, to, watch));
  if (journal?.fault) notes.push("The show's journal can't be used, so its last edits may be missing");
  for (const note of notes) warn(`${path}: ${note}`);
  if (options.json) return print(JSON.stringify({ file: path, more: [], notes, media, plugins }));
  print(
    `Wrote ${path} (${sizeInWords(bytes)}; media files: ${media}; plugins: ${plugins.join(', ') || 'none'})`,
  );
}

/** With no `out`, into a new folder beside the zip. */
async function unpackZip(
  file: string,
  options: CommonOptions & Partial<WriteOptions>,
): Promise<{ show: string; notes: string[]; plugins: PackedPlugin[] }> {
  const home = new Home(options.home);
  const zip = resolve(file);
  const { builtIns: registry } = await loadInstalledPlugins(home, { safeMode: true, mainOnly: true });
  const to = options.out
    ? { path: resolve(options.out), overwrite: options.force === true }
    : placeFor(home, zip);
  const { show, notes } = await watched((watch) => unpackShow({ zip, to, home, registry }, watch));
  for (const note of notes) warn(`${zip}: ${note}`);
  offerPlugins(home, show);
  return { show, notes, plugins: packedPlugins(home, show) };
}

/** The show that the app is to start with. A zip is unpacked first, where a terminal shows how that goes. */
export async function showToOpen(
  file: string | undefined,
  options: CommonOptions,
): Promise<string | undefined> {
  if (!file) return undefined;
  if (!isZip(file)) {
    offerPlugins(new Home(options.home), resolve(file));
    return resolve(file);
  }
  const { show } = await unpackZip(file, options);
  warn(`Unpacked to ${show}`);
  return show;
}

export async function importZip(file: string, options: CommonOptions & WriteOptions): Promise<void> {
  const unpacked = await unpackZip(file, options);
  print(options.json ? JSON.stringify(unpacked) : `Wrote ${unpacked.show}`);
}
