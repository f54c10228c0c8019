import { type Block, castShadow, eachLine, SAFE, setBlock } from './block';
import type { Lyric } from './model';

const CENTRE = (SAFE.left + SAFE.right) / 2;
const INK = '#0b0c14';
/** How far it travels as it comes in. */
const RISE = 14;

export function setLyric(canvas: CanvasRenderingContext2D, { text, size, style }: Lyric): Block {
  return setBlock(canvas, text, {
    size: 60 * size,
    weight: style === 'band' ? 600 : 700,
    width: SAFE.right - SAFE.left - 60 * size,
    height: 400,
  });
}

type Style = (canvas: CanvasRenderingContext2D, block: Block, top: number, color: string) => void;

function stroke(
  canvas: CanvasRenderingContext2D,
  block: Block,
  top: number,
  color: string,
  thickness: number,
): void {
  canvas.lineJoin = 'round';
  canvas.lineWidth = block.size * thickness;
  canvas.strokeStyle = color;
  eachLine(canvas, block, top, ({ text }, baseline) => canvas.strokeText(text, CENTRE, baseline));
}

function letters(canvas: CanvasRenderingContext2D, block: Block, top: number, color: string): void {
  canvas.fillStyle = color;
  eachLine(canvas, block, top, ({ text }, baseline) => canvas.fillText(text, CENTRE, baseline));
}

/** What goes behind the letters. */
const BACKINGS: Record<Lyric['style'], Style> = {
  outline(canvas, block, top) {
    castShadow(canvas, '#000000a0', block.size * 0.2, block.size * 0.05);
    stroke(canvas, block, top, INK, 0.15);
  },
  band(canvas, { lines, lineHeight, size }, top) {
    const margin = size * 0.4;
    canvas.beginPath();
    lines.forEach(({ width }, i) => {
      if (width > 0)
        canvas.roundRect(
          CENTRE - width / 2 - margin,
          top + i * lineHeight - 4,
          width + 2 * margin,
          lineHeight + 8,
          size * 0.14,
        );
    });
    canvas.fillStyle = `${INK}c8`;
    canvas.fill();
  },
  glow(canvas, block, top, color) {
    // A dark halo first, without which the glow is lost on a bright picture.
    castShadow(canvas, INK, block.size * 0.7);
    stroke(canvas, block, top, INK, 0.2);
    castShadow(canvas, color, block.size * 0.45);
    stroke(canvas, block, top, color, 0.2);
    castShadow(canvas, 'transparent', 0);
    stroke(canvas, block, top, `${INK}90`, 0.12);
  },
};

export function drawLyric(
  canvas: CanvasRenderingContext2D,
  lyric: Lyric & { weight: number },
  block: Block,
  top: number,
): void {
  const { style, color, weight } = lyric;
  const y = top + RISE * (1 - weight) ** 2;
  canvas.save();
  canvas.globalAlpha *= weight;
  canvas.textAlign = 'center';
  BACKINGS[style](canvas, block, y, color);
  castShadow(canvas, 'transparent', 0);
  letters(canvas, block, y, style === 'glow' ? '#ffffff' : color);
  canvas.restore();
}
