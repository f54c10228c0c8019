import type { Light } from '@sequoia/plugin-lights';
import type { Kit } from '../kit';
import { CONCERT } from '../music/form';
import { barOf } from './cue';
import { AMBER, AQUA, BLUE, COOL, PINK, VIOLET, WARM } from './lighting-gels';
import { type Change, hang, type Level, type Plot } from './lighting-plot';
import type { Scene, Staged } from './scene';

const at = (part: string, bars = 0): number => barOf(CONCERT, part, bars);

const VERSE = { key: 0.3, pulse: 0.2, beams: 0.3, sweep: 0.25, skyline: 0.6, crowd: 0.3 };
const BUILD = { key: 0.6, pulse: 0.5, beams: 0.7, chase: 0.7, skyline: 0, stars: 0, crowd: 0.6 };
const CHORUS = { key: 0.9, pulse: 0.6, beams: 1, fan: 0.8, sweep: 0.9, chase: 0.3, crowd: 1 };
const TUNNEL = { ...BUILD, name: 'Tunnel', tunnel: 1, fan: -0.9, sweep: 0.1, chase: 1 };

// biome-ignore format: one look a line
const LOOKS: Plot['looks'] = [
  [at('Intro'), 0, { ...VERSE, name: 'Night', primary: VIOLET, secondary: BLUE, key: 0.4, beams: 0.5, fan: -0.6, sweep: 0.1, skyline: 0.8, stars: 1 }],
  [at('Verse 1'), 1, { ...VERSE, name: 'Blue city', primary: AQUA, secondary: BLUE, fan: 0.1, stars: 0.7 }],
  [at('Verse 1', 4), 0.5, { ...VERSE, name: 'Dusk', primary: VIOLET, secondary: PINK, fan: 0.5 }],
  [at('Build'), 0.25, { ...BUILD, name: 'Meters', primary: VIOLET, secondary: AQUA, meters: 1, fan: 0 }],
  [at('Build', 3), 1.5, { ...TUNNEL, primary: AQUA, secondary: VIOLET }],
  [at('Chorus'), 0.0625, { ...CHORUS, name: 'Neon skyline', primary: PINK, secondary: BLUE, rays: 0.45 }],
  [at('Chorus', 4), 0.125, { ...CHORUS, name: 'Pink rays', primary: PINK, secondary: VIOLET, skyline: 0, rays: 1, fan: 0.4 }],
  [at('Verse 2', 0.25), 0.5, { ...VERSE, name: 'Midnight', primary: BLUE, secondary: VIOLET, key: 0.4, fan: -0.3, stars: 0.8 }],
  [at('Verse 2', 4), 0.5, { ...VERSE, name: 'Starlight', primary: BLUE, secondary: PINK, key: 0.4, skyline: 0, stars: 1, meters: 0.6, fan: -0.7 }],
  [at('Build 2'), 0.25, { ...BUILD, name: 'Meters', primary: AMBER, secondary: PINK, meters: 1, fan: 0.3 }],
  [at('Build 2', 3), 1.5, { ...TUNNEL, primary: VIOLET, secondary: PINK }],
  [at('Chorus 2'), 0.0625, { ...CHORUS, name: 'Sunrise', primary: AMBER, secondary: PINK, rays: 0.5 }],
  [at('Chorus 2', 4), 0.125, { ...CHORUS, name: 'Violet rays', primary: VIOLET, secondary: AQUA, skyline: 0, rays: 1 }],
  [at('Outro'), 0.25, { ...CHORUS, name: 'Afterglow', primary: PINK, secondary: VIOLET, key: 0.7, skyline: 0, tunnel: 1, sweep: 0.5 }],
  [at('Outro', 2), 0.125, { ...CHORUS, name: 'Finale', primary: AMBER, secondary: VIOLET, key: 0.7, pulse: 0, sweep: 0, chase: 0, fan: 1, rays: 0.5, stars: 1 }],
];

/** −1 is the audience's left, and 1 its right. */
type Side = -1 | 1;

const LEAD = 2;

/** The pair share the lead, and part to take a singer each in the duets. */
function followSpot(side: Side): Plot['lights'][string] {
  const lead: Level = { name: 'Warm', color: WARM, who: LEAD, intensity: 0.8 };
  const duet = (places: number): Level => ({
    name: 'Cool',
    color: COOL,
    who: LEAD + side * places,
    intensity: 1.1,
  });
  const search: Level = {
    name: 'Search',
    color: COOL,
    who: LEAD + side,
    sweep: side * 11,
    cone: 13,
    pulse: 0.4,
  };
  return {
    hung: {
      color: WARM,
      cone: 17,
      softness: 0.3,
      haze: 0.55,
      position: [side * 3.8, 6, 3],
      rotation: [-46, side * 52, 0],
    },
    changes: [
      [at('Intro'), 0, { name: 'Open', who: LEAD + side, cone: 44, intensity: 0.55 }],
      [at('Verse 1'), 1.5, lead],
      [at('Verse 1', 4), 0.5, duet(1)],
      [at('Build'), 0.5, search],
      [at('Chorus'), 0.25, { ...lead, intensity: 0.6 }],
      [at('Verse 2', 0.25), 0.75, duet(2)],
      [at('Verse 2', 4), 0.75, lead],
      [at('Build 2'), 0.5, search],
      [at('Chorus 2'), 0.25, { ...lead, intensity: 0.6 }],
      [at('Outro', 2), 0.5, { ...lead, name: 'Bow', cone: 34, intensity: 0.7 }],
    ],
  };
}

/** The two sides take different colours, which models a figure from left and right. */
function wash(side: Side): Plot['lights'][string] {
  const pick = (left: string, right: string): string => (side < 0 ? left : right);
  const hung: Partial<Light> = {
    kind: 'wash',
    color: pick(VIOLET, BLUE),
    cone: 56,
    haze: 0.5,
    position: [side * 7, 6, 3],
    rotation: [-37, side * 62, 0],
  };
  const verse: Level = { name: 'Verse', intensity: 0.6 };
  const build: Level = { name: 'Build', intensity: 1.2, pulse: 0.7 };
  const chorus: Level = { name: 'Chorus', intensity: 0.9, pulse: 0.35, sweep: side * 7 };
  return {
    hung,
    changes: [
      [at('Intro'), 0, { name: 'Night', intensity: 0.9 }],
      [at('Verse 1'), 1, { ...verse, color: pick(BLUE, AQUA) }],
      [at('Verse 1', 4), 0.5, { ...verse, color: pick(VIOLET, PINK) }],
      [at('Build'), 0.25, { ...build, color: pick(AQUA, VIOLET) }],
      [at('Chorus'), 0.125, { ...chorus, color: pick(PINK, BLUE) }],
      [at('Verse 2', 0.25), 0.5, { ...verse, color: pick(VIOLET, BLUE) }],
      [at('Build 2'), 0.25, { ...build, color: pick(PINK, AMBER) }],
      [at('Chorus 2'), 0.125, { ...chorus, color: pick(AMBER, PINK) }],
      [at('Chorus 2', 4), 0.125, { ...chorus, color: pick(VIOLET, AQUA) }],
      [at('Outro'), 0.5, { name: 'Afterglow', color: pick(PINK, AMBER), intensity: 0.8 }],
    ],
  };
}

const BACKLIGHT: readonly Change<Level>[] = [
  [at('Intro'), 0, { name: 'Silhouette', color: PINK, intensity: 1.2 }],
  [at('Verse 1'), 1, { name: 'Ember', color: BLUE, intensity: 0.5 }],
  [at('Chorus'), 2, { name: 'Blinder', color: PINK, intensity: 1.6, pulse: 0.7 }],
  [at('Verse 2', 0.25), 0.5, { name: 'Ember', color: VIOLET, intensity: 0.5 }],
  [at('Chorus 2'), 2, { name: 'Blinder', color: AMBER, intensity: 1.6, pulse: 0.7 }],
  [at('Outro', 2), 0.25, { name: 'Sunrise', color: AMBER, intensity: 1.5 }],
];

export function lightConcert(kit: Kit, scene: Scene): Staged {
  return hang(kit, scene, {
    form: CONCERT,
    looks: LOOKS,
    lights: {
      'Left spot': followSpot(-1),
      'Right spot': followSpot(1),
      'Left wash': wash(-1),
      'Right wash': wash(1),
      Backlight: {
        hung: { kind: 'point', color: PINK, range: 5.5, haze: 0.7, position: [0, 0.55, -3.6] },
        changes: BACKLIGHT,
      },
    },
  });
}
