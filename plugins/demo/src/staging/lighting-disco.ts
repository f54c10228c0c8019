import type { NamedLook } from '@sequoia/plugin-stage';
import { createBinding } from '@sequoia/sdk';
import type { Kit } from '../kit';
import { DISCO } from '../music/form';
import { barOf, type Cue, cueTrack } from './cue';
import type { Scene, Staged } from './scene';

const RED = '#ff4a5e';
const BLUE = '#3f7dff';
const VIOLET = '#a45cff';
const GOLD = '#ffb347';
const PINK = '#ff4fb8';

const CLUB = { skyline: 0, stars: 0.6, key: 0.85, beams: 0.5, sweep: 0.25, pulse: 0.3 };
const FLOOR = { ...CLUB, key: 1, beams: 1, sweep: 0.9, fan: 0.8, pulse: 0.6, chase: 0.4, crowd: 1 };

// biome-ignore format: one look a line
const LOOKS: readonly Cue<Partial<NamedLook>>[] = [
  { bar: barOf(DISCO, 'Intro'), lead: 0, data: { ...CLUB, name: 'Doors open', primary: VIOLET, secondary: BLUE, stars: 1, meters: 0.5, fan: -0.6 } },
  { bar: barOf(DISCO, 'Red solo'), lead: 0.5, data: { ...CLUB, name: 'Red', primary: RED, secondary: VIOLET, meters: 0.8 } },
  { bar: barOf(DISCO, 'Blue solo'), lead: 0.5, data: { ...CLUB, name: 'Blue', primary: BLUE, secondary: VIOLET, meters: 0.8 } },
  { bar: barOf(DISCO, 'Build'), lead: 0.25, data: { ...CLUB, name: 'Tunnel', primary: VIOLET, secondary: PINK, tunnel: 1, fan: -0.9, chase: 1 } },
  { bar: barOf(DISCO, 'Chorus'), lead: 0.0625, data: { ...FLOOR, name: 'Red and blue', primary: RED, secondary: BLUE, rays: 1 } },
  { bar: barOf(DISCO, 'Chorus', 4), lead: 0.125, data: { ...FLOOR, name: 'Gold', primary: GOLD, secondary: PINK, tunnel: 1 } },
  { bar: barOf(DISCO, 'Finale'), lead: 0.125, data: { ...FLOOR, name: 'Finale', primary: GOLD, secondary: VIOLET, rays: 0.6, stars: 1, sweep: 0, pulse: 0, chase: 0 } },
];

export function lightDisco(kit: Kit, { stage, tempo }: Scene): Staged {
  const looks = cueTrack(kit.stage.looks, LOOKS, DISCO, tempo);
  return { objects: [], bindings: [createBinding(stage, { tracks: [looks] })] };
}
