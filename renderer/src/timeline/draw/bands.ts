import { PALETTE } from './palette';
import { mix, type Pixel, pixelOf } from './pixel';

/** In CSS pixels: the space above and below a row's sections, and the width of a selected one's outline. */
const MARGIN = 2;
const RIM = 2;
const OPAQUE = 0xff << 24;
/** A section narrower than this has no room for a gap after it. */
const NARROW = 4;

/**
 * The lanes without their text, as pixels. A row's sections are laid on two lines, one for its rims and one
 * for its middle, which are then copied down its height. So a section costs its width, and no canvas call.
 */
export class Bands {
  /** Device pixels in a CSS pixel. */
  ratio = 1;
  width = 0;
  private image: ImageData | undefined;
  private pixels = new Int32Array(0);
  private backdrop = new Int32Array(0);
  private rule = new Int32Array(0);
  private rim = new Int32Array(0);
  private middle = new Int32Array(0);
  private ground: Pixel = 0;
  /** The lines of the picture above this are done. */
  private done = 0;

  /** Begins a picture for a canvas. `lines` are where the bar lines are, which show between sections. */
  reset(canvas: CanvasRenderingContext2D, lines: readonly number[]): void {
    const { width, height } = canvas.canvas;
    const ratio = canvas.getTransform().a;
    if (this.image?.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      this.pixels = new Int32Array(this.image.data.buffer);
      this.backdrop = new Int32Array(width);
      this.rim = new Int32Array(width);
      this.middle = new Int32Array(width);
      this.rule = new Int32Array(width).fill(pixelOf(PALETTE.rowLine) | OPAQUE);
    }
    this.ratio = ratio;
    this.width = width;
    this.done = 0;
    this.ground = pixelOf(PALETTE.ground);
    this.backdrop.fill(this.ground | OPAQUE);
    for (const x of lines)
      this.run(this.backdrop, Math.round(x * ratio), Math.round((x + 1) * ratio), pixelOf(PALETTE.barLine));
  }

  /** Adds the next row down, with the sections that `lay` gives it. */
  row(top: number, height: number, lay: () => void): void {
    const bottom = top + height;
    this.rim.set(this.backdrop);
    this.middle.set(this.backdrop);
    lay();
    this.repeat(this.backdrop, top + MARGIN);
    this.repeat(this.rim, top + MARGIN + RIM);
    this.repeat(this.middle, bottom - MARGIN - RIM);
    this.repeat(this.rim, bottom - MARGIN);
    this.repeat(this.backdrop, bottom - 1);
    this.repeat(this.rule, bottom);
  }

  /** Adds a row that is a stack of thin stripes, each with the sections that `lay` gives it. */
  stripes(top: number, height: number, count: number, lay: (stripe: number) => void): void {
    const each = Math.floor((height - 2 * MARGIN) / count);
    const first = top + Math.floor((height - each * count + 1) / 2);
    for (let stripe = 0; stripe < count; stripe++) {
      this.middle.set(this.backdrop);
      lay(stripe);
      this.repeat(this.backdrop, first + each * stripe);
      this.repeat(this.middle, first + each * (stripe + 1) - 1);
    }
    this.repeat(this.backdrop, top + height - 1);
    this.repeat(this.rule, top + height);
  }

  faded(color: Pixel, strength: number): Pixel {
    return strength === 1 ? color : mix(this.ground, color, strength);
  }

  /** `left` and `right` are whole device pixels, and may lie off screen. */
  section(left: number, right: number, color: Pixel): void {
    const { rim, middle } = this;
    const gap = this.endOf(left, right);
    for (let x = Math.max(0, left), end = Math.min(this.width, gap); x < end; x++) {
      middle[x] = color | OPAQUE;
      rim[x] = color | OPAQUE;
    }
    if (gap === right) return;
    this.run(middle, gap, right, this.ground);
    this.run(rim, gap, right, this.ground);
  }

  /** Goes round a section that has been laid. */
  outline(left: number, right: number, color: Pixel): void {
    const side = RIM * Math.round(this.ratio);
    const end = this.endOf(left, right);
    this.run(this.rim, left, end, color);
    if (right - left < 4 * side) return;
    this.run(this.middle, left, left + side, color);
    this.run(this.middle, end - side, end, color);
  }

  /** Runs through some colours at even steps, over sections that have been laid. The gaps between them stay. */
  blend(left: number, right: number, colors: readonly Pixel[]): void {
    const { rim, middle, ground } = this;
    const rate = (colors.length - 1) / (right - left);
    for (let x = Math.max(0, left), end = Math.min(this.width, right); x < end; x++) {
      if (middle[x] === (ground | OPAQUE)) continue;
      const at = (x - left) * rate;
      const step = at | 0;
      const pixel = mix(colors[step] as Pixel, colors[step + 1] as Pixel, at - step) | OPAQUE;
      middle[x] = pixel;
      rim[x] = pixel;
    }
  }

  draw(canvas: CanvasRenderingContext2D): void {
    this.repeat(this.backdrop, Infinity);
    if (this.image) canvas.putImageData(this.image, 0, 0);
  }

  /** Where the gap after a section begins. */
  private endOf(left: number, right: number): number {
    return right - left < NARROW ? right : right - Math.round(this.ratio);
  }

  private run(line: Int32Array, left: number, right: number, color: Pixel): void {
    for (let x = Math.max(0, left), end = Math.min(this.width, right); x < end; x++) line[x] = color | OPAQUE;
  }

  /** Carries the picture on with one line, down to `y` in CSS pixels. */
  private repeat(line: Int32Array, y: number): void {
    const until = Math.min(this.pixels.length / this.width, Math.round(y * this.ratio));
    for (; this.done < until; this.done++) this.pixels.set(line, this.done * this.width);
  }
}
