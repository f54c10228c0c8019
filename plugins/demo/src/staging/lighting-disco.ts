import type { Kit } from '../kit';
import { DISCO } from '../music/form';
import { barOf } from './cue';
import { AMBER, AQUA, BLUE, PINK, RED, VIOLET } from './lighting-gels';
import { hang, type Plot } from './lighting-plot';
import type { Scene, Staged } from './scene';

const RED_DANCER = 0;
const BLUE_DANCER = 1;

const at = (part: string, bars = 0): number => barOf(DISCO, part, bars);

const CLUB = {
  skyline: 0,
  stars: 0.3,
  key: 0.22,
  beams: 0.25,
  sweep: 0.25,
  pulse: 0.3,
  tiles: 0.4,
  glitter: 0.35,
};
const FLOOR = {
  ...CLUB,
  key: 0.7,
  beams: 0.8,
  sweep: 0.9,
  fan: 0.8,
  pulse: 0.6,
  chase: 0.6,
  crowd: 1,
  tiles: 1,
  glitter: 1,
};

// biome-ignore format: one look a line
const LOOKS: Plot['looks'] = [
  [at('Intro'), 0, { ...CLUB, name: 'Doors open', primary: VIOLET, secondary: BLUE, key: 0.3, fan: -0.6, tiles: 0.7, glitter: 0 }],
  [at('Intro', 1), 0.125, { ...CLUB, name: 'Glitter', primary: VIOLET, secondary: BLUE, key: 0.3, fan: -0.6, tiles: 0.7, glitter: 0 }],
  [at('Intro', 2), 0.5, { ...CLUB, name: 'Mirror ball', primary: VIOLET, secondary: PINK, key: 0.3, tiles: 0.9, glitter: 1 }],
  [at('Red solo'), 0.5, { ...CLUB, name: 'Red', primary: RED, secondary: VIOLET, meters: 0.45 }],
  [at('Blue solo', 0.5), 1, { ...CLUB, name: 'Blue', primary: BLUE, secondary: AQUA, meters: 0.45 }],
  [at('Build'), 0.25, { ...CLUB, name: 'Tunnel', primary: VIOLET, secondary: PINK, key: 0.35, beams: 0.7, tunnel: 0.8, fan: -0.9, chase: 1, glitter: 0 }],
  [at('Chorus'), 0.0625, { ...FLOOR, name: 'Red and blue', primary: RED, secondary: BLUE, rays: 0.5 }],
  [at('Chorus', 4), 0.125, { ...FLOOR, name: 'Gold', primary: AMBER, secondary: PINK, tunnel: 0.55 }],
  [at('Finale'), 0.125, { ...FLOOR, name: 'Finale', primary: AMBER, secondary: VIOLET, key: 0.5, beams: 0.6, rays: 0.35, sweep: 0, pulse: 0, chase: 0 }],
];

/** A backlight in one dancer's colour, which leaves them to roam the floor when it isn't their turn. */
function mover(who: number, color: string, solo: string): Plot['lights'][string] {
  const side = who === RED_DANCER ? -1 : 1;
  const roam = { name: 'Roam', who, sweep: side * 16, cone: 13 };
  return {
    hung: {
      color,
      cone: 19,
      softness: 0.2,
      haze: 0.9,
      position: [side * 3.3, 6, -3.3],
      rotation: [-55, side * 140, 0],
    },
    changes: [
      [at('Intro'), 0, { ...roam, intensity: 0.9 }],
      [at(solo), 0.5, { name: 'Solo', who, intensity: 0.9 }],
      [at(solo, 4.5), 0.5, { ...roam, intensity: 0.9, pulse: 0.6 }],
      [at('Chorus'), 0.25, { ...roam, name: 'Chorus', intensity: 1.6, sweep: side * 22, pulse: 0.4 }],
      [at('Finale'), 0.25, { name: 'Cross', who: 1 - who, intensity: 1.3 }],
    ],
  };
}

// biome-ignore format: one cue a line
const LIGHTS: Plot['lights'] = {
  'Follow spot': {
    hung: { color: '#fff0dc', cone: 16, softness: 0.2, haze: 0.75, position: [0, 6, 3], rotation: [-63, 0, 0] },
    changes: [
      [at('Intro'), 0, { name: 'Both', cone: 36, intensity: 0.6 }],
      [at('Red solo'), 1, { name: 'Rose', color: '#ffd2c8', who: RED_DANCER, intensity: 1.8 }],
      [at('Blue solo', 0.5), 1, { name: 'Ice', color: '#cfe0ff', who: BLUE_DANCER, intensity: 1.8 }],
      [at('Build', 0.5), 1, { name: 'Both', cone: 40, intensity: 0.7 }],
      [at('Finale'), 0.25, { name: 'Bow', cone: 30, intensity: 1.1 }],
    ],
  },
  'Red mover': mover(RED_DANCER, RED, 'Red solo'),
  'Blue mover': mover(BLUE_DANCER, BLUE, 'Blue solo'),
  'Front wash': {
    hung: { kind: 'wash', color: VIOLET, cone: 50, haze: 0, position: [-4.5, 6, 3], rotation: [-45, -58, 0] },
    changes: [
      [at('Intro'), 0, { name: 'Violet', intensity: 0.7 }],
      [at('Red solo'), 0.5, { name: 'Low', intensity: 0.35 }],
      [at('Build', 1), 1, { name: 'Throb', color: PINK, intensity: 0.9, pulse: 0.8 }],
      [at('Chorus'), 0.125, { name: 'Peach', color: '#ffb9a0', intensity: 0.5 }],
    ],
  },
  Glow: {
    hung: { kind: 'point', color: VIOLET, range: 7, haze: 0.9, position: [0, 0.55, -3.6] },
    changes: [
      [at('Intro'), 0, { name: 'Violet', intensity: 0.6 }],
      [at('Red solo'), 1, { name: 'Red', color: RED, intensity: 0.4 }],
      [at('Blue solo', 0.5), 1, { name: 'Blue', color: BLUE, intensity: 0.4 }],
      [at('Chorus'), 2, { name: 'Pink', color: PINK, intensity: 1.5, pulse: 0.7 }],
      [at('Chorus', 4), 0.5, { name: 'Aqua', color: AQUA, intensity: 1.2, pulse: 0.7 }],
      [at('Finale'), 0.5, { name: 'Gold', color: AMBER, intensity: 1 }],
    ],
  },
};

/** It has as many spot and point lights as the concert, so the two songs share their compiled shaders. */
export function lightDisco(kit: Kit, scene: Scene): Staged {
  return hang(kit, scene, { form: DISCO, looks: LOOKS, lights: LIGHTS });
}
