import type { PerformerHandles } from '@sequoia/plugin-performers';
import type { StageHandles } from '@sequoia/plugin-stage';
import {
  type Binding,
  createBinding,
  createSection,
  createTrack,
  type Group,
  newId,
  type Sequence,
  type ShowObject,
} from '@sequoia/sdk';
import { createCast } from './cast';
import { choreographyFor } from './choreography';
import { rangeOf } from './cue';
import { LIGHTING } from './lighting';

/** The demo concert's objects, and the groups and bindings that light and choreograph its song. */
export function stageConcert(
  stage: StageHandles,
  performers: PerformerHandles,
  tempo: Sequence['tempo'],
): { stage: ShowObject; performers: ShowObject[]; groups: Group[]; bindings: Binding[] } {
  const cast = createCast(stage, performers);
  const lights: Group = { id: newId(), name: 'Lights' };
  const dancers: Group = { id: newId(), name: 'Performers' };

  const looks = LIGHTING.map(({ data }, i) => createSection(stage.looks, rangeOf(LIGHTING, i, tempo), data));
  const lighting = createBinding(cast.stage, { group: lights.id, tracks: [createTrack(stage.looks, looks)] });

  const dancing = cast.performers.map((performer, index) => {
    const cues = choreographyFor(index - (cast.performers.length - 1) / 2);
    const steps = cues.map(({ data }, i) => createSection(performers.dance, rangeOf(cues, i, tempo), data));
    return createBinding(performer, { group: dancers.id, tracks: [createTrack(performers.dance, steps)] });
  });

  return { ...cast, groups: [lights, dancers], bindings: [lighting, ...dancing] };
}
