import type { Vec3 } from '@sequoia/sdk';
import { ease } from '../motion/rhythm';
import { BODY } from '../motion/skeleton';
import { add, lerp, mix, unit } from '../motion/vector';
import type { BoneName } from './bones';
import { deepen, INK, type Paint, WHITE } from './paint';
import type { Point, Sculpture } from './sculpture';
import { strand, times } from './shapes';

const CENTRE: Vec3 = [0, BODY.head + 0.01, -0.004];
const RADIUS = 0.126;
const EQUATOR = Math.PI / 2;

/**
 * A place on the hair. `around` is radians from the forehead towards the performer's left. `down` is radians
 * from the crown as far as the widest point, and the same distance of free fall after it.
 */
export function onHair(around: number, down: number, lift = 0): Vec3 {
  const polar = Math.min(down, EQUATOR);
  const girth = Math.sin(polar) * (RADIUS + lift);
  const y = Math.cos(polar) * (RADIUS + lift) * 1.1 - (down - polar) * RADIUS;
  return add(CENTRE, [Math.sin(around) * girth, y, Math.cos(around) * girth]);
}

/** Hair is lit as one round mass, which keeps its band of light unbroken from lock to lock. */
function hairPoint(around: number, down: number, lift: number, paint: Paint, tilt = 0): Point {
  const polar = Math.min(down, EQUATOR);
  const normal = unit([
    Math.sin(around + tilt) * Math.sin(polar),
    Math.cos(polar),
    Math.cos(around + tilt) * Math.sin(polar),
  ]);
  const swings = ease(down, 2.1, 4) * ease(-Math.cos(around), -0.3, 0.2);
  return { at: onHair(around, down, lift), normal, hold: ['head', 'hair', swings], paint, sheen: 1 };
}

export interface Fall {
  /** How far `down` the hair ends at the back and over the ears. */
  back: number;
  sides: number;
  /** How far it stands out from the head at a given `down`. */
  flare(down: number): number;
}

const RIDGES = 14;

/** The hair that covers the scalp and falls behind, in ridges that end in points. */
export function addMane(into: Sculpture, paint: Paint, { back, sides, flare }: Fall): void {
  const rows = times(9, (row) =>
    times(RIDGES * 2, (i) => {
      const around = (Math.PI * i) / RIDGES;
      const rear = Math.PI - Math.abs(Math.PI - around);
      const groove = i % 2;
      const end = lerp(1.1, lerp(sides, back, ease(rear, 1.5, 2.1)), ease(rear, 0.85, 1.15));
      const crown = Math.min(end, EQUATOR);
      const down =
        row <= 5 ? (crown * row) / 5 : lerp(crown, end - groove * (end - 1.1) * 0.1, (row - 5) / 3);
      const shade = deepen(paint, groove * 0.35 * Math.min(1, down) + ease(down, 1.4, 4) * 0.3);
      return hairPoint(around, down, flare(down) - groove * 0.003 * Math.min(1, down), shade);
    }),
  );
  into.sheet(rows, true);
  const lining = rows.slice(4).map((row) =>
    row
      .slice(3, -2)
      .reverse()
      .map(
        (point): Point => ({
          ...point,
          normal: [0, 0, 1],
          sheen: 0,
          paint: mix(deepen(paint, 0.7), INK, 0.3),
        }),
      ),
  );
  into.sheet(lining, false);
}

/** Where a lock starts and ends `around` the head, how far `down` its tip is, and its half-width in radians. */
export type Lock = readonly [from: number, to: number, tip: number, width: number, flick?: number];

/** A pointed lock lying on the hair. A `flick` lifts its tip away from the head. */
export function addLock(into: Sculpture, paint: Paint, [from, to, tip, width, flick = -0.012]: Lock): void {
  const taper = [
    [0, 1],
    [0.2, 1],
    [0.42, 1],
    [0.63, 0.95],
    [0.83, 0.62],
    [1, 0],
  ] as const;
  const rows = taper.map(([t, girth]) => {
    const around = lerp(from, to, t * t);
    const down = lerp(0.3, tip, t ** (tip > 2 ? 1.25 : 0.85));
    const lift = (t === 0 ? -0.01 : 0.002) + t ** 4 * flick;
    return [-1, 0, 1].map((edge) => {
      const shade = edge === 0 ? mix(paint, WHITE, 0.06) : deepen(paint, 0.15 + t * 0.35);
      return hairPoint(
        around + edge * width * girth,
        down,
        lift + (edge === 0 ? 0.009 * girth : 0),
        shade,
        edge * 0.2,
      );
    });
  });
  into.sheet(rows, false);
  if (tip > 2 || flick > 0)
    into.sheet(
      rows.slice(2).map((row) => row.filter((_, i) => i !== 1).reverse()),
      false,
    );
}

/** A bunch of hair that swings from a bone. Each place is from the head's centre, with a thickness. */
export function addTail(
  into: Sculpture,
  paint: Paint,
  bone: BoneName,
  path: readonly (readonly [...Vec3, number])[],
): void {
  strand(
    into,
    7,
    [0.3, 0, bone === 'hair' ? 0 : 1],
    path.map(([x, y, z, girth], i) => ({
      at: [x, BODY.head + y, z],
      width: girth,
      depth: girth * 0.85,
      hold: ['head', bone, Math.min(1, i / 3)],
      paint: deepen(paint, (i / path.length) * 0.4),
      sheen: 1,
    })),
  );
}
