import type { Presenter, PresenterContext } from '@sequoia/sdk/view';
import { Color, InstancedMesh } from 'three';
import { turnedBy } from './arrangement';
import { decodeModel, type Model } from './gltf/decode-model';
import { createInstances, placeInstances } from './instances';
import { addGlint, createReflections } from './mirror-ball';
import type { Prop, PropState } from './model';
import { shapePart, standInPart } from './shapes';
import { type Surface, surfaceOf } from './surface';

type Context = PresenterContext<Prop, PropState>;

/** Undefined while a file loads. */
function modelOf({ object: { data }, media, quality }: Context): Model | undefined {
  if (data.shape !== 'model') return { parts: [shapePart(data.shape, quality)], size: 1 };
  const decoded = data.file === null ? undefined : media.decode(data.file, decodeModel);
  const hopeless = data.file === null || media.problem(data.file) !== undefined;
  return decoded ?? (hopeless ? { parts: [standInPart()], size: 1 } : undefined);
}

/** Many models are not made in metres, and would be a speck or swallow the stage. */
function magnificationOf({ size }: Model, { trueSize }: Prop): number {
  return trueSize || (size >= 0.05 && size <= 30) ? 1 : 2 / size;
}

export function presentProp(context: Context): Presenter {
  const { group, object, quality, media } = context;
  const { shape, file } = object.data;
  const instances = createInstances();
  const reflections = shape === 'mirrorBall' ? createReflections() : undefined;
  if (reflections) group.add(reflections.node);
  const tint = new Color();
  let model: Model | undefined;
  let pieces: (Surface & { mesh: InstancedMesh })[] = [];

  const clear = (): void => {
    for (const { mesh, material } of pieces) {
      for (const each of [mesh.removeFromParent(), mesh.geometry, material]) each.dispose();
    }
  };
  const show = (next: Model | undefined): void => {
    clear();
    model = next;
    pieces = (next?.parts ?? []).map((part) => {
      const surface = surfaceOf(part, quality);
      if (reflections) addGlint(surface.material);
      const mesh = new InstancedMesh(part.geometry, surface.material, 0);
      group.add(Object.assign(mesh, { instanceMatrix: instances, frustumCulled: false }));
      return { ...surface, mesh };
    });
  };

  return {
    update({ time }) {
      // A file that was missing may come back, and take the stand-in's place.
      const arrived = shape === 'model' && file !== null ? media.decode(file, decodeModel) : undefined;
      if (!model || (arrived && arrived !== model)) show(modelOf(context));
      if (!model) return;
      const { state, data } = object;
      const spun = turnedBy(data.spin, time);
      const count = placeInstances(instances, state, spun, magnificationOf(model, data));
      tint.set(state.color);
      reflections?.update(state, spun, tint, state.glow);
      for (const { mesh, paint } of pieces) {
        paint(tint, state.glow);
        // Without bounds, three works them out again when it next needs them.
        Object.assign(mesh, { count, boundingBox: null, boundingSphere: null });
      }
    },
    dispose: clear,
  };
}
