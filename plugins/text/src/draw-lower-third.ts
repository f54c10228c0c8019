import { type Block, castShadow, eachLine, SAFE, setBlock } from './block';
import type { LowerThird } from './model';

const INK = '#10121c';

export interface Card {
  name: Block;
  detail: Block;
  /** Beside the text. */
  margin: number;
  height: number;
}

const rowHeight = ({ height }: Block, margin: number): number => height && height + margin * 0.7;

export function setCard(canvas: CanvasRenderingContext2D, data: LowerThird): Card {
  const width = 1100;
  const name = setBlock(canvas, data.name, { size: 58 * data.size, weight: 750, width, height: 200 });
  const detail = setBlock(canvas, data.detail, { size: 36 * data.size, weight: 500, width, height: 150 });
  const margin = 28 * data.size;
  return { name, detail, margin, height: rowHeight(name, margin) + rowHeight(detail, margin) };
}

/** Draws in from the card's side of the picture, and down from its top. */
class Pen {
  private readonly edge: number;
  private readonly inward: number;

  constructor(
    readonly canvas: CanvasRenderingContext2D,
    private readonly side: LowerThird['side'],
    private readonly top: number,
  ) {
    this.edge = SAFE[side];
    this.inward = side === 'left' ? 1 : -1;
  }

  /** Fills a box, and has `inside` draw what shows through it. */
  box(
    color: string,
    [x, y, width, height]: readonly [number, number, number, number],
    inside?: () => void,
  ): void {
    const { canvas } = this;
    canvas.save();
    canvas.beginPath();
    canvas.rect(this.edge + x * this.inward, this.top + y, width * this.inward, height);
    canvas.fillStyle = color;
    canvas.fill();
    canvas.clip();
    inside?.();
    canvas.restore();
  }

  write(color: string, block: Block, x: number, y: number): void {
    const { canvas } = this;
    canvas.fillStyle = color;
    canvas.textAlign = 'left';
    const left = this.side === 'left' ? this.edge + x : this.edge - x - block.width;
    eachLine(canvas, block, this.top + y, ({ text, width, direction }, baseline) => {
      const flushRight = direction === 'rtl' || this.side === 'right';
      canvas.fillText(text, left + (flushRight ? block.width - width : 0), baseline);
    });
  }
}

/** How far along, eased out, is a part of the move that takes the weights from `from` to `to`. */
type Progress = (from: number, to: number) => number;

const STYLES: Record<
  LowerThird['style'],
  (pen: Pen, card: Card, accent: string, progress: Progress) => void
> = {
  bar(pen, { name, detail, margin, height }, accent, progress) {
    const stripe = margin / 2;
    const row = (block: Block, y: number, plate: string, ink: string, open: number): void =>
      pen.box(plate, [stripe, y, (block.width + 2 * margin) * open, rowHeight(block, margin)], () =>
        pen.write(ink, block, stripe + margin * (2 * open - 1), y + margin * 0.35),
      );
    row(name, 0, '#fafbff', INK, progress(0.15, 0.85));
    row(detail, rowHeight(name, margin), `${INK}ea`, '#e9ebf5', progress(0.35, 1));
    const grown = height * progress(0, 0.3);
    pen.box(accent, [0, height - grown, stripe, grown]);
  },
  panel(pen, { name, detail, margin, height }, accent, progress) {
    const width = (Math.max(name.width, detail.width) + 2.4 * margin) * progress(0, 0.8);
    const y = (height - name.height - detail.height) / 2 - margin * 0.1;
    pen.canvas.globalAlpha *= progress(0, 0.4);
    pen.box(`${INK}d8`, [0, 0, width, height], () => {
      pen.box(accent, [0, height - margin / 4, width, margin / 4]);
      pen.canvas.globalAlpha *= progress(0.4, 1);
      pen.write('#ffffff', name, 1.2 * margin, y);
      pen.write('#cdd1e3', detail, 1.2 * margin, y + name.height);
    });
  },
  line(pen, { name, detail, margin, height }, accent, progress) {
    const width = Math.max(name.width, detail.width);
    const rule = rowHeight(name, margin);
    const hidden = 1 - progress(0.3, 1);
    const write = (block: Block, y: number): void => {
      castShadow(pen.canvas, '#000000', margin * 0.4, 2);
      pen.canvas.globalAlpha *= 1 - hidden;
      // Twice, for a shadow that holds against a bright wall.
      for (const _ of [1, 2]) pen.write('#ffffff', block, 0, y);
    };
    pen.box('transparent', [-margin, 0, width + 2 * margin, rule], () =>
      write(name, margin * 0.4 + rule * hidden),
    );
    pen.box('transparent', [-margin, rule, width + 2 * margin, height - rule + margin], () =>
      write(detail, rule + margin * 0.5 - (height - rule) * hidden),
    );
    pen.box(accent, [0, rule - margin * 0.1, width * progress(0, 0.7), margin * 0.2]);
  },
};

export function drawLowerThird(
  canvas: CanvasRenderingContext2D,
  { style, side, accent, weight }: LowerThird & { weight: number },
  card: Card,
  top: number,
): void {
  const progress: Progress = (from, to) =>
    1 - (1 - Math.min(1, Math.max(0, (weight - from) / (to - from)))) ** 3;
  canvas.save();
  STYLES[style](new Pen(canvas, side, top), card, accent, progress);
  canvas.restore();
}
