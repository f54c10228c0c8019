import type { OverlayContext } from '@sequoia/sdk/view';
import { SAFE } from './block';
import { drawLowerThird, setCard } from './draw-lower-third';
import { drawLyric, setLyric } from './draw-lyric';
import type { Layer, LowerThird, Lyric, TitlesState } from './model';

const GAP = 20;

/** A title takes its room early in its ease, so that its neighbours are out of the way by when it can be read. */
const roomFor = (height: number, weight: number): number =>
  height && (height + GAP) * (1 - (1 - Math.min(1, weight * 2)) ** 2);

/** Stacks each side's from the bottom up, and returns how high they reach. */
function drawLowerThirds(canvas: CanvasRenderingContext2D, layers: readonly Layer<LowerThird>[]): number {
  const taken = { left: 0, right: 0 };
  for (const layer of layers.toReversed()) {
    const below = { ...taken };
    for (const third of layer) {
      const card = setCard(canvas, third);
      const { side, weight } = third;
      drawLowerThird(canvas, third, card, SAFE.bottom - below[side] - card.height);
      taken[side] = Math.max(taken[side], below[side] + roomFor(card.height, weight));
    }
  }
  return Math.max(taken.left, taken.right);
}

/** The tracks' lyrics at one position read downwards in the tracks' order, as a line and its translation do. */
function drawLyrics(
  canvas: CanvasRenderingContext2D,
  layers: readonly Layer<Lyric>[],
  position: Lyric['position'],
  floor: number,
): void {
  const rows = layers.map((layer) => {
    const lyrics = layer
      .filter((lyric) => lyric.position === position)
      .map((lyric) => ({ lyric, block: setLyric(canvas, lyric) }));
    return {
      lyrics,
      room: Math.max(0, ...lyrics.map(({ lyric, block }) => roomFor(block.height, lyric.weight))),
    };
  });
  /** How much of the spare height is above the text. */
  const sunk = { top: 0, middle: 0.5, bottom: 1 }[position];
  const bottom = position === 'bottom' ? floor : SAFE.bottom;
  let y = SAFE.top + (bottom + GAP - SAFE.top - rows.reduce((sum, { room }) => sum + room, 0)) * sunk;
  for (const { lyrics, room } of rows) {
    for (const { lyric, block } of lyrics)
      drawLyric(canvas, lyric, block, y + (room - GAP - block.height) * sunk);
    y += room;
  }
}

export function drawTitles({ canvas, object: { state } }: OverlayContext<unknown, TitlesState>): void {
  canvas.globalAlpha = Math.min(1, Math.max(0, state.opacity));
  // Unhinted, so that lines break and sit alike at every resolution.
  canvas.textRendering = 'geometricPrecision';
  const floor = SAFE.bottom - drawLowerThirds(canvas, state.lowerThirds);
  for (const position of ['top', 'middle', 'bottom'] as const)
    drawLyrics(canvas, state.lyrics, position, floor);
}
