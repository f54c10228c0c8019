import { applyPlace, type Presenter, type PresenterContext } from '@sequoia/sdk/view';
import { withinLimit } from './limit';
import type { Light, LightState } from './model';
import { createFixture } from './picture/fixture';
import { createHaze } from './picture/haze';
import { createSource } from './picture/source';
import { createSpares } from './picture/spares';

export function presentLight({ group, object }: PresenterContext<Light, LightState>): Presenter {
  const { kind } = object.data;
  const fixture = createFixture(kind);
  const haze = createHaze(kind);
  const source = createSource(kind);
  const spares = createSpares(object);
  fixture.lens.add(...haze.meshes);
  group.add(fixture.body, source.light, spares.group);

  return {
    update(world) {
      const { state } = object;
      // Its rotation is already in its direction, which turns the head.
      applyPlace(fixture.body, { ...state, rotation: [0, 0, 0, 1] });
      fixture.update(state);
      haze.update(state, fixture.lensRadius * state.scale[0]);
      source.update(state);
      source.light.visible = withinLimit(object, world);
      spares.update(world);
    },
  };
}
