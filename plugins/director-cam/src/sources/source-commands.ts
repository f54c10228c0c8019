import {
  type CustomBuilder,
  type EditContext,
  frames,
  type Id,
  newId,
  Refusal,
  seconds,
  snapToFrame,
  z,
} from '@sequoia/sdk';
import { draftBank, draftRig } from '../bank-commands';
import { DEFAULT_DESIGN, newColor } from '../cameras';
import type { RigTypes } from '../handles';
import type { RigInputs } from '../inputs';
import { deviceModel, type Shot, type Video } from '../model';
import { bankArg, bankNumber, requireRig, slotArg } from '../rig-lookup';
import { deviceName, fileName } from './source-of';
import { isVideo, LONGEST_OFFSET, VIDEOS } from './videos';

const place = { slot: slotArg, bank: bankArg };
const newPlace = {
  slot: slotArg,
  bank: bankArg.describe('From 1; by default the current bank. One past the last adds a bank'),
};

/** The draft of the shot in a slot. Given a name, an empty slot gets a new one. */
function draftShot(
  types: RigTypes,
  { slot, bank }: { slot: number; bank?: number },
  context: EditContext,
  name?: string,
): Shot {
  const { rig, data } = draftRig(types, context);
  const { shots } = draftBank(data, bankNumber(rig, bank));
  const present = shots[slot - 1];
  if (present) return present;
  if (name === undefined) throw new Refusal(`Slot ${slot} of this bank is empty`);
  while (shots.length < slot) shots.push(null);
  const shot: Shot = { id: newId(), name, color: newColor(slot), ...DEFAULT_DESIGN, subject: 'stage' };
  shots[slot - 1] = shot;
  return shot;
}

function videoOf(shot: Shot, { song }: EditContext): Video {
  const video = shot.videos?.[song.id];
  if (!video) throw new Refusal(`${shot.name} has no video in this song`);
  return video;
}

/** Looks in the draft, which also has a file that is being added. */
function findVideo(given: string, { show }: EditContext): { id: Id; name: string } {
  const named = show.media.map(({ id }) => ({ id, name: fileName(show, id) }));
  const found = named.find(({ id }) => id === given) ?? named.find(({ name }) => name === given);
  if (!found) throw new Refusal(`The show has no file "${given}"`);
  if (!isVideo(found.name))
    throw new Refusal(`${found.name} is not a video; a camera takes ${VIDEOS.join(', ')}`);
  return found;
}

/** Gives slots real pictures: a capture device for the whole show, and a video for each song. */
export function registerSourceCommands(builder: CustomBuilder, types: RigTypes, inputs: RigInputs): void {
  builder.registerCommand('camera.setDevice', {
    kind: 'edit',
    title: "Choose a slot's capture device",
    args: z.strictObject({
      ...newPlace,
      label: deviceModel.shape.label.nullable().describe('As the system names it; null for none'),
      number: deviceModel.shape.number,
    }),
    run({ label, number, ...at }, context) {
      if (label === null) {
        delete draftShot(types, at, context).device;
      } else {
        // Chromium ends a USB device's label with its vendor and product numbers.
        const name = deviceName({ label: label.replace(/ \(\w{4}:\w{4}\)$/, ''), number });
        draftShot(types, at, context, name).device = { label, number };
      }
    },
  });

  builder.registerCommand('camera.setVideo', {
    kind: 'edit',
    title: "Set a slot's video in this song",
    args: z.strictObject({
      ...newPlace,
      file: z.string().optional().describe("The id or the name of one of the show's files"),
      offset: z
        .number()
        .min(-LONGEST_OFFSET)
        .max(LONGEST_OFFSET)
        .optional()
        .describe('Seconds into the video at which the song starts'),
    }),
    run({ file, offset, ...at }, context) {
      const { song } = context;
      const found = file === undefined ? undefined : findVideo(file, context);
      const shot = draftShot(types, at, context, found?.name.replace(/\.[^.]*$/, ''));
      if (found && shot.videos?.[song.id]?.media !== found.id)
        shot.videos = { ...shot.videos, [song.id]: { media: found.id, offset: 0 } };
      const video = videoOf(shot, context);
      if (offset !== undefined) video.offset = snapToFrame(seconds(offset), song.rate);
    },
  });

  builder.registerCommand('camera.nudgeVideo', {
    kind: 'edit',
    title: "Nudge the offset of a slot's video",
    args: z.strictObject({
      ...place,
      frames: z.int().describe('Above 0, a later part of the video is shown'),
    }),
    run({ frames: by, ...at }, context) {
      const video = videoOf(draftShot(types, at, context), context);
      const offset = video.offset + frames(by, context.song.rate);
      if (Math.abs(offset) > seconds(LONGEST_OFFSET)) throw new Refusal('An offset is at most 24 hours');
      video.offset = offset;
    },
  });

  builder.registerCommand('camera.removeVideo', {
    kind: 'edit',
    title: "Remove a slot's video from this song",
    args: z.strictObject({ ...place, slot: slotArg.meta({ title: 'Slot' }) }),
    ask: () => ({ slot: {} }),
    run(at, context) {
      const shot = draftShot(types, at, context);
      videoOf(shot, context);
      delete shot.videos?.[context.song.id];
      if (Object.keys(shot.videos ?? {}).length === 0) delete shot.videos;
    },
  });

  builder.registerCommand('camera.rehearse', {
    kind: 'live',
    title: 'Switch between live cameras and rehearsal videos',
    args: z.strictObject({ on: z.boolean().optional() }),
    keys: [{ key: 'Alt+Shift+L' }],
    run({ on }, { world, input }) {
      const rig = requireRig(types, world);
      input(inputs.set, rig.id, { rehearsing: on ?? !rig.live.rehearsing });
    },
  });
}
