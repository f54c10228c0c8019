import {
  type CaptureDevice,
  type Id,
  mediaName,
  type PictureSource,
  type Show,
  ticks,
  type World,
} from '@sequoia/sdk';
import type { RigView } from '../handles';
import { placedShots, type Shot } from '../model';

/** A shot's real picture in a song. Without one it looks at the virtual stage. */
export function sourceOf(
  { live }: RigView,
  { id, device, videos }: Shot,
  song: Id,
): PictureSource | undefined {
  const video = videos?.[song];
  if (device && !(video && live.rehearsing)) return { kind: 'capture', device };
  return video && { kind: 'video', id, media: video.media, offset: ticks(video.offset) };
}

/** Whether the switch between live and rehearsal changes any picture of the show. */
export function canRehearse({ data }: RigView, { show }: World): boolean {
  return placedShots(data).some(({ shot }) => shot.device && show.songs.some(({ id }) => shot.videos?.[id]));
}

export const deviceName = ({ label, number }: CaptureDevice): string =>
  number > 1 ? `${label} #${number}` : label;

export const fileName = (show: Show, media: Id): string => mediaName(show, media) ?? media;

export const sourceName = (source: PictureSource, world: World): string =>
  source.kind === 'capture' ? deviceName(source.device) : fileName(world.show, source.media);
