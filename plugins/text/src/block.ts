import { type Line, wrap } from './wrap';

/** Title safe: well within the 90% of the picture that SMPTE and the EBU ask for. */
export const SAFE = { left: 144, right: 1776, top: 96, bottom: 948 } as const;

const FAMILIES = '"Inter Variable", system-ui, sans-serif';
const LEADING = 1.28;
const SHRINK = 0.85;
const MOST_KEPT = 200;

interface Setting {
  size: number;
  weight: number;
  /** The most room that it may take. */
  width: number;
  height: number;
}

/** Text that has been broken into lines. */
export interface Block {
  font: string;
  size: number;
  lines: readonly Line[];
  lineHeight: number;
  width: number;
  height: number;
}

const kept = new Map<string, Block>();

function fit(canvas: CanvasRenderingContext2D, text: string, setting: Setting): Block {
  for (let { size } = setting; ; size *= SHRINK) {
    const font = `${setting.weight} ${size}px ${FAMILIES}`;
    canvas.font = font;
    const lines = wrap(text, setting.width, (part) => canvas.measureText(part).width);
    const lineHeight = size * LEADING;
    const height = lines.length * lineHeight;
    if (height <= setting.height)
      return {
        font,
        size,
        lines,
        lineHeight,
        height,
        width: Math.max(0, ...lines.map(({ width }) => width)),
      };
  }
}

/** Text that is too long for its room is set smaller, and never cut off. */
export function setBlock(canvas: CanvasRenderingContext2D, text: string, setting: Setting): Block {
  const key = JSON.stringify([text, setting]);
  const block = kept.get(key) ?? fit(canvas, text, setting);
  if (kept.size > MOST_KEPT) kept.clear();
  kept.set(key, block);
  return block;
}

/** Calls `draw` for each line with its baseline, and with the canvas set to write it. */
export function eachLine(
  canvas: CanvasRenderingContext2D,
  { font, size, lines, lineHeight }: Block,
  top: number,
  draw: (line: Line, baseline: number) => void,
): void {
  canvas.font = font;
  lines.forEach((line, i) => {
    canvas.direction = line.direction;
    // Half the height of Inter's capitals below the middle of the line.
    draw(line, top + (i + 0.5) * lineHeight + size * 0.36);
  });
}

/** A canvas measures shadows in its own pixels, whatever its scale. */
export function castShadow(canvas: CanvasRenderingContext2D, color: string, blur: number, drop = 0): void {
  const scale = canvas.getTransform().a;
  canvas.shadowColor = color;
  canvas.shadowBlur = blur * scale;
  canvas.shadowOffsetY = drop * scale;
}
