import { scatter } from '../scatter';
import { COLUMNS, light, type Pattern, type Pixels, ROWS, tabulate } from './pixels';

const SUN = { row: 56, radius: 30 };
const FROM_SUN = tabulate(SUN.row, Math.hypot);

function paintSky(pixels: Pixels, amount: number, beat: number, kick: number): void {
  const radius = SUN.radius + kick * 2;
  for (let y = 0; y < ROWS; y++) {
    const height = y / ROWS;
    const up = (y - SUN.row) / radius;
    const slat = Math.min(1, Math.max(0, Math.sin(y * 1.05 + beat * Math.PI) * 1.5 + 1.6 + up * 2.5));
    for (let i = y * COLUMNS; i < (y + 1) * COLUMNS; i++) {
      const beyond = (FROM_SUN[i] ?? 0) - radius;
      const sun = Math.min(1, Math.max(0, -beyond)) * slat * amount;
      const haze = Math.max(0, 1 - Math.abs(beyond) / 40) ** 2 * 0.22 + (1 - height) ** 2 * 0.75;
      light(
        pixels,
        i,
        haze * amount + sun * 0.6,
        height * 0.28 * (amount - sun),
        sun * (0.22 + up * 0.22),
        1 - sun,
      );
    }
  }
}

function paintTowers(pixels: Pixels, amount: number, beat: number, near: 0 | 1): void {
  const width = near ? 14 : 8;
  for (let tower = 0; tower < COLUMNS / width; tower++) {
    const outward = Math.abs(((tower + 0.5) * width) / COLUMNS - 0.5) * 2;
    const top = Math.round((near ? 14 : 28) + outward * 14 + scatter(tower, near) * (14 + outward * 22));
    for (let y = 0; y <= top; y++) {
      for (let x = 0; x < width - 1; x++) {
        const i = y * COLUMNS + tower * width + x;
        let glow = 0;
        if (near && y === top) glow = 0.9;
        else if (
          x % (near ? 3 : 2) === (near ? 0 : 1) &&
          x > 0 &&
          x < width - 2 &&
          y % 3 === 1 &&
          y < top - 1
        ) {
          glow = scatter(i, Math.floor(beat / 4 + scatter(i, 7))) > 0.5 ? 0.3 + near * 0.35 : 0;
        }
        light(
          pixels,
          i,
          (near ? 0.06 : 0.2) * amount,
          (0.13 + glow) * amount,
          glow * 0.25 * amount,
          1 - amount,
        );
      }
    }
  }
}

/** A slatted sun behind two rows of towers whose windows come and go. */
export const skyline: Pattern = (pixels, amount, beat, kick) => {
  paintSky(pixels, amount, beat, kick);
  paintTowers(pixels, amount, beat, 0);
  paintTowers(pixels, amount, beat, 1);
};
