import type { Picture } from '@sequoia/sdk';
import type { Composer } from '@sequoia/sdk/internal';

export interface ScreenSource {
  canvas: HTMLCanvasElement;
  kind: 'program' | 'preview' | 'thumbnail';
  /** On screen, in device pixels. */
  width: number;
  picture(world: Composer): Picture;
  /** Is told why a real picture is missing, and when it no longer is. */
  onNote(note: string | undefined): void;
}

export const heightOf = (width: number): number => Math.round((width * 9) / 16);

/** A canvas's context, once it is 16:9 at a width. A change of size clears it. */
export function sized(canvas: HTMLCanvasElement, width: number): CanvasRenderingContext2D | null {
  const height = heightOf(width);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  return canvas.getContext('2d', { alpha: false });
}
