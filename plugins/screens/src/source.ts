import { type Id, mediaName, type Show } from '@sequoia/sdk';
import type { MediaAccess, VideoFile } from '@sequoia/sdk/view';
import { decodeImage, type Image } from './image';
import { extensionOf, VIDEOS } from './model';

export const isVideo = (id: Id, show: Show): boolean =>
  VIDEOS.includes(extensionOf(mediaName(show, id) ?? ''));

/** Whatever a picture section may name. Undefined while it loads, or if it can't be had. */
export function sourceOf(id: Id, show: Show, media: MediaAccess): Image | VideoFile | undefined {
  return isVideo(id, show) ? media.video(id) : media.decode(id, decodeImage);
}

/** Where in a file of some length a picture is: round again if it loops, and otherwise held at the ends. */
export function timeWithin(seconds: number, length: number, loop: boolean): number {
  if (length <= 0) return 0;
  return loop ? seconds - Math.floor(seconds / length) * length : Math.min(length, Math.max(0, seconds));
}
