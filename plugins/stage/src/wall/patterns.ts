import { scatter } from '../scatter';
import { COLUMNS, light, type Pattern, ROWS, tabulate } from './pixels';

const RADIUS = tabulate(56, Math.hypot);
const TURNS = tabulate(56, (x, y) => Math.atan2(y, x) / (2 * Math.PI));
/** Diamonds that crowd together towards the middle, as in perspective. */
const DEPTH = tabulate(44, (x, y) => Math.log(Math.abs(x) * 0.7 + Math.abs(y) + 4) * 3);

const fraction = (value: number): number => value - Math.floor(value);

export const rays: Pattern = (pixels, amount, beat, kick) => {
  for (let i = 0; i < COLUMNS * ROWS; i++) {
    const radius = RADIUS[i] ?? 0;
    const across = Math.abs(fraction((TURNS[i] ?? 0) * 14 + beat / 4) - 0.5) - 0.25;
    const ray = Math.min(1, Math.max(0, across * radius * 0.4 + 0.5));
    const ripple = fraction(radius / 44 - beat / 2) ** 2;
    const core = Math.max(0, 1 - radius / (26 + kick * 14)) ** 2;
    light(
      pixels,
      i,
      (ray * (0.4 + ripple * 0.4) + core) * amount,
      (1 - ray) * (0.08 + ripple * 0.3) * amount,
      core * amount,
    );
  }
};

export const tunnel: Pattern = (pixels, amount, beat) => {
  for (let i = 0; i < COLUMNS * ROWS; i++) {
    const depth = (DEPTH[i] ?? 0) - beat;
    const phase = fraction(depth);
    const edge = Math.min(phase ** 3, (1 - phase) * 14) * amount;
    const odd = Math.floor(depth) & 1;
    light(pixels, i, edge * odd, edge * (1 - odd) + 0.06 * amount, edge ** 4 * 0.4);
  }
};

export const meters: Pattern = (pixels, amount, beat) => {
  const WIDTH = 8;
  const count = Math.floor(beat * 2);
  const rise = Math.min(1, (beat * 2 - count) * 2.5);
  for (let meter = 0; meter < COLUMNS / WIDTH; meter++) {
    const band = Math.floor(Math.abs(meter + 0.5 - COLUMNS / WIDTH / 2));
    const levelAt = (step: number): number => (step & 1 ? 22 : 38) + scatter(band, step) * 52;
    const level = levelAt(count - 1) * (1 - rise) + levelAt(count) * rise;
    for (let y = 0; y < ROWS; y++) {
      if (y % 4 === 3) continue;
      const above = y - (y % 4) - level;
      const lit = (above < 0 ? 0.75 : 0.07) * amount;
      const peak = above < 0 && above >= -4 ? 0.45 * amount : 0;
      const height = Math.min(1, y / 70);
      for (let x = 1; x < WIDTH - 1; x++) {
        light(
          pixels,
          y * COLUMNS + meter * WIDTH + x,
          lit * (1 - height) * (0.4 + height),
          lit * height,
          peak,
        );
      }
    }
  }
};

export const stars: Pattern = (pixels, amount, beat) => {
  for (let star = 0; star < 130; star++) {
    const x = 2 + Math.floor(scatter(star, 1) * (COLUMNS - 4));
    const y = 14 + Math.floor(scatter(star, 2) * (ROWS - 16));
    const twinkle = (0.5 + 0.5 * Math.sin((beat / 4 + scatter(star, 3)) * 2 * Math.PI)) ** 2 * amount;
    light(pixels, y * COLUMNS + x, 0, twinkle * 0.4, twinkle * 0.8);
    if (star % 4 > 0) continue;
    for (const step of [1, -1, COLUMNS, -COLUMNS])
      light(pixels, y * COLUMNS + x + step, 0, twinkle * 0.4, twinkle * 0.3);
  }
};
