import type { Vec3 } from '@sequoia/sdk';
import { BODY } from '../motion/skeleton';
import { unit } from '../motion/vector';
import { deepen, GOLD, INK, type Paint } from './paint';
import type { Point, Sculpture } from './sculpture';
import { bead, strand, times } from './shapes';

/** Height from the head's centre, half-width, and how far it reaches forward and back. */
const SKULL = [
  [0.08, 0.07, 0.066, 0.07],
  [0.04, 0.101, 0.095, 0.1],
  [-0.005, 0.106, 0.102, 0.104],
  [-0.04, 0.102, 0.102, 0.095],
  [-0.056, 0.097, 0.103, 0.085],
  [-0.072, 0.088, 0.101, 0.07],
  [-0.094, 0.067, 0.095, 0.04],
  [-0.113, 0.038, 0.087, 0],
  [-0.123, 0.014, 0.076, -0.04],
  [-0.125, 0, 0.062, -0.062],
] as const;

const NOSE = -0.056;

const onHead = (x: number, y: number, z: number): Vec3 => [x, BODY.head + y, z];

function addHalf(into: Sculpture, paint: Paint, angles: readonly number[]): void {
  const rows = SKULL.map(([y, width, front, back]) =>
    angles.map((angle): Point => {
      const sin = Math.sin(angle);
      const cos = Math.cos(angle);
      const nose = y === NOSE && angle === 0 ? 0.008 : 0;
      return {
        at: onHead(sin * width, y, (front - back + cos * (front + back)) / 2 + nose),
        // Rounder than the real surface, so that light falls on the face in one clean shape.
        normal: unit([sin, y * 3, cos + 0.35]),
        hold: 'head',
        paint,
      };
    }),
  );
  into.sheet(rows, false);
}

/** The front of the head, on which the face's shader draws the features. */
export function addFace(into: Sculpture, skin: Paint): void {
  addHalf(
    into,
    skin,
    times(13, (i) => ((i - 6) / 6) * (Math.PI / 2)),
  );
}

/** The rest of the head, with its ears and a headset microphone. */
export function addSkull(into: Sculpture, skin: Paint): void {
  addHalf(
    into,
    skin,
    times(5, (i) => (0.5 + i / 4) * Math.PI),
  );
  for (const side of [1, -1]) {
    bead(into, onHead(side * 0.104, -0.034, 0), [0.012, 0.024, 0.016], 'head', deepen(skin, 0.15));
  }
  const boom = [onHead(0.112, -0.04, 0.008), onHead(0.097, -0.078, 0.062), onHead(0.056, -0.094, 0.1)];
  strand(
    into,
    3,
    [0, 1, 0],
    boom.map((at) => ({ at, width: 0.002, depth: 0.002, hold: 'head', paint: GOLD })),
  );
  bead(into, onHead(0.054, -0.094, 0.101), [0.008, 0.006, 0.006], 'head', INK);
}
