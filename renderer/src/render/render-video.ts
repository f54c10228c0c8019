import { frames as framesAt, Refusal, toSeconds } from '@sequoia/sdk';
import type { VideoOrder } from '@sequoia/sdk/internal';
import { burnIn } from './burn-in';
import { mixSound, SAMPLE_RATE } from './mix-sound';
import type { Page } from './page';
import { ProgramCanvas } from './program-canvas';
import { output, tell } from './tell-host';

const TELL_EVERY_MS = 200;

/** Steps the song a frame at a time, and hands each picture and the sound to a plugin's encoder. */
export async function renderVideo(page: Page, order: VideoOrder): Promise<void> {
  const { world, views, notices } = page;
  const { first, frames } = order;
  const { rate } = world.song;
  const encoder = views.encoders.get(order.extension);
  if (!encoder) {
    const known = [...views.encoders.keys()].sort().join(', ') || 'none';
    throw new Refusal(`no plugin renders this kind of file; the installed ones render ${known}`);
  }
  const program = new ProgramCanvas(page, order.width, order.height);
  const encoding = await encoder.open({
    canvas: program.canvas,
    rate,
    frames,
    sampleRate: SAMPLE_RATE,
    write: output,
    note: (text) => notices.fault(String(text)),
  });
  const over = order.burnIn.length > 0 ? burnIn(world, order.burnIn) : undefined;
  const sound = mixSound(page, framesAt(first, rate), framesAt(first + frames, rate));
  let heard = 0;
  const addSoundUntil = async (seconds: number): Promise<void> => {
    while (heard < seconds) {
      const { value } = await sound.next();
      if (!value) return;
      heard += value.duration;
      await encoding.addSound(value);
    }
  };
  let told = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < frames; index++) {
    await program.draw(framesAt(first + index, rate), undefined, over);
    await addSoundUntil(toSeconds(framesAt(index + 1, rate)));
    await encoding.addFrame(index);
    if (performance.now() - told < TELL_EVERY_MS && index + 1 < frames) continue;
    told = performance.now();
    await tell({ type: 'progress', done: index + 1 });
  }
  await addSoundUntil(Number.POSITIVE_INFINITY);
  await encoding.finish();
}
