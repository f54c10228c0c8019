import { lerp } from '../motion/vector';
import { deepen, WHITE } from './paint';
import { dressed, type Profile, sliceAt } from './profile';
import type { Point, Sculpture } from './sculpture';
import { bow, column, strand, times } from './shapes';
import type { Costume } from './wardrobe';

const BUILDS: Record<Costume['build'], Profile> = {
  curved: [
    [1.48, 0.033, 0.034, -0.008, 'head'],
    [1.415, 0.032, 0.033, -0.008, 'chest'],
    [1.385, 0.05, 0.044, -0.008, 'chest'],
    [1.358, 0.128, 0.06, -0.004, 'chest'],
    [1.3, 0.124, 0.082, 0.006, 'chest'],
    [1.245, 0.12, 0.098, 0.018, 'chest'],
    [1.19, 0.104, 0.08, 0.01, 'chest'],
    [1.1, 0.088, 0.067, 0.006, ['hips', 'chest', 0.5]],
    [1.02, 0.118, 0.082, 0, 'hips'],
    [0.93, 0.146, 0.095, -0.006, 'hips'],
    [0.85, 0, 0, 0, 'hips'],
  ],
  straight: [
    [1.48, 0.038, 0.038, -0.008, 'head'],
    [1.415, 0.038, 0.038, -0.008, 'chest'],
    [1.39, 0.056, 0.048, -0.008, 'chest'],
    [1.362, 0.135, 0.066, -0.004, 'chest'],
    [1.28, 0.132, 0.087, 0.006, 'chest'],
    [1.19, 0.12, 0.084, 0.008, 'chest'],
    [1.1, 0.11, 0.077, 0.006, ['hips', 'chest', 0.5]],
    [1.02, 0.122, 0.082, 0, 'hips'],
    [0.93, 0.144, 0.092, -0.004, 'hips'],
    [0.85, 0, 0, 0, 'hips'],
  ],
};

function addJacket(
  into: Sculpture,
  profile: Profile,
  { paint, lapels, to }: NonNullable<Costume['jacket']>,
): void {
  const heights = [...profile.map(([y]) => y).filter((y) => y < 1.42 && y > to + 0.02), to];
  /** `angle` runs round the back from one edge of the opening (0) to the other (1). */
  const point = (y: number, angle: (gap: number) => number, ease: number): Omit<Point, 'paint'> => {
    const [, width, depth, forward, hold] = sliceAt(profile, y);
    const turn = angle(y > 1.37 ? 0.9 : 0.3 + Math.abs(y - 1.14) * 0.75);
    return {
      at: [Math.sin(turn) * (width + ease), y + 0.006, forward + Math.cos(turn) * (depth + ease)],
      hold,
    };
  };
  const sheet = (columns: number, place: (y: number, t: number) => Point): void =>
    into.sheet(
      heights.map((y) => times(columns, (i) => place(y, i / (columns - 1)))),
      false,
    );
  sheet(13, (y, t) => ({ ...point(y, (gap) => lerp(gap, 2 * Math.PI - gap, t), 0.014), paint }));
  for (const side of [1, -1]) {
    sheet(2, (y, t) => {
      const breadth = (side > 0 ? t : 1 - t) * (y > 1.2 ? 0.36 : 0.12);
      return { ...point(y, (gap) => side * (gap - 0.04 + breadth), 0.019), paint: lapels };
    });
  }
}

const PLEATS = 12;

function addSkirt(into: Sculpture, tiers: NonNullable<Costume['skirt']>): void {
  const WAIST = 1.075;
  tiers.forEach(({ to, paint, trim }, tier) => {
    const row = (y: number, colour: Point['paint'], hem = false): Point[] =>
      times(PLEATS * 2, (i) => {
        const drop = WAIST - y;
        const fold = i % 2;
        const girth = 0.1 + drop ** 0.7 * (0.385 - tier * 0.03) * (1 - fold * 0.13);
        const angle = (Math.PI * i) / PLEATS;
        return {
          at: [Math.sin(angle) * girth, y + fold * drop * 0.04, Math.cos(angle) * (girth * 0.94 - 0.016)],
          hold: ['hips', 'skirt', Math.min(1, drop * 4)],
          paint: deepen(colour, fold * 0.35),
          hem,
        };
      });
    const above = tiers[tier - 1];
    const rows = above ? [row(above.to + 0.04, deepen(paint, 0.5))] : [row(WAIST, paint), row(1, paint)];
    const edge = row(to, trim);
    into.sheet([...rows, row(to + 0.022, trim, true), edge], true);
    if (tier < tiers.length - 1) return;
    // A petticoat closes the skirt for cameras below the hem.
    const petticoat = edge.map((point): Point => ({ ...point, normal: [0, -1, 0], paint: WHITE }));
    into.sheet([petticoat, petticoat.map((point) => ({ ...point, at: [0, to + 0.02, 0] }))], true);
  });
}

export function addTorso(into: Sculpture, costume: Costume): void {
  const profile = BUILDS[costume.build];
  const rings = dressed(profile, costume.torso, 0);
  // The chin's shadow.
  column(
    into,
    12,
    rings.map((ring) => (ring.at[1] > 1.412 ? { ...ring, paint: deepen(ring.paint, 0.55) } : ring)),
  );
  if (costume.jacket) addJacket(into, profile, costume.jacket);
  if (costume.skirt) addSkirt(into, costume.skirt);
  if (costume.bow) bow(into, [0, 1.305, 0.102], 0.056, 0, 'chest', costume.bow);
  const { tie } = costume;
  if (!tie) return;
  const blade = [
    [1.395, 0.014],
    [1.362, 0.008],
    [1.28, 0.018],
    [1.19, 0.022],
    [1.16, 0],
  ] as const;
  strand(
    into,
    4,
    [1, 0, 0],
    blade.map(([y, width]) => {
      const [, , depth, forward, hold] = sliceAt(profile, y);
      return { at: [0, y, depth + forward + 0.007], width, depth: 0.005, hold, paint: tie };
    }),
  );
}
