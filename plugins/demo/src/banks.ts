import type { Shot } from '@sequoia/plugin-director-cam';

/** Ten colours that are told apart at a glance, none of them a tally's red or green. */
const COLORS = [
  [
    '#5b8def',
    '#3db4c8',
    '#b07cf0',
    '#f0a83c',
    '#ee7ab8',
    '#8f9af5',
    '#d4c455',
    '#cc9070',
    '#7ba3bd',
    '#a88cba',
  ],
  [
    '#79b8f5',
    '#f2c879',
    '#d79af0',
    '#62cfd6',
    '#f5a3c7',
    '#b3a4f7',
    '#e3b25c',
    '#9cb4d9',
    '#dba98c',
    '#c4c9de',
  ],
];

type Design = Partial<Shot> & Pick<Shot, 'id' | 'name'>;

// biome-ignore format: one shot a line
const GENERAL: Design[] = [
  { id: 'wide', name: 'Wide', lens: 24, subject: 'stage', rise: 1.1, elevation: 4, distance: 11.5 },
  { id: 'full', name: 'Full', lens: 35, part: 'hips', rise: 0.45, elevation: 3, distance: 8.4 },
  { id: 'mid', name: 'Mid', lens: 50, subject: 'performer', part: 'chest', rise: 0.08, azimuth: -10, elevation: 2, distance: 3.1 },
  { id: 'close-up', name: 'Close-up', lens: 85, subject: 'performer', part: 'head', rise: -0.05, azimuth: 9, elevation: 1, distance: 3 },
  { id: 'low-push', name: 'Low push', lens: 18, part: 'chest', rise: 0.1, elevation: -12, distance: 4.4, move: 'push', seconds: 5 },
  { id: 'crane', name: 'Crane', lens: 20, subject: 'stage', rise: 0.5, azimuth: -24, elevation: 4, distance: 7.5, move: 'crane', seconds: 7 },
  { id: 'orbit', name: 'Orbit', lens: 35, part: 'hips', rise: 0.25, azimuth: -32, elevation: 5, distance: 5.8, move: 'orbit', seconds: 8 },
  { id: 'dolly-left', name: 'Dolly left', lens: 50, part: 'chest', rise: -0.05, elevation: 1, distance: 5.2, move: 'dolly', amount: -1.4 },
  { id: 'handheld', name: 'Handheld', lens: 28, subject: 'performer', part: 'chest', rise: 0.08, azimuth: 24, elevation: -4, distance: 2, move: 'handheld' },
  { id: 'top', name: 'Top', lens: 24, part: 'hips', elevation: 52, distance: 6.4 },
];

// biome-ignore format: one shot a line
const DANCE: Design[] = [
  { id: 'line', name: 'Line', lens: 28, part: 'hips', rise: 0.3, elevation: -3, distance: 6.6 },
  { id: 'solo', name: 'Solo', lens: 50, subject: 'performer', part: 'hips', rise: 0.08, elevation: 2, distance: 5.8 },
  { id: 'side-left', name: 'Side left', lens: 50, part: 'chest', rise: -0.15, azimuth: -52, elevation: 4, distance: 8.2 },
  { id: 'side-right', name: 'Side right', lens: 50, part: 'chest', rise: -0.15, azimuth: 52, elevation: 4, distance: 8.2 },
  { id: 'zoom-in', name: 'Zoom in', lens: 40, subject: 'performer', part: 'chest', rise: 0.12, elevation: 2, distance: 4.4, move: 'zoom', seconds: 3 },
  { id: 'pull-out', name: 'Pull out', lens: 24, part: 'chest', rise: 0.25, elevation: 7, distance: 4.6, move: 'push', amount: -2, seconds: 7 },
  { id: 'circle', name: 'Circle', lens: 35, subject: 'performer', part: 'chest', rise: 0.03, azimuth: 34, elevation: 3, distance: 2.6, move: 'orbit', amount: -1.1, seconds: 5 },
  { id: 'footwork', name: 'Footwork', lens: 35, part: 'feet', rise: 0.42, azimuth: 16, elevation: 2, distance: 3.2, move: 'dolly', amount: 1.3 },
  { id: 'hero', name: 'Hero', lens: 20, subject: 'performer', part: 'chest', rise: -0.05, azimuth: -18, elevation: -24, distance: 2.1, move: 'handheld', amount: 0.6 },
  { id: 'swoop', name: 'Swoop', lens: 24, subject: 'stage', rise: 0.5, azimuth: 20, elevation: 28, distance: 9, move: 'crane', amount: -1.1, seconds: 5 },
];

export const BANKS = Object.entries({ General: GENERAL, Dance: DANCE }).map(([name, shots], bank) => ({
  name,
  shots: shots.map((shot, slot) => ({ ...shot, color: COLORS[bank]?.[slot] })),
}));
