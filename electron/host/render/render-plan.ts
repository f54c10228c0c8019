import { extname } from 'node:path';
import { frameAt, Refusal, type Sequence, snapToFrame } from '@sequoia/sdk';
import { type BurnInPart, messageOf, parseTime, timecodeAt, type VideoOrder } from '@sequoia/sdk/internal';

export const DEFAULT_SIZE = '1280x720';
const SIDES = { least: 16, most: 4096 };
/** That of 4K, which is also the most that H.264's usual levels hold. */
const MOST_PIXELS = 4096 * 2304;

export interface RenderRequest {
  path: string;
  overwrite: boolean;
  from?: string;
  to?: string;
  size?: string;
  burnIn?: readonly BurnInPart[];
}

function sizeOf(text: string): { width: number; height: number } {
  const [, across, down] = /^\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*$/i.exec(text) ?? [];
  if (!across || !down) throw new Refusal(`"${text}" is not a size; write it as 1280x720`);
  const [width, height] = [Number(across), Number(down)];
  if (Math.min(width, height) < SIDES.least)
    throw new Refusal(`the size ${text} is too small; each side needs ${SIDES.least} pixels or more`);
  if (Math.max(width, height) > SIDES.most || width * height > MOST_PIXELS)
    throw new Refusal(`the size ${text} is too large; the most is 4096x2304`);
  if (width % 2 || height % 2)
    throw new Refusal(
      `the size ${text} is odd, and video needs even sides, such as ${width + (width % 2)}x${height + (height % 2)}`,
    );
  return { width, height };
}

/** The nearest frame boundary. */
function frameOf(edge: 'from' | 'to', text: string, song: Sequence): number {
  try {
    return frameAt(snapToFrame(parseTime(text, song), song.rate), song.rate);
  } catch (error) {
    throw new Refusal(`${edge}: ${messageOf(error)}`);
  }
}

/** Turns what was asked for into frames and pixels, or refuses it. `to` is exclusive. */
export function planRender(song: Sequence, { path, from, to, size, burnIn = [] }: RenderRequest): VideoOrder {
  const all = frameAt(song.length - 1, song.rate) + 1;
  const first = from === undefined ? 0 : frameOf('from', from, song);
  const end = to === undefined ? all : frameOf('to', to, song);
  const pastEnd = (text: string | undefined): Refusal =>
    new Refusal(`${text} is past the song, which ends at ${timecodeAt(song, song.length)} (${all}f)`);
  if (first >= all) throw pastEnd(from);
  if (end > all) throw pastEnd(to);
  if (end <= first)
    throw new Refusal(`there are no frames from ${from ?? '0f'} to ${to}; it has to end after it starts`);
  const extension = extname(path).slice(1).toLowerCase();
  return { task: 'video', extension, ...sizeOf(size ?? DEFAULT_SIZE), first, frames: end - first, burnIn };
}
