import { type CustomBuilder, type InputType, type World, z } from '@sequoia/sdk';
import type { RigTypes, RigView } from './handles';
import {
  type Cut,
  cutModel,
  type Layer,
  type Live,
  liveModel,
  type Moment,
  type Target,
  targetModel,
} from './model';
import { standing } from './program';

export interface RigInputs {
  cut: InputType<{ cut: Cut; dissolve: boolean }>;
  follow: InputType<Target>;
  hold: InputType<boolean>;
  /** Changes to the live state that no take records. */
  set: InputType<Partial<Live>>;
}

const momentOf = ({ time, clock, pass }: World): Moment => ({ time, clock, pass });

export const cutOf = ({ shot, lens, move }: Layer): Cut => ({ shot, lens, move });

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
      value: z.object({ cut: cutModel, dissolve: z.boolean() }),
      apply({ cut, dissolve }, rig, world) {
        const outgoing = rig.state.layers.at(-1);
        const from = dissolve && outgoing ? { cut: cutOf(outgoing), elapsed: outgoing.elapsed } : null;
        return { ...standing(types, rig, world), shot: { at: momentOf(world), cut, elapsed: 0, from } };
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
      value: z.boolean(),
      apply: (held, rig, world) => withHold(types, held, rig, world),
    }),
    set: builder.registerInput('set', {
      binding,
      value: z.custom<Partial<Live>>(),
      apply: (change, rig) => liveModel.parse({ ...rig.live, ...change }),
    }),
  };
}
