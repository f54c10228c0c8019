import { MathUtils, PointLight, SpotLight } from 'three';
import type { Light, LightState } from '../model';

export interface Source {
  light: PointLight | SpotLight;
  update(state: LightState): void;
}

/** The three.js light, which is what falls on performers, props and the deck. */
export function createSource(kind: Light['kind']): Source {
  const light = kind === 'point' ? new PointLight() : new SpotLight();
  // Only the range dims it with distance, so a light can be rehung without changing its cues.
  light.decay = 0;
  if (light instanceof SpotLight) light.add(light.target);
  return {
    light,
    update({ position, direction, visible, color, intensity, range, cone, softness }) {
      light.position.set(...position);
      light.color.set(color);
      // A square law up to full, as on a dimmer, so that a fade looks even. A hidden light stays in the
      // scene and goes dark, since a change in their number has every shader compiled again.
      light.intensity = visible ? Math.PI * intensity * Math.min(1, intensity) : 0;
      light.distance = range;
      if (!(light instanceof SpotLight)) return;
      light.target.position.set(...direction);
      light.angle = MathUtils.degToRad(cone / 2);
      // At 0, three's smoothstep would have no width.
      light.penumbra = kind === 'wash' ? 1 : Math.max(0.02, softness);
    },
  };
}
