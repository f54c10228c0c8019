import {
  type BindingType,
  type BodyPart,
  createBinding,
  createObject,
  createTrack,
  definePlugin,
  gltfCompanions,
  mediaName,
  placePoint,
  pointAt,
  restPlace,
  seconds,
  type TrackType,
  template,
} from '@sequoia/sdk';
import { turnedBy } from './arrangement';
import { type Copies, copiesModel, type Prop, type PropState, propModel } from './model';

export type { Copies, Prop, PropState } from './model';

export interface PropHandles {
  prop: BindingType<Prop, PropState, undefined>;
  copies: TrackType<Copies, PropState>;
}

const HEIGHTS: Record<BodyPart, number> = { head: 0.5, chest: 0, hips: 0, hands: 0, feet: -0.5 };

const LABELS: Record<Copies['arrangement'], string> = {
  row: '{0} in a row',
  ring: '{0} in a ring',
  grid: '{0} in a grid',
  scatter: '{0} scattered',
};

export default definePlugin((builder): PropHandles => {
  const prop = builder.registerBinding('prop', {
    title: 'Prop',
    model: propModel,
    restState(data): PropState {
      const { visible, color, glow } = data;
      return { ...restPlace(data), visible, color, glow, copies: [] };
    },
    choices: (field, _, { show }) =>
      field === 'file'
        ? show.media
            .filter(({ path }) => /\.gl(?:b|tf)$/i.test(path))
            .map(({ id, path }) => ({ value: id, label: mediaName(show, id) ?? path, named: true }))
        : undefined,
  });

  const copies = builder.registerTrack('copies', {
    title: 'Copies',
    binding: prop,
    color: '#c9a27e',
    maxEvalCount: 4,
    covers: () => false,
    section: builder.registerSection('flock', {
      title: 'Copies',
      model: copiesModel,
      ease: seconds(0.4),
      appearance: ({ data }, _, world) => ({ label: world.t(LABELS[data.arrangement], data.count) }),
    }),
    createTemplate: template<Copies, PropState>((state, sections) => {
      const flocks = sections.map(({ data: { orbit, size, ...layout }, weight, elapsed }) => ({
        ...layout,
        size: size * weight,
        turned: turnedBy(orbit, elapsed),
      }));
      state.copies = [...state.copies, ...flocks];
    }),
  });

  builder.registerQuery(prop, pointAt, (object, _, part, time) =>
    // Only a window knows how large a model is.
    placePoint(object.stateAt(time), [0, object.data.shape === 'model' ? 0 : HEIGHTS[part], 0]),
  );

  builder.registerMediaHandler({
    extensions: ['glb', 'gltf'],
    companions: gltfCompanions,
    place({ id, name }, { show, song }) {
      const added = createObject(prop, name, {
        shape: 'model',
        file: id,
        color: '#ffffff',
        position: [0, 0, 1.5],
      });
      show.objects.push(added);
      song.bindings.push(createBinding(added, { tracks: [createTrack(copies)] }));
    },
  });

  return { prop, copies };
});
