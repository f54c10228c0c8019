import {
  type ActiveSection,
  type EvalTemplate,
  type Section,
  sectionIndex,
  type TemplateContext,
  type Ticks,
} from '@sequoia/sdk';
import { modelFile } from '../files/model-file';
import type { Performer, PerformerState } from '../model';
import { clipNamed, correctionsOf, fileOf, motionOf } from './clip-source';
import { clipTime } from './clip-time';
import { MARK } from './footing';
import type { Clip, ClipLayer } from './model';
import { floorAt, routeOf, standing } from './route';
import { middleOf, stayAt } from './stay';

type Context = TemplateContext<PerformerState>;

/** A section that can't be played leaves its share to what is below. */
function addLayers(sections: readonly ActiveSection<Clip>[], { state, object, world, track }: Context): void {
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
}

/** Keeps the performer where the latest section that had the whole of them has taken them. */
function stay({ state, object, world, track }: Context, time: Ticks): void {
  if ((object.data as Performer).skeleton !== 'humanoid') return;
  const index = sectionIndex(track);
  for (let i = index.lastStarted(time); i >= 0; i--) {
    const section = index.sections[i] as Section<Clip>;
    const age = time - middleOf(section);
    const course = age >= 0 && section.data.strength === 1 && routeOf(track, object, world).get(section.id);
    if (!course) continue;
    const stays = section.data.ends === 'staysThere';
    stayAt(state, stays ? standing(section, course, Math.min(time, section.end)) : MARK, age);
    return;
  }
}

export function createClipTemplate(): EvalTemplate<Clip, PerformerState> {
  let context: Context;
  let active: readonly ActiveSection<Clip>[] = [];
  return {
    initTemplate(given) {
      context = given;
    },
    setTemplateSource(sections) {
      active = sections;
    },
    evaluate(_from, to) {
      addLayers(active, context);
      stay(context, to);
    },
  };
}
