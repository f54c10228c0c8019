import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import {
  extensionOf,
  handlersOf,
  type LostFile,
  mentions,
  type Registry,
  type Relinking,
} from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { withFile } from '../file-errors';
import { folded } from '../packing/names';
import type { Session } from '../session/session';
import { mediaFile, mediaPath, missingMedia } from '../storage/media-paths';
import { findMoved } from './find-moved';

/** The missing files that the show uses. */
export function lostFiles({ show, store, streams }: Session): LostFile[] {
  return missingMedia(store.path, show)
    .filter(({ id }) => !streams.recorded.isUnsaved(id) && mentions([show.objects, show.songs], id))
    .map(({ id, path }) => ({ id, file: mediaFile(store.path, path), candidates: [] }));
}

/** Which lost file the user means by a file: the one given by its id or name, or else the only one of the same name. */
function meant(
  lost: readonly LostFile[],
  file: string,
  given: string | undefined,
  registry: Registry,
): string {
  const name = given ?? basename(file);
  const fitting = lost.filter((one) => one.id === given || folded(basename(one.file)) === folded(name));
  const [was, second] = new Set(fitting.map((one) => one.file));
  if (!was) throw new Refusal(`No missing file is called ${name}; say which one this is, as "media"`);
  if (second) throw new Refusal(`Several missing files are called ${name}; give the id of one as "media"`);
  const sameKind =
    extensionOf(was) === extensionOf(file) ||
    handlersOf(registry, was).some((handler) => handlersOf(registry, file).includes(handler));
  if (!sameKind) throw new Refusal(`${basename(file)} is another kind of file than ${basename(was)}`);
  return was;
}

/** Points missing media at a file and those that moved with it, or at those in a folder, as one undo step. */
export function relink(desk: Desk, { path, media }: { path: string; media?: string }): Promise<Relinking> {
  return desk.inTurn(async () => {
    const { session, registry, clock, log } = desk;
    const showPath = session.store.path;
    session.showMode.refuseEdit();
    session.refuseWhileRecording('relink media');
    const lost = lostFiles(session);
    if (lost.length === 0) throw new Refusal('No media are missing');
    const given = resolve(dirname(showPath), path);
    const real = withFile(given, () => realpathSync(given));
    const chosen = statSync(real).isDirectory()
      ? undefined
      : { was: meant(lost, given, media, registry), is: real };
    const present = session.show.media
      .map((one) => mediaFile(showPath, one.path))
      .filter((one) => existsSync(one));
    const inUse = new Set(present.map((one) => realpathSync(one)));
    const result = await findMoved({ lost, chosen, inUse, folder: chosen ? dirname(real) : real });

    session.refuseWhileRecording('relink media');
    const moves = new Map(result.files.flatMap(({ id, found }) => (found ? [[id, found]] : [])));
    session.edit('Relink media', clock.now(), ({ show }) => {
      for (const one of show.media) {
        const found = moves.get(one.id);
        if (found) one.path = mediaPath(showPath, found);
      }
    });
    session.streams.recorded.readAgain([...moves.keys()]);
    for (const { file, found } of result.files)
      log.write('info', found ? `Relinked ${file} to ${found}` : `Missing media: ${file}`);
    return result;
  });
}
