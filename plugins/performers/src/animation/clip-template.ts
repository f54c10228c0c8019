import { type EvalTemplate, template } from '@sequoia/sdk';
import { modelFile } from '../files/model-file';
import type { Performer, PerformerState } from '../model';
import { clipNamed, correctionsOf, fileOf, motionOf } from './clip-source';
import { clipTime } from './clip-time';
import { MARK } from './footing';
import type { Clip, ClipLayer } from './model';
import { floorAt, routeOf } from './route';

/** A section that can't be played leaves its share to what is below. */
export const createClipTemplate: () => EvalTemplate<Clip, PerformerState> = template(
  (state, sections, { object, world, track }) => {
    const performer = object.data as Performer;
    const humanoid = performer.skeleton === 'humanoid';
    const layers: ClipLayer[] = [];
    for (const { id, data, weight, elapsed } of sections) {
      const media = fileOf(data, object);
      const file = media === null ? undefined : world.read(media, modelFile);
      const clip = file && clipNamed(file, data.clip);
      if (media === null || !file || !clip) continue;
      if (humanoid ? !motionOf(data, object, world) : media !== performer.file) continue;
      const time = clipTime(data, clip, elapsed);
      const course = humanoid ? routeOf(track, object, world).get(id) : undefined;
      layers.push({
        kind: 'clip',
        weight: weight * data.strength,
        file: media,
        corrections: correctionsOf(media, object, world),
        clip: file.clips.indexOf(clip),
        seconds: time.seconds,
        seam: time.seam,
        mirror: data.mirror,
        upper: data.body === 'upper',
        footing: course ? floorAt(data, course, time) : MARK,
      });
    }
    if (layers.length > 0) state.motion = [...state.motion, layers];
  },
);
