import type { Decoder } from '@sequoia/sdk/view';
import { decodeImage, type Image } from './image';
import { extensionOf, VIDEOS } from './model';
import { probeVideo, type Video } from './video';

/** Whatever a picture section may name. */
export const decodeSource: Decoder<(Image | Video) & { name: string }> = async (file) => ({
  ...(await (VIDEOS.includes(extensionOf(file.name)) ? probeVideo(file) : decodeImage(file))),
  name: file.name,
});

/** Where in a file of some length a picture is: round again if it loops, and otherwise held at the ends. */
export function timeWithin(seconds: number, length: number, loop: boolean): number {
  if (length <= 0) return 0;
  return loop ? seconds - Math.floor(seconds / length) * length : Math.min(length, Math.max(0, seconds));
}
