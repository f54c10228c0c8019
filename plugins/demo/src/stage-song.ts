import {
  createBinding,
  createSection,
  createSong,
  createTrack,
  type Id,
  newId,
  type Sequence,
  type ShowObject,
  ticks,
  timeOfBar,
} from '@sequoia/sdk';
import type { Kit } from './kit';
import type { Form } from './music/form';
import type { StageNumber } from './numbers';
import { cueTrack } from './staging/cue';
import { fireEffects } from './staging/effects';
import { entranceTracks } from './staging/entrances';
import { finishedTake } from './staging/finished-take';
import { lookTracks } from './staging/looks';
import type { Department, Scene, Staged } from './staging/scene';

/** What the show has ready for a song. */
interface Booking {
  rig: ShowObject;
  stage: ShowObject;
  emitters: readonly ShowObject[];
  performers: readonly ShowObject[];
  music: Id;
  /** Each song starts on an hour of timecode of its own. */
  hour: number;
}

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

function dance(
  kit: Kit,
  { performers, tempo }: Scene,
  { score, steps, looks = [], entrances }: StageNumber,
): Staged {
  const bindings = performers.map((performer, index) =>
    createBinding(performer, {
      tracks: [
        cueTrack(kit.performers.dance, steps(index), score.form, tempo),
        ...entranceTracks(kit, entrances?.[index], tempo),
        ...lookTracks(kit, looks, index, tempo),
      ],
    }),
  );
  return { objects: [], bindings };
}

/** A number as a song, with a group of tracks for each department, and the objects that it alone uses. */
export function stageSong(
  kit: Kit,
  number: StageNumber,
  booking: Booking,
): { song: Sequence; objects: ShowObject[] } {
  const { rig, stage, emitters, performers, music, hour } = booking;
  const song = songOf(number.score.form, hour);
  const { tempo } = song;
  const clip = createSection(kit.audio.clips, { start: ticks(0), end: song.length }, { media: music });
  const take = finishedTake(
    kit.camera,
    song,
    number.cuts,
    performers.map(({ id }) => id),
  );
  song.bindings.push(
    createBinding(kit.audio.music, { tracks: [createTrack(kit.audio.clips, [clip])] }),
    createBinding(rig, { takes: [take] }),
  );

  const departments: Record<string, Department> = {
    Lights: number.light,
    Effects: () => fireEffects(kit, emitters, number.effects, tempo),
    Performers: (_, scene) => dance(kit, scene, number),
    ...number.extras,
  };
  const objects: ShowObject[] = [];
  for (const [name, department] of Object.entries(departments)) {
    const staged = department(kit, { stage, performers, tempo });
    const group = { id: newId(), name };
    song.groups.push(group);
    song.bindings.push(...staged.bindings.map((binding) => ({ ...binding, group: group.id })));
    objects.push(...staged.objects);
  }
  return { song, objects };
}
