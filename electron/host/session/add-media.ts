import { parse } from 'node:path';
import {
  createSong,
  type EditContext,
  formatTimecode,
  frameAt,
  frames,
  type Id,
  newId,
  type ObjectView,
  Refusal,
  type Sequence,
} from '@sequoia/sdk';
import {
  allTracks,
  type Composer,
  extensionOf,
  handlersOf,
  handlerThatAccepts,
  mediaExtensions,
  type Registry,
  ZERO,
} from '@sequoia/sdk/internal';
import { choose } from '../commands/lookup';
import type { Desk } from '../desk';
import { withFile } from '../file-errors';
import { parsed } from '../storage/check-show';
import { mediaIdAt, mediaPath, realFile } from '../storage/media-paths';
import { durationOf } from './media-duration';

export function refuseUnknownKind(registry: Registry, file: string): void {
  const known = mediaExtensions(registry);
  if (!known.includes(extensionOf(file)))
    throw new Refusal(
      `${parse(file).base}: no plugin reads this kind of file; those known are ${known.join(', ')}`,
    );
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

export interface MediaPlacement {
  /** Music gets a new song unless the present one is empty, which is then cued. */
  asSong: boolean;
  /** The id or the name of what the file was dropped on, or of what was selected. */
  object?: string;
  /** A plugin's edit command that takes the file, as `file` beside `args`, in place of a media handler. */
  command?: string;
  args?: unknown;
}

function objectOf(world: Composer, given: string | undefined): ObjectView | undefined {
  if (given === undefined) return undefined;
  return world.object(given) ?? world.object(choose(world.show.objects, given, 'object').id);
}

function takerOf(registry: Registry, id: string, args: unknown, file: Id): (context: EditContext) => void {
  const command = registry.commands.get(id);
  if (command?.kind !== 'edit' || !command.args)
    throw new Refusal(`"${id}" is not an edit command of a plugin`);
  const all = parsed(command.args, { ...(args as object), file }, '');
  return (context) => command.run(all, context);
}

/** Reads a file, and has a handler put it in the present song. */
export async function addMedia(
  desk: Desk,
  givenFile: string,
  { asSong, object, command, args }: MediaPlacement,
): Promise<void> {
  const { session, registry } = desk;
  refuseUnknownKind(registry, givenFile);
  session.refuseWhileRecording('add media');
  const file = realFile(givenFile);
  const duration = await durationOf(file);
  const id = mediaIdAt(session.store.path, session.show, file) ?? newId();
  const taker = command === undefined ? undefined : takerOf(registry, command, args, id);
  const { name } = parse(file);
  const notes: string[] = [];
  let added: Sequence | undefined;
  await desk.readings.withFile(id, file, () => {
    session.refuseWhileRecording('add media');
    const media = {
      id,
      name,
      extension: extensionOf(file),
      duration,
      problem: registry.readings.problem(id),
    };
    session.edit(`Add ${name}`, desk.clock.now(), ({ world, show, song }) => {
      const target = objectOf(world, object);
      if (!show.media.some((one) => one.id === id))
        show.media.push({ id, path: mediaPath(session.store.path, file) });
      if (taker) return taker({ world, show, song });
      withFile(file, () => {
        const handler = handlerThatAccepts(handlersOf(registry, file), media, world);
        if (!handler) throw new Refusal(media.problem ?? 'no plugin puts such a file on the timeline');
        const empty = world.song.bindings
          .flatMap(allTracks)
          .every((track) => Object.keys(track.sections).length === 0);
        if (asSong && handler.makesSongs && !empty) added = songAfter(world, name);
        const at = added ? ZERO : frames(frameAt(world.time, song.rate), song.rate);
        const notify = (text: string): void => void notes.push(String(text));
        handler.place(media, { world, show, song: added ?? song, at, object: target, notify });
      });
      if (added) show.songs.push(added);
    });
  });
  for (const note of notes) desk.log.write('notice', note);
  if (added && !session.playback.playing) session.playback.transport.cue(added.id);
}
