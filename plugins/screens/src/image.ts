import { Refusal } from '@sequoia/sdk';
import type { Decoder } from '@sequoia/sdk/view';
import { extensionOf } from './model';

/** A still is one frame that lasts no time. */
export interface Image {
  frames: readonly { bitmap: ImageBitmap; start: number }[];
  duration: number;
}

/** More than any wall shows, and 16 MB of memory. */
const STILL_PIXELS = 4e6;
/** For all the frames of an animation together. */
const ANIMATION_PIXELS = 32e6;
const MOST_FRAMES = 1000;
/** Browsers take a frame of 10 ms or less to mean this long, and GIFs rely on it. */
const UNSTATED_SECONDS = 0.1;

function shrunk(
  image: ImageBitmap | VideoFrame,
  width: number,
  height: number,
  pixels: number,
): Promise<ImageBitmap> {
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)));
  return createImageBitmap(image, {
    resizeWidth: Math.ceil(width * scale),
    resizeHeight: Math.ceil(height * scale),
    resizeQuality: 'medium',
  });
}

async function framesOf(decoder: ImageDecoder, count: number): Promise<Image> {
  const frames = [];
  let start = 0;
  for (let frameIndex = 0; frameIndex < count; frameIndex++) {
    const { image } = await decoder.decode({ frameIndex });
    const pixels = Math.min(STILL_PIXELS, ANIMATION_PIXELS / count);
    frames.push({ bitmap: await shrunk(image, image.displayWidth, image.displayHeight, pixels), start });
    const seconds = (image.duration ?? 0) / 1e6;
    start += seconds > 0.01 ? seconds : UNSTATED_SECONDS;
    image.close();
  }
  return { frames, duration: start };
}

/** Undefined for a still, for a file that is not what its name says, and on a page with no `ImageDecoder`. */
async function decodeAnimation(data: ArrayBuffer, extension: string): Promise<Image | undefined> {
  const type = `image/${extension}`;
  if (!('ImageDecoder' in globalThis && (await ImageDecoder.isTypeSupported(type)))) return undefined;
  const decoder = new ImageDecoder({ data, type });
  try {
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const count = decoder.tracks.selectedTrack?.frameCount ?? 1;
    if (count > MOST_FRAMES)
      throw new Refusal(`it has more than ${MOST_FRAMES} frames; convert it to a video`);
    return count > 1 ? await framesOf(decoder, count) : undefined;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return undefined;
  } finally {
    decoder.close();
  }
}

export const decodeImage: Decoder<Image> = async ({ name, bytes }) => {
  const data = await bytes();
  if (data.byteLength === 0) throw new Refusal('it is empty');
  const animation = await decodeAnimation(data, extensionOf(name));
  if (animation) return animation;
  const whole = await createImageBitmap(new Blob([data])).catch(() => {
    throw new Refusal('it is damaged, too large, or not a PNG, JPEG, WebP, GIF, AVIF or BMP image');
  });
  const bitmap = await shrunk(whole, whole.width, whole.height, STILL_PIXELS);
  whole.close();
  return { frames: [{ bitmap, start: 0 }], duration: 0 };
};

export function frameOf({ frames }: Image, seconds: number): ImageBitmap | undefined {
  // A microsecond covers what adding up the frames' lengths has rounded.
  return frames.findLast(({ start }) => start <= seconds + 1e-6)?.bitmap;
}
