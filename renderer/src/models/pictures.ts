import { messageOf } from '@sequoia/sdk/internal';
import type { Source } from './source';

/** Decodes off the window's thread. */
export function decodePicture(picture: Blob, name: string, flipped = false): Promise<ImageBitmap> {
  return createImageBitmap(picture, {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
    ...(flipped && { imageOrientation: 'flipY' }),
  }).catch(() => {
    throw new Error(`its picture ${name} is damaged`);
  });
}

export interface LostPicture {
  cause: unknown;
  /** Whether it gives a surface its colour. */
  colors: boolean;
}

/** Without its colours a face is blank, which is worse on air than a stand-in. Lost bumps or shine hardly show. */
export function judgeLosses(losses: readonly LostPicture[], source: Source): void {
  const fatal = losses.find(({ colors }) => colors);
  if (fatal) throw fatal.cause;
  for (const cause of new Set(losses.map((loss) => messageOf(loss.cause)))) source.warn(cause);
}
