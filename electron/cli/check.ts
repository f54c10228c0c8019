import { Composer, songWarnings, timecodeAt } from '@sequoia/sdk/internal';
import { missingMedia } from '../host/storage/media-paths';
import { disabledTypes } from '../host/storage/problems';
import { type ReadOptions, readForCli } from './open-song';
import { print, printTable } from './output';

/** Looks over every song's active takes. Returns whether the show is free of errors. */
export async function checkShow(file: string, options: ReadOptions): Promise<boolean> {
  const { path, show, journal, registry } = await readForCli(file, options);
  const errors = disabledTypes(show, registry);
  if (journal?.fault) errors.push("The journal can't be used, or only in part; unsaved edits are left out");
  const missing = new Map(
    missingMedia(path, show).map((media) => [media.id, `Missing media: ${media.path}`]),
  );
  const world = new Composer(registry);
  const warnings = show.songs.flatMap((song) => {
    world.load(show, song.id);
    return songWarnings(world, missing).map(
      ({ at, text, values }) => `${song.name}, ${timecodeAt(song, at)}: ${world.t(text, ...values)}`,
    );
  });
  if (options.json) print(JSON.stringify({ errors, warnings }, null, 2));
  else if (errors.length + warnings.length === 0) print('No errors and no warnings.');
  else printTable([...errors.map((text) => ['error', text]), ...warnings.map((text) => ['warning', text])]);
  return errors.length === 0;
}
