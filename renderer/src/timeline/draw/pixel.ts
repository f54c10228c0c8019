/**
 * A colour as `ImageData` holds it on a little-endian machine, but without the alpha byte: 24 bits are a
 * small integer to the engine, where 32 would be allocated.
 */
export type Pixel = number;

const known = new Map<string, Pixel>();
let probe: OffscreenCanvasRenderingContext2D | null | undefined;

/** Any CSS colour. What isn't one comes out grey. */
export function pixelOf(color: string): Pixel {
  let pixel = known.get(color);
  if (pixel !== undefined) return pixel;
  probe ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!probe) throw new Error('This browser has no 2D canvas');
  for (const style of ['#888', color]) {
    probe.fillStyle = style;
    probe.fillRect(0, 0, 1, 1);
  }
  pixel = (new Int32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0] as number) & 0xffffff;
  if (known.size > 20_000) known.clear();
  known.set(color, pixel);
  return pixel;
}

/** `share` of `to`, from 0 to 1, and the rest of `from`. Red and blue are worked on together. */
export function mix(from: Pixel, to: Pixel, share: number): Pixel {
  const weight = (share * 256) | 0;
  const outer = (((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8) & 0xff00ff;
  return outer | ((((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8) & 0xff00);
}

/** From 0 to 255, with the weights of Rec. 709 in 256ths. */
const luma = (pixel: Pixel): number =>
  (54 * (pixel & 0xff) + 183 * ((pixel >> 8) & 0xff) + 19 * (pixel >> 16)) >> 8;

/** Light text reads better on it than dark. */
export const isDark = (pixel: Pixel): boolean => luma(pixel) < 80;

/** Keeps a colour from vanishing into the lanes, or into the white of a selection. */
export function legible(pixel: Pixel): Pixel {
  const level = luma(pixel);
  if (level < 56) return mix(pixel, 0xffffff, (56 - level) / 255);
  return level > 220 ? mix(0, pixel, 220 / level) : pixel;
}
