import { Color, DirectionalLight, HemisphereLight, type Light } from 'three';
import { pulseAt } from '../desk';
import type { Look } from '../look';

const FRONT = new Color('#fff8f2');
const SHADE = new Color('#c39cbe');

export interface Wash {
  lights: Light[];
  update(look: Look, beat: number): void;
}

/** The light that falls on whatever else is on the stage: a tinted front light, and a rim from each side. */
export function createWash(): Wash {
  const front = new HemisphereLight();
  const left = new DirectionalLight();
  const right = new DirectionalLight();
  left.position.set(-1, 0.45, -0.55);
  right.position.set(1, 0.45, -0.55);
  return {
    lights: [front, left, right],
    update(look, beat) {
      left.color.set(look.primary);
      right.color.set(look.secondary);
      left.intensity = 0.4 + look.beams * 0.5 + pulseAt(look, beat) * 0.4;
      right.intensity = left.intensity;
      front.color.lerpColors(left.color, FRONT, 0.7 + look.key * 0.26);
      front.groundColor.lerpColors(SHADE, left.color, 0.15);
      front.intensity = Math.PI * (0.04 + look.key * 0.96);
    },
  };
}
