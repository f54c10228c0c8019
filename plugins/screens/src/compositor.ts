import type { Picture } from './model';

export interface Paint {
  image: ImageBitmap | HTMLVideoElement | OffscreenCanvas;
  fit: Picture['fit'];
  opacity: number;
}

function draw(context: OffscreenCanvasRenderingContext2D, { image, fit, opacity }: Paint): void {
  const wall = context.canvas;
  const [width, height] =
    'videoWidth' in image ? [image.videoWidth, image.videoHeight] : [image.width, image.height];
  const scale = (fit === 'cover' ? Math.max : Math.min)(wall.width / width, wall.height / height);
  const [across, down] = fit === 'stretch' ? [wall.width, wall.height] : [width * scale, height * scale];
  context.globalAlpha = opacity;
  // Mipmaps pay only for a still, which is drawn seldom.
  context.imageSmoothingQuality = 'videoWidth' in image ? 'low' : 'medium';
  context.drawImage(image, (wall.width - across) / 2, (wall.height - down) / 2, across, down);
}

function surface(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext('2d') as OffscreenCanvasRenderingContext2D;
}

/** Makes one picture of the wall's layers, transparent where its own patterns are to show. */
export class Compositor {
  readonly canvas: OffscreenCanvas;
  private readonly whole: OffscreenCanvasRenderingContext2D;
  private readonly mix: OffscreenCanvasRenderingContext2D;

  constructor(width: number, height: number) {
    this.whole = surface(width, height);
    this.mix = surface(width, height);
    this.mix.globalCompositeOperation = 'lighter';
    this.canvas = this.whole.canvas;
  }

  /** A layer's pictures are summed first. One over the other, they would let what is below through in a crossfade. */
  compose(layers: readonly (readonly Paint[])[]): void {
    const { whole, mix } = this;
    const { width, height } = this.canvas;
    whole.clearRect(0, 0, width, height);
    for (const layer of layers) {
      if (layer.length > 1) {
        mix.clearRect(0, 0, width, height);
        for (const paint of layer) draw(mix, paint);
        draw(whole, { image: mix.canvas, fit: 'stretch', opacity: 1 });
      } else if (layer[0]) draw(whole, layer[0]);
    }
  }
}
