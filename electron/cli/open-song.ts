import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { Composer, Refusal, type Registry } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import { produce } from 'immer';
import { bindingOf, choose, rigOf } from '../host/commands/lookup';
import { withFile } from '../host/file-errors';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/host';
import { songIn } from '../host/session/recording-pass';
import { Backups } from '../host/storage/backups';
import { problemsOf } from '../host/storage/problems';
import { type ReadShow, readShow } from '../host/storage/read-show';
import { warn } from './output';

export interface ReadOptions {
  home?: string;
  json?: boolean;
  song?: string;
  take?: string;
}

/** Reads a show without a host. */
export async function readForCli(
  file: string,
  options: ReadOptions,
): Promise<ReadShow & { path: string; registry: Registry }> {
  const home = new Home(options.home);
  const { registry } = await loadInstalledPlugins(home, false);
  const path = existsSync(file) ? realpathSync(file) : resolve(file);
  try {
    return { ...readShow(path, registry), path, registry };
  } catch (error) {
    const backup = new Backups(home, path).latest(registry);
    throw backup ? new Refusal(`${messageOf(error)}. Its latest backup is ${backup.path}`) : error;
  }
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
    composer.load(show, song.id);
    const { take } = options;
    if (take !== undefined) {
      const { object } = rigOf(composer);
      const chosen = produce(show, (draft) => {
        const binding = bindingOf(songIn(draft, song.id), object);
        binding.activeTake = choose(binding.takes, take, 'take').id;
      });
      composer.load(chosen, song.id);
    }
    work(composer);
  });
  // After the work, so that a failure is one line.
  if (journal?.fault) warn(`${path}: its journal can't be used, or only in part; unsaved edits are left out`);
  for (const problem of problemsOf(path, show, registry)) warn(problem);
}
