import type { Performer } from '../model';
import { mix } from '../motion/vector';
import { deepen, GOLD, INK, type Paint, paintOf, WHITE } from './paint';

/** From the top down: each paint runs from its height to the next one's. */
export type Bands = readonly [Band, ...Band[]];
/** `ease` is how far the cloth stands off the body, in metres. */
type Band = readonly [from: number, paint: Paint, ease?: number];

export interface Costume {
  skin: Paint;
  build: 'curved' | 'straight';
  torso: Bands;
  arms: Bands;
  legs: Bands;
  shoes: Paint;
  soles: Paint;
  puffs?: Paint;
  /** An open jacket that ends at a height. */
  jacket?: { paint: Paint; lapels: Paint; to: number };
  /** Tiers, outermost first. */
  skirt?: readonly { to: number; paint: Paint; trim: Paint }[];
  bow?: Paint;
  tie?: Paint;
}

const TOP = 2;

export function costumeOf(performer: Performer): Costume {
  const skin = paintOf(performer.skin);
  const own = paintOf(performer.color);
  const deep = deepen(own, 0.85);
  const pale = mix(own, WHITE, 0.6);
  const costumes: Record<Performer['outfit'], Omit<Costume, 'skin'>> = {
    dress: {
      build: 'curved',
      torso: [
        [TOP, skin],
        [1.325, WHITE, 0.004],
        [1.3, own],
        [1.115, deep, 0.004],
        [1.07, own],
      ],
      arms: [
        [TOP, skin],
        [1.0, own, 0.005],
        [0.975, WHITE],
      ],
      legs: [
        [TOP, WHITE],
        [0.78, skin],
        [0.46, own, 0.007],
        [0.425, WHITE, 0.003],
      ],
      shoes: WHITE,
      soles: deep,
      puffs: WHITE,
      skirt: [
        { to: 0.85, paint: own, trim: deep },
        { to: 0.76, paint: own, trim: WHITE },
        { to: 0.71, paint: WHITE, trim: pale },
      ],
      bow: deep,
    },
    skirt: {
      build: 'curved',
      torso: [
        [TOP, skin],
        [1.385, WHITE],
        [1.19, deep, 0.003],
        [1.07, own],
      ],
      arms: [
        [TOP, skin],
        [0.89, own, 0.008],
        [0.855, skin],
      ],
      legs: [
        [TOP, WHITE],
        [0.78, skin],
        [0.64, own, 0.002],
        [0.61, WHITE],
      ],
      shoes: deep,
      soles: WHITE,
      puffs: own,
      skirt: [
        { to: 0.77, paint: own, trim: WHITE },
        { to: 0.73, paint: deep, trim: deep },
      ],
      bow: deep,
    },
    shorts: {
      build: 'curved',
      torso: [
        [TOP, skin],
        [1.315, INK],
        [1.07, GOLD, 0.004],
        [1.04, WHITE, 0.003],
      ],
      arms: [
        [TOP, own, 0.012],
        [1.0, WHITE, 0.012],
        [0.965, skin],
      ],
      legs: [
        [TOP, WHITE, 0.008],
        [0.775, own, 0.012],
        [0.75, skin],
        [0.58, GOLD, 0.005],
        [0.56, deep, 0.003],
      ],
      shoes: deep,
      soles: WHITE,
      jacket: { paint: own, lapels: WHITE, to: 1.13 },
    },
    suit: {
      build: 'straight',
      torso: [
        [TOP, skin],
        [1.405, WHITE, 0.003],
        [1.03, GOLD, 0.003],
        [1.005, WHITE],
      ],
      arms: [
        [TOP, own, 0.014],
        [0.9, WHITE, 0.014],
        [0.86, skin],
      ],
      legs: [
        [TOP, WHITE, 0.012],
        [0.2, deep, 0.014],
        [0.16, INK],
      ],
      shoes: INK,
      soles: WHITE,
      jacket: { paint: own, lapels: deepen(deep, 0.7), to: 0.93 },
      tie: deep,
    },
    street: {
      build: 'curved',
      torso: [
        [TOP, skin],
        [1.41, own],
        [1.26, WHITE],
        [1.23, own],
        [1.06, WHITE, 0.004],
        [1.035, deep, 0.003],
      ],
      arms: [
        [TOP, WHITE, 0.016],
        [1.24, own, 0.016],
        [1.2, WHITE, 0.018],
        [0.89, deep, 0.006],
        [0.855, skin],
      ],
      legs: [
        [TOP, deep, 0.012],
        [0.4, WHITE, 0.018],
        [0.37, deep, 0.022],
        [0.2, WHITE, 0.004],
        [0.16, skin],
      ],
      shoes: WHITE,
      soles: own,
      jacket: { paint: WHITE, lapels: deep, to: 1.1 },
    },
  };
  return { skin, ...costumes[performer.outfit] };
}
