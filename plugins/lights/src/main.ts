import {
  type BindingType,
  type Choice,
  definePlugin,
  type ObjectView,
  pointAt,
  restPlace,
  type TrackType,
  type World,
} from '@sequoia/sdk';
import { beamAt, directionOf } from './aim';
import { createCueTemplate } from './cue-template';
import { LIGHT_LIMIT, withinLimit } from './limit';
import {
  coneOf,
  cueModel,
  type Light,
  type LightCue,
  type LightState,
  lightModel,
  workedOutModel,
} from './model';

export type { Light, LightCue, LightState } from './model';

export interface LightHandles {
  light: BindingType<Light, LightState, undefined>;
  cues: TrackType<LightCue, LightState>;
  beamAt: typeof beamAt;
}

/** Whatever else has a position to look at. */
function targetChoices(field: string, light: ObjectView, world: World): Choice[] | undefined {
  if (field !== 'target') return undefined;
  const others = world.show.objects.filter(
    ({ id }) => id !== light.id && world.object(id)?.binding && world.ask(id, pointAt, 'hips', world.time),
  );
  return [
    { value: null, label: world.t('Its own aim') },
    ...others.map(({ id, name }) => ({ value: id, label: name, named: true })),
  ];
}

function labelOf({ name, intensity, target }: LightCue, world: World): string {
  const look = name || (intensity === 0 ? world.t('Off') : `${Math.round(intensity * 100)}%`);
  const followed = target === null ? undefined : world.object(target);
  return followed ? world.t('{0}, follows {1}', look, followed.name) : look;
}

function problemOf({ target }: LightCue, light: ObjectView, world: World): string | undefined {
  if (!withinLimit(light, world))
    return world.t(
      "Only a song's first {0} lights fall on the stage; this one shows just its beam",
      LIGHT_LIMIT,
    );
  const followed = target === null ? undefined : world.object(target);
  return followed && !followed.binding
    ? world.t('{0} is not in this song, so the light keeps its own aim', followed.name)
    : undefined;
}

export default definePlugin((builder): LightHandles => {
  const light = builder.registerBinding<LightState, Light>('light', {
    title: 'Light',
    model: lightModel,
    stateModel: workedOutModel,
    restState(data): LightState {
      const { color, intensity, range, softness, haze } = data;
      const beam = { color, intensity, range, cone: coneOf(data), softness, haze };
      return { ...restPlace(data), ...beam, follows: [], swing: [0, 0], direction: [0, 0, -1] };
    },
    phase: 'camera',
    resolve(object, world) {
      object.state.direction = directionOf(object, world);
    },
    choices: targetChoices,
  });

  const cue = builder.registerSection('cue', {
    title: 'Light cue',
    model: cueModel,
    appearance: ({ data }, _, world) => ({ label: labelOf(data, world), color: data.color }),
    problem: ({ data }, object, world) => problemOf(data, object, world),
    choices: targetChoices,
  });

  const cues = builder.registerTrack('cues', {
    title: 'Light cues',
    binding: light,
    section: cue,
    color: '#f5c27a',
    covers: (over, under) => over.target !== null || under.target === null,
    createTemplate: createCueTemplate,
  });

  builder.registerQuery(light, pointAt, (object, _world, _part, time) => object.stateAt(time).position);
  builder.registerQuery(light, beamAt, directionOf);

  return { light, cues, beamAt };
});
