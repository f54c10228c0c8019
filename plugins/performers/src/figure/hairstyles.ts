import type { Performer } from '../model';
import { ease } from '../motion/rhythm';
import { paired, SIDES } from './bones';
import { addLock, addMane, addTail, type Fall, type Lock, onHair } from './locks';
import { deepen, GOLD, type Paint, paintOf, WHITE } from './paint';
import type { Sculpture } from './sculpture';
import { bead, bow } from './shapes';

interface Hairstyle {
  fall: Fall;
  locks: readonly Lock[];
  adorn?(into: Sculpture, hair: Paint, ribbon: Paint): void;
}

const both = (...locks: Lock[]): Lock[] =>
  locks.flatMap(([from, to, ...rest]): Lock[] => [
    [from, to, ...rest],
    [-from, -to, ...rest],
  ]);

const TIED_UP: Fall = { back: 2.3, sides: 1.8, flare: (down) => ease(down, 1.5, 2.4) * -0.035 };

const HAIRSTYLES: Record<Performer['hair'], Hairstyle> = {
  long: {
    fall: { back: 5, sides: 2.9, flare: (down) => ease(down, 1.6, 4) * 0.035 },
    locks: [
      [0.05, -0.04, 1.72, 0.17],
      ...both([0.25, 0.36, 1.56, 0.2], [0.6, 0.76, 1.7, 0.2], [1, 1.02, 3.2, 0.2, -0.01]),
    ],
    adorn(into, _hair, ribbon) {
      bow(into, onHair(0.95, 0.72, 0.022), 0.07, -0.6, 'head', ribbon);
    },
  },
  twintails: {
    fall: TIED_UP,
    locks: [
      [0, 0, 1.62, 0.2],
      ...both([0.34, 0.33, 1.58, 0.2], [0.68, 0.68, 1.64, 0.2], [1.05, 1, 2.6, 0.19, -0.025]),
    ],
    adorn(into, hair) {
      for (const side of SIDES) {
        addTail(into, hair, paired('tail', side), [
          [side * 0.09, 0.08, -0.04, 0.016],
          [side * 0.135, 0.1, -0.05, 0.028],
          [side * 0.172, 0.078, -0.06, 0.04],
          [side * 0.198, 0.02, -0.07, 0.05],
          [side * 0.207, -0.075, -0.08, 0.055],
          [side * 0.195, -0.19, -0.1, 0.046],
          [side * 0.205, -0.3, -0.11, 0.028],
          [side * 0.245, -0.4, -0.1, 0],
        ]);
        bow(into, onHair(side * 1.35, 0.85, 0.022), 0.052, side * -0.8, 'head', WHITE);
      }
    },
  },
  ponytail: {
    fall: TIED_UP,
    locks: [
      [0.45, 0, 1.62, 0.22],
      [0.1, -0.45, 1.6, 0.25],
      [-0.45, -0.82, 1.8, 0.3],
      [0.6, 0.82, 1.62, 0.22],
      ...both([1.04, 1.06, 2.8, 0.22, -0.015]),
    ],
    adorn(into, hair) {
      addTail(into, hair, 'hair', [
        [0, 0.11, -0.06, 0.022],
        [0, 0.175, -0.11, 0.042],
        [0, 0.15, -0.185, 0.06],
        [0, 0.03, -0.22, 0.068],
        [0, -0.13, -0.2, 0.058],
        [0.01, -0.28, -0.19, 0.036],
        [0.03, -0.42, -0.22, 0],
      ]);
      bow(into, onHair(Math.PI, 0.4, 0.022), 0.075, 0, 'head', GOLD);
      for (const side of SIDES)
        bead(into, onHair(side * 1.52, 2.3, -0.016), [0.008, 0.02, 0.008], 'head', GOLD);
    },
  },
  bob: {
    fall: {
      back: 2.75,
      sides: 2.7,
      flare: (down) => ease(down, 1, 2.1) * 0.02 - ease(down, 2.2, 2.8) * 0.035,
    },
    locks: [
      [-0.2, 0.05, 1.66, 0.22],
      [0.2, 0.42, 1.58, 0.22],
      [-0.42, -0.4, 1.54, 0.2],
      ...both([0.66, 0.76, 1.72, 0.2], [1.1, 0.98, 2.65, 0.24, -0.018]),
    ],
    adorn(into, _hair, ribbon) {
      bead(into, onHair(-0.72, 1.16, 0.011), [0.022, 0.006, 0.014], 'head', WHITE);
      bead(into, onHair(-0.76, 1.29, 0.011), [0.022, 0.006, 0.014], 'head', ribbon);
    },
  },
  short: {
    fall: { back: 2.35, sides: 1.8, flare: (down) => ease(down, 1.6, 2.4) * -0.02 },
    locks: [
      [-0.3, 0.08, 1.72, 0.2],
      [0.1, 0.48, 1.56, 0.22],
      [-0.5, -0.42, 1.48, 0.2],
      [0.2, 0.7, 0.75, 0.5, 0.035],
      [-0.6, -1.2, 0.7, 0.5, 0.035],
      ...both(
        [0.7, 0.86, 1.7, 0.2],
        [1.15, 1.2, 2.1, 0.18],
        [1.3, 1.6, 1.25, 0.3, 0.032],
        [1.7, 1.85, 1.75, 0.26, 0.024],
        [2.4, 2.6, 1.4, 0.35, 0.03],
      ),
    ],
  },
};

export function addHair(into: Sculpture, { hair, hairColor, color }: Performer): void {
  const { fall, locks, adorn } = HAIRSTYLES[hair];
  const paint = paintOf(hairColor);
  addMane(into, paint, fall);
  for (const lock of locks) addLock(into, paint, lock);
  adorn?.(into, paint, deepen(paintOf(color), 0.9));
}
