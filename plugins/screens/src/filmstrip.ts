import { mediaName, type Section, toSeconds } from '@sequoia/sdk';
import type { PaintContext } from '@sequoia/sdk/view';
import { type Picture, TRACK_COLOR } from './model';
import { sourceOf } from './source';
import { testCard } from './test-card';

/** A line marks each lap of a loop, unless they would be fewer pixels apart than this. */
const CLOSEST_SEAMS = 6;
/** Dim enough for the timeline's own marks to show over it. */
const STRENGTH = 0.7;
const NAME_HEIGHT = 15;

function writeName(canvas: CanvasRenderingContext2D, box: PaintContext['box'], name: string): void {
  const [left, top] = [Math.max(0, box.x), box.y + box.height - NAME_HEIGHT];
  canvas.fillStyle = '#0b0c14d0';
  canvas.fillRect(left, top, canvas.measureText(name).width + 10, NAME_HEIGHT);
  canvas.fillStyle = '#e9ebf5';
  canvas.fillText(name, left + 5, top + NAME_HEIGHT / 2);
}

/** The picture over and over, with a line where a moving one starts again or, if it doesn't loop, stops. */
export function paintFilmstrip(
  { data }: Section<Picture>,
  { canvas, box, elapsedAt, weightAt, world, media, translate }: PaintContext,
): void {
  const source = data.media === null ? undefined : sourceOf(data.media, world.show, media);
  const image =
    data.media === null
      ? testCard()
      : source && 'poster' in source
        ? source.poster
        : source?.frames[0]?.bitmap;
  if (!image) return;
  const perPixel = elapsedAt(box.x + 1) - elapsedAt(box.x);
  const origin = box.x - elapsedAt(box.x) / perPixel;
  const each = (step: number, draw: (x: number) => void): void => {
    for (let x = origin + Math.floor((box.x - origin) / step) * step; x < box.x + box.width; x += step)
      draw(x);
  };
  const width = Math.max(CLOSEST_SEAMS, (box.height * image.width) / image.height);
  const strength = canvas.globalAlpha;
  each(width + 1, (x) => {
    canvas.globalAlpha = strength * STRENGTH * weightAt(x + width / 2);
    canvas.drawImage(image, x, box.y, width, box.height);
  });
  canvas.globalAlpha = strength;

  const lap = (source?.duration ?? 0) / data.speed / toSeconds(perPixel);
  if (Number.isFinite(lap) && lap >= CLOSEST_SEAMS) {
    canvas.fillStyle = '#ffffff';
    const mark = (x: number): void => canvas.fillRect(Math.round(x) - 1, box.y, 1, box.height);
    if (data.loop) each(lap, mark);
    else mark(origin + lap);
  }
  writeName(canvas, box, mediaName(world.show, data.media) ?? translate('Test card'));
  // Without an edge, a dark picture would be lost on the timeline.
  canvas.strokeStyle = TRACK_COLOR;
  canvas.strokeRect(box.x + 0.5, box.y + 0.5, box.width - 1, box.height - 1);
}
