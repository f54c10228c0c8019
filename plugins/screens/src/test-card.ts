const BARS = ['#bfbfbf', '#bfbf00', '#00bfbf', '#00bf00', '#bf00bf', '#bf0000', '#0000bf'];
const STEPS = 14;

let card: OffscreenCanvas | undefined;

/** Colour bars over a grey scale, for a section that has no file yet. */
export function testCard(): OffscreenCanvas {
  if (card) return card;
  card = new OffscreenCanvas(448, 192);
  const context = card.getContext('2d') as OffscreenCanvasRenderingContext2D;
  for (let step = 0; step < STEPS; step++) {
    context.fillStyle = BARS[step >> 1] as string;
    context.fillRect(step * 32, 0, 32, 144);
    context.fillStyle = `hsl(0 0% ${(step / (STEPS - 1)) * 100}%)`;
    context.fillRect(step * 32, 144, 32, 48);
  }
  return card;
}
