export const COLUMNS = 224;
export const ROWS = 96;

/**
 * The wall's picture, from the bottom row up, four bytes a pixel: how much of the look's main colour, of its
 * second colour and of white, and one unused. It is painted once a frame, however many cameras see it.
 */
export type Pixels = Uint8ClampedArray;

/** Lays a picture over the pixels at an `amount` from 0 to 1. `kick` is the look's pulse on the beat. */
export type Pattern = (pixels: Pixels, amount: number, beat: number, kick: number) => void;

/** Adds light, 0 to 1 of each kind, and keeps only a share of what was there. */
export function light(
  pixels: Pixels,
  index: number,
  primary: number,
  secondary: number,
  white: number,
  keep = 1,
): void {
  const at = index * 4;
  pixels[at] = (pixels[at] ?? 0) * keep + primary * 255;
  pixels[at + 1] = (pixels[at + 1] ?? 0) * keep + secondary * 255;
  pixels[at + 2] = (pixels[at + 2] ?? 0) * keep + white * 255;
}

/** A value for each pixel, from its distance right of and above a point in the middle column. */
export function tabulate(originRow: number, valueAt: (x: number, y: number) => number): Float32Array {
  return Float32Array.from({ length: COLUMNS * ROWS }, (_, i) =>
    valueAt((i % COLUMNS) - (COLUMNS - 1) / 2, Math.floor(i / COLUMNS) - originRow),
  );
}
