import { playingTracks, type Section, seconds } from '@sequoia/sdk';
import type { PaintContext } from '@sequoia/sdk/view';
import { modelFile } from '../files/model-file';
import { clipNamed, fileOf } from './clip-source';
import { clipLength } from './clip-time';
import type { Clip } from './model';

/** In pixels: laps that are narrower are not marked. */
const NARROWEST_LAP = 6;
const STEP = 3;

/** Its weight and label, a notch at each lap of a loop, and a shade over the stretches that only hold a pose. */
export function paintClip(
  section: Section<Clip>,
  { canvas, box, elapsedAt, weightAt, label, world }: PaintContext,
): void {
  const { data } = section;
  const owner = world.song.bindings.find((binding) =>
    playingTracks(binding).some(({ sections }) => section.id in sections),
  )?.object;
  const performer = owner ? world.object(owner) : undefined;
  const id = performer ? fileOf(data, performer) : data.file;
  const file = id === null ? undefined : world.read(id, modelFile);
  const clip = file && clipNamed(file, data.clip);
  if (clip) {
    canvas.fillStyle = '#7fb2d960';
    canvas.beginPath();
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    canvas.moveTo(box.x, bottom);
    for (let x = box.x; x < right + STEP; x += STEP)
      canvas.lineTo(x, bottom - box.height * weightAt(x) * data.strength);
    canvas.lineTo(right + STEP, bottom);
    canvas.fill();
    const perPixel = elapsedAt(box.x + 1) - elapsedAt(box.x);
    const origin = box.x - elapsedAt(box.x) / perPixel;
    const lap = seconds(clipLength(clip) / data.speed) / perPixel;
    canvas.fillStyle = data.loop ? '#ffffffb0' : '#00000050';
    if (!data.loop) {
      if (origin > box.x + 1) canvas.fillRect(box.x, box.y, origin - box.x, box.height);
      if (origin + lap < right - 1) canvas.fillRect(origin + lap, box.y, right - origin - lap, box.height);
    } else if (lap >= NARROWEST_LAP) {
      for (let x = origin + lap * Math.ceil((box.x + 2 - origin) / lap); x < right; x += lap)
        for (const y of [box.y, bottom - 5]) canvas.fillRect(Math.round(x), y, 1, 5);
    }
  }
  canvas.fillStyle = '#ffffff';
  // In a crossfade each label keeps to the side on which its clip is the stronger.
  let [left, right] = [Math.max(0, box.x), box.x + box.width];
  while (left < right && weightAt(left) < 0.5) left += STEP;
  while (left < right && weightAt(right - 1) < 0.5) right -= STEP;
  canvas.save();
  canvas.beginPath();
  canvas.rect(left, box.y, right - left, box.height);
  canvas.clip();
  canvas.fillText(label, left + 6, box.y + box.height / 2 + 1);
  canvas.restore();
}
