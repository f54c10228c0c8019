import type { NamedLook } from '@sequoia/plugin-stage';
import { createBinding } from '@sequoia/sdk';
import type { Kit } from '../kit';
import { CONCERT } from '../music/form';
import { barOf, type Cue, cueTrack } from './cue';
import type { Scene, Staged } from './scene';

type Look = Partial<NamedLook>;

const PINK = '#ff4fb8';
const BLUE = '#4f7dff';
const VIOLET = '#a45cff';
const AQUA = '#3fdcf0';
const AMBER = '#ffb347';

const VERSE: Look = { key: 0.92, pulse: 0.2, beams: 0.55, sweep: 0.25, crowd: 0.3 };
const BUILD: Look = { key: 0.85, pulse: 0.5, beams: 0.8, chase: 0.7, skyline: 0, stars: 0, crowd: 0.6 };
const CHORUS: Look = { key: 1, pulse: 0.6, beams: 1, fan: 0.8, sweep: 0.9, chase: 0.3, crowd: 1 };

const cue = (
  bar: number,
  lead: number,
  name: string,
  primary: string,
  secondary: string,
  look: Look,
): Cue<Look> => ({
  bar,
  lead,
  data: { name, primary, secondary, ...look },
});

const LOOKS: readonly Cue<Look>[] = [
  cue(barOf(CONCERT, 'Intro'), 0, 'Night', VIOLET, BLUE, {
    ...VERSE,
    key: 0.8,
    fan: -0.6,
    sweep: 0.1,
    skyline: 0.8,
    stars: 1,
  }),
  cue(barOf(CONCERT, 'Verse 1'), 1, 'Blue city', AQUA, BLUE, { ...VERSE, fan: 0.1, stars: 0.7 }),
  cue(barOf(CONCERT, 'Verse 1', 4), 0.5, 'Dusk', VIOLET, PINK, { ...VERSE, fan: 0.5 }),
  cue(barOf(CONCERT, 'Build'), 0.25, 'Meters', VIOLET, AQUA, { ...BUILD, meters: 1, fan: 0 }),
  cue(barOf(CONCERT, 'Build', 3), 1.5, 'Tunnel', AQUA, VIOLET, {
    ...BUILD,
    tunnel: 1,
    fan: -0.9,
    sweep: 0.1,
    chase: 1,
  }),
  cue(barOf(CONCERT, 'Chorus'), 0.0625, 'Neon skyline', PINK, BLUE, { ...CHORUS, rays: 0.45 }),
  cue(barOf(CONCERT, 'Chorus', 4), 0.125, 'Pink rays', PINK, VIOLET, {
    ...CHORUS,
    skyline: 0,
    rays: 1,
    fan: 0.4,
  }),
  cue(barOf(CONCERT, 'Verse 2', 0.25), 0.5, 'Midnight', BLUE, VIOLET, { ...VERSE, fan: -0.3, stars: 0.8 }),
  cue(barOf(CONCERT, 'Verse 2', 4), 0.5, 'Starlight', BLUE, PINK, {
    ...VERSE,
    skyline: 0,
    stars: 1,
    meters: 0.6,
    fan: -0.7,
  }),
  cue(barOf(CONCERT, 'Build 2'), 0.25, 'Meters', AMBER, PINK, { ...BUILD, meters: 1, fan: 0.3 }),
  cue(barOf(CONCERT, 'Build 2', 3), 1.5, 'Tunnel', VIOLET, PINK, {
    ...BUILD,
    tunnel: 1,
    fan: -0.9,
    sweep: 0.1,
    chase: 1,
  }),
  cue(barOf(CONCERT, 'Chorus 2'), 0.0625, 'Sunrise', AMBER, PINK, { ...CHORUS, rays: 0.5 }),
  cue(barOf(CONCERT, 'Chorus 2', 4), 0.125, 'Violet rays', VIOLET, AQUA, {
    ...CHORUS,
    skyline: 0,
    rays: 1,
  }),
  cue(barOf(CONCERT, 'Outro'), 0.25, 'Afterglow', PINK, VIOLET, {
    ...CHORUS,
    skyline: 0,
    tunnel: 1,
    sweep: 0.5,
  }),
  cue(barOf(CONCERT, 'Outro', 2), 0.125, 'Finale', AMBER, VIOLET, {
    ...CHORUS,
    pulse: 0,
    sweep: 0,
    chase: 0,
    fan: 1,
    rays: 0.5,
    stars: 1,
  }),
];

export function lightConcert(kit: Kit, { stage, tempo }: Scene): Staged {
  const looks = cueTrack(kit.stage.looks, LOOKS, CONCERT, tempo);
  return { objects: [], bindings: [createBinding(stage, { tracks: [looks] })] };
}
