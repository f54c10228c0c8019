import { Refusal } from '@sequoia/sdk';
import type { Decoder, VideoFile } from '@sequoia/sdk/view';

export interface Video extends VideoFile {
  url: string;
}

const POSTER_HEIGHT = 72;
const UNDECODABLE = 'it is damaged, or its codec is not one that can be decoded here; use H.264, VP9 or AV1';

export function openVideo(url: string): HTMLVideoElement {
  return Object.assign(document.createElement('video'), { muted: true, preload: 'auto', src: url });
}

/** Frees its decoder and its connection at once, which the garbage collector would not. */
export function closeVideo(element: HTMLVideoElement): void {
  element.removeAttribute('src');
  element.load();
}

/** Unless someone waits for its frames, a video that is not on the page presents only four a second. */
export function watchFrames(element: HTMLVideoElement, onFrame: () => void): void {
  element.requestVideoFrameCallback(() => {
    onFrame();
    watchFrames(element, onFrame);
  });
}

export const probeVideo: Decoder<Video> = async ({ url }) => {
  const element = openVideo(url);
  const until = (event: string): Promise<unknown> =>
    new Promise((resolve, reject) => {
      element.addEventListener(event, resolve, { once: true });
      element.onerror = () => reject(new Refusal(UNDECODABLE));
    });
  const seek = (seconds: number): Promise<unknown> => {
    element.currentTime = seconds;
    return until('seeked');
  };
  try {
    await until('loadeddata');
    // With sound that it can decode, a browser opens a file whose picture it can't.
    if (element.videoWidth === 0)
      throw new Refusal('it has no picture that can be decoded here; use H.264, VP9 or AV1');
    // A screen recording may not state its length, which is then found by seeking past its end.
    if (!Number.isFinite(element.duration)) await seek(1e9);
    const { duration, videoWidth, videoHeight } = element;
    if (!Number.isFinite(duration)) throw new Refusal(UNDECODABLE);
    await seek(duration / 2);
    const canvas = new OffscreenCanvas(Math.ceil((POSTER_HEIGHT * videoWidth) / videoHeight), POSTER_HEIGHT);
    canvas.getContext('2d')?.drawImage(element, 0, 0, canvas.width, canvas.height);
    return { url, duration, poster: canvas.transferToImageBitmap() };
  } finally {
    closeVideo(element);
  }
};
