import audioPlugin from '@sequoia/plugin-audio';
import cameraPlugin from '@sequoia/plugin-director-cam';
import performersPlugin from '@sequoia/plugin-performers';
import stagePlugin from '@sequoia/plugin-stage';
import {
  createBinding,
  createObject,
  createSection,
  createSong,
  createTrack,
  definePlugin,
  newId,
  type Sequence,
  type ShowObject,
  ticks,
  timeOfBar,
} from '@sequoia/sdk';
import { BANKS } from './banks';
import { finishedTake } from './finished-take';
import { BARS, BPM, PARTS } from './music/form';
import { renderSong } from './music/render-song';
import { createCast } from './staging/cast';
import { stageConcert } from './staging/staging';

export default definePlugin((builder): void => {
  const audio = builder.use(audioPlugin);
  const camera = builder.use(cameraPlugin);
  const performers = builder.use(performersPlugin);
  const stage = builder.use(stagePlugin);

  const rigFor = (cast: readonly ShowObject[]): ShowObject =>
    createObject(camera.rig, 'Director cam', { banks: BANKS, targets: cast.map(({ id }) => id) });

  builder.registerStarter('concert', {
    title: 'Demo concert',
    create() {
      const tempo: Sequence['tempo'] = [{ at: ticks(0), bpm: BPM, beatsPerBar: 4 }];
      const song = createSong('Neon Skyline', { tempo, length: timeOfBar(tempo, BARS) });
      const staged = stageConcert(stage, performers, tempo);
      const rig = rigFor(staged.performers);
      const media = { id: newId(), path: 'Neon Skyline.wav' };
      const clip = createSection(audio.clips, { start: ticks(0), end: song.length }, { media: media.id });
      const take = finishedTake(
        camera,
        song,
        staged.performers.map(({ id }) => id),
      );
      song.markers = PARTS.map(({ name, bar, bars }) => ({
        id: newId(),
        name,
        at: timeOfBar(tempo, bar),
        end: timeOfBar(tempo, bar + bars),
      }));
      song.groups = staged.groups;
      song.bindings = [
        createBinding(audio.music, { tracks: [createTrack(audio.clips, [clip])] }),
        createBinding(rig, { takes: [take] }),
        ...staged.bindings,
      ];
      return {
        show: {
          name: 'Winter Live',
          media: [media],
          objects: [rig, staged.stage, ...staged.performers],
          songs: [song],
        },
        files: { [media.id]: renderSong() },
      };
    },
  });

  builder.registerStarter('blank', {
    title: 'Empty show',
    create() {
      const cast = createCast(stage, performers);
      const objects = [rigFor(cast.performers), cast.stage, ...cast.performers];
      const song = createSong('Song 1', { bindings: objects.map((object) => createBinding(object)) });
      return { show: { name: 'Untitled show', media: [], objects, songs: [song] } };
    },
  });
});
