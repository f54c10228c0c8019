import { realpathSync } from 'node:fs';
import { parse } from 'node:path';
import { createSong, formatTimecode, frameAt, frames, newId, Refusal, type Sequence } from '@sequoia/sdk';
import {
  allTracks,
  type Composer,
  extensionOf,
  handlersOf,
  type MediaHandler,
  mediaExtensions,
  type Registry,
  ZERO,
} from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { withFile } from '../file-errors';
import { mediaPath } from '../storage/media-paths';
import { durationOf } from './media-duration';

export function handlerFor(registry: Registry, file: string): MediaHandler {
  const handler = handlersOf(registry, file).at(-1);
  if (handler) return handler;
  const known = mediaExtensions(registry).join(', ');
  throw new Refusal(`${parse(file).base}: no plugin reads this kind of file; those known are ${known}`);
}

/** An empty song for the same cast and rig, which starts on the next hour of timecode. */
export function songAfter({ show, song }: Composer, name: string): Sequence {
  const hour = Math.max(...show.songs.map((one) => Number.parseInt(one.startTimecode, 10))) + 1;
  return createSong(name, {
    rate: song.rate,
    dropFrame: song.dropFrame,
    startTimecode: String(hour % 24).padStart(2, '0') + formatTimecode(0, song).slice(2),
    groups: song.groups.map(({ id, name }) => ({ id, name })),
    bindings: song.bindings
      .filter(({ object }) => object !== null)
      .map((binding) => ({
        ...binding,
        id: newId(),
        tracks: [],
        takes: [],
        activeTake: null,
      })),
  });
}

/** Puts a file in the present song. Given `asSong`, music gets a new one unless that is empty, which is then cued. */
export async function addMedia(desk: Desk, givenFile: string, asSong: boolean): Promise<void> {
  const handler = handlerFor(desk.registry, givenFile);
  const file = withFile(givenFile, () => realpathSync(givenFile));
  const duration = await durationOf(file);
  const { session } = desk;
  session.refuseWhileRecording('add media');
  const { name } = parse(file);
  let added: Sequence | undefined;
  session.edit(`Add ${name}`, desk.clock.now(), ({ world, show, song }) => {
    const empty = world.song.bindings
      .flatMap(allTracks)
      .every((track) => Object.keys(track.sections).length === 0);
    if (asSong && handler.makesSongs && !empty) added = songAfter(world, name);
    const id = newId();
    show.media.push({ id, path: mediaPath(session.store.path, file) });
    const at = added ? ZERO : frames(frameAt(world.time, song.rate), song.rate);
    withFile(file, () =>
      handler.place(
        { id, name, extension: extensionOf(file), duration, problem: undefined },
        { world, show, song: added ?? song, at, object: undefined, notify() {} },
      ),
    );
    if (added) show.songs.push(added);
  });
  if (added && !session.playback.playing) session.playback.transport.cue(added.id);
}
