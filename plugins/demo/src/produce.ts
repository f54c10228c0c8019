import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  type Id,
  newId,
  type Sequence,
  type Show,
  type ShowObject,
  ticks,
  timeOfBar,
} from '@sequoia/sdk';
import { BANKS } from './banks';
import { finishedTake } from './finished-take';
import type { Kit } from './kit';
import type { Form } from './music/form';
import { renderSong } from './music/render-song';
import type { StageNumber } from './numbers';
import { BAND, type Cast } from './staging/cast';
import { cueTrack } from './staging/cue';
import { createEmitters, fireEffects } from './staging/effects';
import { entranceTracks } from './staging/entrances';
import { lookTracks } from './staging/looks';
import type { Department } from './staging/scene';

const hire = ({ performers }: Kit, cast: Cast): ShowObject[] =>
  Object.entries(cast).map(([name, data]) => createObject(performers.performer, name, data));

const rigFor = ({ camera }: Kit, performers: readonly ShowObject[]): ShowObject =>
  createObject(camera.rig, 'Director cam', { banks: BANKS, targets: performers.map(({ id }) => id) });

/** Each song starts on an hour of timecode of its own. */
function songOf({ name, bpm, bars, parts }: Form, hour: number): Sequence {
  const tempo: Sequence['tempo'] = [{ at: ticks(0), bpm, beatsPerBar: 4 }];
  return createSong(name, {
    tempo,
    length: timeOfBar(tempo, bars),
    startTimecode: `0${hour}:00:00:00`,
    markers: parts.map((part) => ({
      id: newId(),
      name: part.name,
      at: timeOfBar(tempo, part.bar),
      end: timeOfBar(tempo, part.bar + part.bars),
    })),
  });
}

/** A show of finished numbers, which share the stage, its emitters and the camera rig. */
export function produce(
  kit: Kit,
  name: string,
  numbers: readonly StageNumber[],
): { show: Show; files: Record<Id, Uint8Array> } {
  const billed = numbers.map((number) => ({ ...number, performers: hire(kit, number.cast) }));
  const everyone = billed.flatMap(({ performers }) => performers);
  const rig = rigFor(kit, everyone);
  const stage = createObject(kit.stage.stage, 'Stage');
  const emitters = createEmitters(kit);
  const show: Show = { name, media: [], objects: [rig, stage, ...everyone, ...emitters], songs: [] };
  const files: Record<Id, Uint8Array> = {};

  for (const {
    score,
    performers,
    steps,
    looks = [],
    entrances,
    light,
    extras = {},
    effects,
    cuts,
  } of billed) {
    const song = songOf(score.form, show.songs.length + 1);
    const { tempo } = song;
    const media = { id: newId(), path: `${song.name}.wav` };
    const clip = createSection(kit.audio.clips, { start: ticks(0), end: song.length }, { media: media.id });
    const take = finishedTake(
      kit.camera,
      song,
      cuts,
      performers.map(({ id }) => id),
    );
    song.bindings.push(
      createBinding(kit.audio.music, { tracks: [createTrack(kit.audio.clips, [clip])] }),
      createBinding(rig, { takes: [take] }),
    );

    const dances = performers.map((performer, index) =>
      createBinding(performer, {
        tracks: [
          cueTrack(kit.performers.dance, steps(index), score.form, tempo),
          ...entranceTracks(kit, entrances?.[index], tempo),
          ...lookTracks(kit, looks, index, tempo),
        ],
      }),
    );
    const departments: Record<string, Department> = {
      Lights: light,
      Effects: () => fireEffects(kit, emitters, effects, tempo),
      Performers: () => ({ objects: [], bindings: dances }),
      ...extras,
    };
    for (const [title, department] of Object.entries(departments)) {
      const { objects, bindings } = department(kit, { stage, performers, tempo });
      const group = { id: newId(), name: title };
      song.groups.push(group);
      song.bindings.push(...bindings.map((binding) => ({ ...binding, group: group.id })));
      show.objects.push(...objects);
    }

    show.songs.push(song);
    show.media.push(media);
    files[media.id] = renderSong(score);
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
