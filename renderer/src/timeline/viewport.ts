import { frames, type Sequence, type Ticks, type TimeRange, ticks } from '@sequoia/sdk';
import { Signal } from '../replica/signal';

/** How much of the width a range takes when it is zoomed to. At the closest zoom, one frame does. */
const FILL = 0.9;
const MARGIN = 8;

/** Which stretch of the song the timeline shows, and how it maps to CSS pixels. */
export class Viewport extends Signal {
  start = 0;
  width = 1;
  private ticksPerPixel = Infinity;
  private song: Pick<Sequence, 'id' | 'length' | 'rate'> | undefined;

  get scale(): number {
    return Math.min(this.ticksPerPixel, this.loosest);
  }

  get end(): number {
    return this.timeAt(this.width);
  }

  /** How much of the song is on show, up to 1. */
  get share(): number {
    return this.scale / this.loosest;
  }

  private get loosest(): number {
    return (this.song?.length ?? 1) / Math.max(1, this.width - MARGIN);
  }

  xOf(time: number): number {
    return (time - this.start) / this.scale;
  }

  timeAt(x: number): Ticks {
    return ticks(this.start + x * this.scale);
  }

  /** Another song opens zoomed out. */
  show(song: Sequence, width: number): void {
    if (song.id === this.song?.id && song.length === this.song.length && width === this.width) return;
    if (song.id !== this.song?.id) this.ticksPerPixel = Infinity;
    this.song = song;
    this.width = width;
    this.scrollTo(this.start);
  }

  fit(): void {
    this.ticksPerPixel = Infinity;
    this.scrollTo(0);
  }

  /** `around` stays where it is on screen, or comes to the middle if it was off it. */
  zoom(factor: number, around: number): void {
    if (!this.song) return;
    const x = around >= this.start && around <= this.end ? this.xOf(around) : this.width / 2;
    const wanted = Math.max(this.scale / factor, frames(1, this.song.rate) / (this.width * FILL));
    this.ticksPerPixel = wanted >= this.loosest ? Infinity : wanted;
    this.scrollTo(around - x * this.scale);
  }

  /** Zooms to a range. */
  frame({ start, end }: TimeRange): void {
    this.zoom((this.scale * this.width * FILL) / (end - start), start);
    this.scrollTo((start + end - this.width * this.scale) / 2);
  }

  /** Scrolls by the least that shows a range; or its start, if it is too long. */
  bringIn({ start, end }: TimeRange): void {
    const span = this.width * this.scale;
    const margin = (span * (1 - FILL)) / 2;
    if (start < this.start || end > this.end)
      this.scrollTo(Math.min(start - margin, Math.max(this.start, end + margin - span)));
  }

  scrollTo(start: number): void {
    this.start = Math.max(0, Math.min(start, (this.song?.length ?? 0) - (this.width - MARGIN) * this.scale));
    this.emit();
  }

  /** Turns the page when a time has left the screen. */
  reveal(time: number): void {
    const x = this.xOf(Math.max(0, time));
    if (x < 0 || x > this.width - MARGIN / 2)
      this.scrollTo(time - this.width * this.scale * (x < 0 ? 0.5 : 0.1));
  }
}
