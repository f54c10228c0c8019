import {
  createBinding,
  createObject,
  createSong,
  type Id,
  newId,
  type Show,
  type ShowObject,
} from '@sequoia/sdk';
import { BANKS } from './banks';
import type { Kit } from './kit';
import { renderSong } from './music/render-song';
import type { StageNumber } from './numbers';
import { stageSong } from './stage-song';
import { BAND, type Cast } from './staging/cast';
import { createEmitters } from './staging/effects';

const hire = ({ performers }: Kit, cast: Cast): ShowObject[] =>
  Object.entries(cast).map(([name, data]) => createObject(performers.performer, name, data));

const rigFor = ({ camera }: Kit, performers: readonly ShowObject[]): ShowObject =>
  createObject(camera.rig, 'Director cam', { banks: BANKS, targets: performers.map(({ id }) => id) });

/** A show of finished numbers, which share the stage, its emitters and the camera rig. */
export function produce(
  kit: Kit,
  name: string,
  numbers: readonly StageNumber[],
): { show: Show; files: Record<Id, Uint8Array> } {
  const billed = numbers.map((number) => ({ number, performers: hire(kit, number.cast) }));
  const everyone = billed.flatMap(({ performers }) => performers);
  const rig = rigFor(kit, everyone);
  const stage = createObject(kit.stage.stage, 'Stage');
  const emitters = createEmitters(kit);
  const show: Show = { name, media: [], objects: [rig, stage, ...everyone, ...emitters], songs: [] };
  const files: Record<Id, Uint8Array> = {};

  for (const [i, { number, performers }] of billed.entries()) {
    const music = newId();
    const { song, objects } = stageSong(kit, number, {
      rig,
      stage,
      emitters,
      performers,
      music,
      hour: i + 1,
    });
    show.songs.push(song);
    show.objects.push(...objects);
    show.media.push({ id: music, path: `${song.name}.wav` });
    files[music] = renderSong(number.score);
  }
  return { show, files };
}

/** The rig, the stage and the band, in a song that has nothing in it yet. */
export function blankShow(kit: Kit): Show {
  const band = hire(kit, BAND);
  const objects = [rigFor(kit, band), createObject(kit.stage.stage, 'Stage'), ...band];
  const song = createSong('Song 1', { bindings: objects.map((object) => createBinding(object)) });
  return { name: 'Untitled show', media: [], objects, songs: [song] };
}
