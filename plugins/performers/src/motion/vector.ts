import type { Vec3 } from '@sequoia/sdk';

export const lerp = (a: number, b: number, amount: number): number => a + (b - a) * amount;
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

export const scale = (v: Vec3, factor: number): Vec3 => [v[0] * factor, v[1] * factor, v[2] * factor];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (v: Vec3): number => Math.sqrt(dot(v, v));
export const unit = (v: Vec3): Vec3 => scale(v, 1 / (length(v) || 1));

/** `a + b·factor`. */
export function add(a: Vec3, b: Vec3, factor = 1): Vec3 {
  return [a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor];
}

export function mix(a: Vec3, b: Vec3, amount: number): Vec3 {
  return [lerp(a[0], b[0], amount), lerp(a[1], b[1], amount), lerp(a[2], b[2], amount)];
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}
