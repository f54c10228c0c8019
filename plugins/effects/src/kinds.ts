export const KIND_NAMES = ['confetti', 'sparks', 'haze'] as const;

export type KindName = (typeof KIND_NAMES)[number];

interface Kind {
  /** A section's label, for each way of releasing it. */
  labels: { burst: string; stream: string };
  /** For a section that names none. */
  colors: readonly [string, ...string[]];
  /** Seconds that a particle lasts, unless the section says otherwise. */
  life: number;
  /** How many particles a section has at its full amount, without and with a GPU. */
  most: { low: number; high: number };
}

export const KINDS: Readonly<Record<KindName, Kind>> = {
  confetti: {
    labels: { burst: 'Confetti burst', stream: 'Confetti shower' },
    colors: ['#ff9fd0', '#ffd66b', '#8fc4ff', '#ffffff'],
    life: 9,
    most: { low: 1200, high: 2400 },
  },
  sparks: {
    labels: { burst: 'Spark burst', stream: 'Spark fountain' },
    colors: ['#ffb347'],
    life: 1.1,
    most: { low: 1200, high: 4000 },
  },
  haze: {
    labels: { burst: 'Puff of haze', stream: 'Haze' },
    colors: ['#b9c2e8'],
    life: 8,
    most: { low: 24, high: 96 },
  },
};
