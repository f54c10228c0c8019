import type { Vec3 } from '@sequoia/sdk';
import { mix } from '../motion/vector';

/** Red, green and blue as displayed (sRGB), 0 to 1. */
export type Paint = Vec3;

export const WHITE: Paint = [0.98, 0.97, 1];
export const INK: Paint = [0.17, 0.15, 0.28];
export const GOLD: Paint = [1, 0.82, 0.42];

export function paintOf(hex: string): Paint {
  const channel = (at: number): number => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

/** Darker and richer, where mixing in black would only make it grey. */
export function deepen(paint: Paint, amount: number): Paint {
  return mix(paint, [paint[0] ** 1.7 * 0.88, paint[1] ** 2.1 * 0.72, paint[2] ** 1.5 * 0.86], amount);
}
