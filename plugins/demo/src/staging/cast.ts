import type { Performer } from '@sequoia/plugin-performers';

/** Performers by name, from the audience's left to right. */
export type Cast = Readonly<Record<string, Partial<Performer>>>;

/** In a shallow V, with the lead at its point. */
export const BAND: Cast = {
  'Far left': {
    color: '#ff8fc0',
    outfit: 'skirt',
    hair: 'twintails',
    hairColor: '#ff9cc6',
    skin: '#ffe3d3',
    height: 1.65,
    position: [-3.2, 0, -0.5],
  },
  Left: {
    color: '#6fb4ff',
    outfit: 'suit',
    hair: 'short',
    hairColor: '#3f5cb0',
    skin: '#f3cdb0',
    height: 1.76,
    position: [-1.6, 0, -0.25],
  },
  Centre: {
    color: '#ffd45e',
    outfit: 'dress',
    hair: 'long',
    hairColor: '#ffd58a',
    skin: '#ffdfca',
    height: 1.7,
    position: [0, 0, 0],
  },
  Right: {
    color: '#b896ff',
    outfit: 'shorts',
    hair: 'ponytail',
    hairColor: '#7a55c4',
    skin: '#c98f6b',
    height: 1.72,
    position: [1.6, 0, -0.25],
  },
  'Far right': {
    color: '#6fe8dc',
    outfit: 'street',
    hair: 'bob',
    hairColor: '#8fe6e0',
    skin: '#f7d6bd',
    height: 1.67,
    position: [3.2, 0, -0.5],
  },
};

/** At either side, from where they walk on. */
export const DANCERS: Cast = {
  Red: {
    color: '#e02b55',
    outfit: 'dress',
    hair: 'ponytail',
    hairColor: '#a8323c',
    skin: '#f3cdb0',
    height: 1.7,
    position: [-4, 0, -1.1],
    rotation: [0, 85, 0],
  },
  Blue: {
    color: '#3f86ff',
    outfit: 'suit',
    hair: 'short',
    hairColor: '#27356e',
    skin: '#c98f6b',
    height: 1.78,
    position: [4, 0, -1.1],
    rotation: [0, -85, 0],
  },
};
