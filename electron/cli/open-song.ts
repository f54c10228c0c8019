import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { Composer, messageOf, type ReadFiles, type Registry } from '@sequoia/sdk/internal';
import { applyPatches } from 'immer';
import { choose } from '../host/commands/lookup';
import { withCameraTake } from '../host/exchange/camera-take';
import { withFile } from '../host/file-errors';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/plugins/installed';
import type { Plugins } from '../host/plugins/plugins';
import type { KeptFile } from '../host/readings/read-job';
import { ShowReadings } from '../host/readings/show-readings';
import { Backups } from '../host/storage/backups';
import { problemsOf } from '../host/storage/problems';
import { type ReadShow, readShow } from '../host/storage/read-show';
import { refit } from '../host/storage/refit';
import { streamsOnDisk } from '../host/streams/sample-file';
import { warn } from './output';
import { offerPlugins } from './plugin-offers';

export interface CommonOptions {
  home?: string;
  json?: boolean;
  safeMode?: boolean;
}

export interface ReadOptions extends CommonOptions {
  song?: string;
  take?: string;
}

export const showPath = (file: string): string => (existsSync(file) ? realpathSync(file) : resolve(file));

/** Reads a show, and its files, without a host. `entries` says how much of each plugin is compiled. */
export async function readForCli(
  file: string,
  options: ReadOptions,
  entries: 'main' | 'every entry' = 'main',
): Promise<ReadShow & { path: string; registry: Registry; plugins: Plugins; readings: ReadFiles<KeptFile> }> {
  const home = new Home(options.home);
  const plugins = await loadInstalledPlugins(home, {
    safeMode: options.safeMode,
    mainOnly: entries === 'main',
  });
  const { registry, builtIns } = plugins;
  const path = showPath(file);
  const backups = new Backups(home, path);
  let read: ReadShow;
  try {
    read = readShow(path, builtIns, backups.spareJournal);
  } catch (error) {
    const backup = backups.latest(builtIns);
    throw backup ? new Refusal(`${messageOf(error)}. Its latest backup is ${backup.path}`) : error;
  }
  plugins.gate = {
    held: () => false,
    frozen: () => false,
    check: (plugin, trial) => void refit(read.show, trial, plugin),
    adopt(adopted) {
      for (const plugin of adopted)
        read.show = applyPatches(read.show, refit(read.show, registry, plugin).patches);
    },
  };
  plugins.relink(true);
  const readings = new ShowReadings(home, plugins);
  readings.follow(path, read.show);
  await readings.settled();
  registry.streams = streamsOnDisk(path, read.show);
  return { ...read, path, registry, plugins, readings: readings.files };
}

export function warnOfJournal(path: string, journal: ReadShow['journal']): void {
  if (journal?.fault) warn(`${path}: its journal can't be used, or only in part; unsaved edits are left out`);
}

/** Loads the chosen song with the chosen take active, and runs `work` on it. */
export async function withSong(
  file: string,
  options: ReadOptions,
  work: (world: Composer) => void,
): Promise<void> {
  const { path, show, journal, registry } = await readForCli(file, options);
  withFile(path, () => {
    const composer = new Composer(registry);
    const song = choose(show.songs, options.song ?? 1, 'song');
    composer.load(withCameraTake(show, song.id, options.take, registry), song.id);
    work(composer);
  });
  // After the work, so that a failure is one line.
  warnOfJournal(path, journal);
  for (const problem of problemsOf(path, show, registry)) warn(problem);
  offerPlugins(new Home(options.home), path);
}
