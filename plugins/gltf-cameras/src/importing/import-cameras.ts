import {
  frameAt,
  type ImportContext,
  type ImportedFile,
  parseTimecode,
  Refusal,
  type Timebase,
} from '@sequoia/sdk';
import { openDocument } from '../file/document';
import type { Edit } from '../file/edit-model';
import { KeyData } from '../file/key-data';
import { ASPECT } from '../optics';
import { readAnimations } from './animations';
import { editedFootage } from './edited-footage';
import { findCameras, propertiesOf } from './find-cameras';
import { keyRate } from './key-rate';
import { SceneCamera } from './scene-camera';
import { sceneFootage, type Turn, turnsOf } from './scene-footage';

/** Frames, times the cameras that move. */
const MOST_POSES = 250_000;
/** The same, times the moving nodes that carry each. */
const MOST_TRANSFORMS = 2_500_000;

const [IN_TURN, NO_TAKE] = ['turns', 'none'];

/** Who is on program. Nobody, if the user wants only the cameras. */
function askTurns(cameras: readonly SceneCamera[], { ask, emptySong, note }: ImportContext): Turn[] {
  const turns = turnsOf(cameras);
  const choices = [
    ...(turns ? [{ value: IN_TURN, label: 'Each camera while it moves' }] : []),
    ...cameras.map(({ name }, i) => ({ value: `${i + 1}`, label: name })),
    ...(emptySong ? [] : [{ value: NO_TAKE, label: 'No take; only add the cameras' }]),
  ];
  const assumed = turns
    ? IN_TURN
    : `${
        Math.max(
          0,
          cameras.findIndex(({ moves }) => moves),
        ) + 1
      }`;
  const answer =
    choices.length > 1 ? ask({ id: 'take', title: 'The take shows', choices, assumed }) : assumed;
  const camera = cameras[Number(answer) - 1];
  if (!camera) return (answer === IN_TURN && turns) || [];
  if (cameras.length > 1)
    note(
      `glTF doesn't say which camera is on, so the take stays on ${camera.name}; the others are in the rig`,
    );
  return [{ camera, from: 0 }];
}

/** An empty song takes on the file's rate, unless the user chooses another. */
function timebaseFor(own: Timebase | undefined, { askRate, emptySong, world }: ImportContext): Timebase {
  if (!own || !emptySong) return { rate: world.song.rate, dropFrame: world.song.dropFrame };
  const fits = ({ rate, dropFrame }: Timebase): boolean =>
    rate.num * own.rate.den === own.rate.num * rate.den && dropFrame === own.dropFrame;
  return askRate({ why: 'Its keys are at none of the usual rates', fits });
}

function refuseUnlessItFits(cameras: readonly SceneCamera[], count: number): void {
  const moving = cameras.filter(({ moves }) => moves);
  if (count * Math.max(1, moving.length) > MOST_POSES)
    throw new Refusal(`its cameras move for more than ${MOST_POSES} frames in all`);
  if (count * moving.reduce((sum, { links }) => sum + links.length, 0) > MOST_TRANSFORMS)
    throw new Refusal('its cameras hang on too many moving nodes; bake their animation');
}

function startOf(edit: Edit): string {
  try {
    parseTimecode(edit.startTimecode, edit);
    return edit.startTimecode;
  } catch {
    throw new Refusal(`it starts at ${edit.startTimecode}, which is no timecode at its rate`);
  }
}

function noteFraming(cameras: readonly SceneCamera[], note: ImportContext['note']): void {
  const named = (test: (camera: SceneCamera) => boolean): string =>
    cameras
      .filter(test)
      .map(({ name }) => name)
      .join(', ');
  const shaped = named(({ aspect }) => Math.abs(aspect / ASPECT - 1) > 0.01);
  if (shaped)
    note(`These cameras are not 16:9, so their shots show all of their picture and more: ${shaped}`);
  const mirrored = named((camera) => camera.mirrored);
  if (mirrored) note(`These cameras are mirrored, and their shots are not: ${mirrored}`);
}

export async function importCameras(file: ImportedFile, context: ImportContext): Promise<void> {
  const { world, note } = context;
  const document = openDocument(file);
  const found = findCameras(document, note);
  const data = await KeyData.open(document, file);
  const { curves, edit: kept } = readAnimations(document, data, propertiesOf(found), context);
  const cameras = found.map((one) => new SceneCamera(one, document, curves));
  const edit = cameras.length === 1 ? kept : undefined;
  noteFraming(cameras, note);

  const used = [...curves.values()];
  const baked = keyRate(used);
  const timebase = timebaseFor(edit ?? (baked && { rate: baked, dropFrame: false }), context);
  const { rate } = timebase;
  const fps = rate.num / rate.den;
  const lastKey = used.reduce((last, { times }) => Math.max(last, times.at(-1) ?? 0), 0);
  if (used.some(({ moves }) => moves && moves[0] < 0)) note('What the cameras do before 0 s was left out');
  const timed = edit || cameras.some(({ moves }) => moves);
  // The last key has a frame of its own.
  const count = edit
    ? Math.round((lastKey + edit.rate.den / edit.rate.num) * fps)
    : Math.ceil(lastKey * fps - 0.01) + 1;
  if (timed) refuseUnlessItFits(cameras, count);

  const turns = askTurns(cameras, context);
  const footage =
    edit && cameras[0]
      ? editedFootage(cameras[0], edit, count, rate)
      : sceneFootage(cameras, turns, timed ? count : frameAt(world.song.length - 1, rate) + 1, rate);
  const cuts = turns.length > 0 ? footage.cuts : [];
  if (!edit && cuts.length > turns.length)
    note(`Jumps of a camera became cuts: ${cuts.length - turns.length}`);
  context.addTake({
    cameras: footage.cameras,
    cuts,
    timebase: edit ?? timebase,
    startTimecode: edit && startOf(edit),
  });
}
