import { type CustomBuilder, type InputType, type World, z } from '@sequoia/sdk';
import { flownOn, hovering } from './flight/live-flight';
import type { RigTypes, RigView } from './handles';
import { withReplaced } from './last-cut';
import {
  type Cut,
  cutModel,
  type FlightSample,
  type Layer,
  type Live,
  liveModel,
  type Moment,
  samplesModel,
  type Target,
  targetModel,
} from './model';
import { standing } from './program';

export interface RigInputs {
  /** A dissolve takes `seconds`, or else the rig's own time. */
  cut: InputType<{ cut: Cut; dissolve: boolean; seconds?: number }>;
  follow: InputType<Target>;
  hold: InputType<boolean>;
  fly: InputType<FlightSample[]>;
  land: InputType<null>;
  /** Changes to the live state that no take records. */
  set: InputType<Partial<Live>>;
}

export const momentOf = ({ time, clock, pass }: World): Moment => ({ time, clock, pass });

export const cutOf = ({ shot, lens, move, flight }: Layer): Cut => ({
  shot,
  lens,
  move,
  ...(flight && { flight }),
});

/** Pins what is on program, or lets it run on until the take's next cut. */
function withHold(types: RigTypes, held: boolean, rig: RigView, world: World): Live {
  const live = standing(types, rig, world);
  const { layers, target } = rig.state;
  const layer = layers.at(-1);
  if (!layer || held === live.held) return live;
  const at = momentOf(world);
  return {
    ...live,
    held,
    shot: { at, cut: cutOf(layer), elapsed: layer.elapsed, from: null },
    target: { at, to: target, from: target },
  };
}

export function registerInputs(builder: CustomBuilder, types: RigTypes): RigInputs {
  const binding = types.rig;
  return {
    cut: builder.registerInput('cut', {
      binding,
      value: z.object({
        cut: cutModel,
        dissolve: z.boolean(),
        seconds: z.number().positive().max(30).optional(),
      }),
      apply({ cut, dissolve, seconds }, rig, world) {
        const outgoing = rig.state.layers.at(-1);
        const from = dissolve && outgoing ? { cut: cutOf(outgoing), elapsed: outgoing.elapsed } : null;
        return {
          ...standing(types, rig, world),
          shot: { at: momentOf(world), cut, elapsed: 0, from, ...(seconds && { seconds }) },
          replaced: from ? [] : withReplaced(types, rig, world),
          flight: null,
        };
      },
    }),
    follow: builder.registerInput('follow', {
      binding,
      value: targetModel,
      apply: (to, rig, world) => ({
        ...standing(types, rig, world),
        target: { at: momentOf(world), to, from: rig.state.target },
      }),
    }),
    hold: builder.registerInput('hold', {
      binding,
      value: z.boolean().meta({ hidden: true }),
      apply: (held, rig, world) => withHold(types, held, rig, world),
    }),
    fly: builder.registerInput('fly', {
      binding,
      value: samplesModel,
      continuous: true,
      apply: (samples, { live }, world) => ({
        ...live,
        flight: live.flight && flownOn(live.flight, samples, world),
      }),
    }),
    land: builder.registerInput('land', {
      binding,
      value: z.null().meta({ hidden: true }),
      apply: (_, { live }, world) => ({
        ...live,
        shot: live.flight && {
          at: momentOf(world),
          cut: hovering(live.flight, Infinity),
          elapsed: 0,
          from: null,
        },
        flight: null,
      }),
    }),
    set: builder.registerInput('set', {
      binding,
      value: z.custom<Partial<Live>>(),
      apply: (change, rig, world) =>
        liveModel.parse({
          ...rig.live,
          ...change,
          ...(('shot' in change || 'flight' in change) && { replaced: withReplaced(types, rig, world) }),
        }),
    }),
  };
}
