import { frames, type Sequence, seconds } from '@sequoia/sdk';
import { clamp } from '../model';

/** What the plot shows: ticks of the section's own time across, and the value's units upwards. */
export interface ViewBox {
  start: number;
  end: number;
  low: number;
  high: number;
}

/** In pixels: the value labels, and the ruler. */
export const LEFT = 56;
export const TOP = 22;

/** Turns times and values into the plot's pixels, and back. */
export class Axes {
  constructor(
    readonly box: ViewBox,
    readonly width: number,
    readonly height: number,
  ) {}

  get ticksPerPixel(): number {
    return (this.box.end - this.box.start) / (this.width - LEFT);
  }

  get unitsPerPixel(): number {
    return (this.box.high - this.box.low) / (this.height - TOP);
  }

  x(time: number): number {
    return LEFT + (time - this.box.start) / this.ticksPerPixel;
  }

  /** Held near the plot, since a browser draws far-off points slowly and wrongly. */
  y(value: number): number {
    return clamp(TOP + (this.box.high - value) / this.unitsPerPixel, -1e5, 1e5);
  }

  timeAt(x: number): number {
    return this.box.start + (x - LEFT) * this.ticksPerPixel;
  }

  valueAt(y: number): number {
    return this.box.high - (y - TOP) * this.unitsPerPixel;
  }
}

function stretched(
  from: number,
  to: number,
  by: number,
  about: number,
  least: number,
  most: number,
): [number, number] {
  const factor = clamp((to - from) * by, least, most) / (to - from);
  return [about + (from - about) * factor, about + (to - about) * factor];
}

/** `by` above 1 shows more. */
export function zoomedInTime(box: ViewBox, by: number, about = (box.start + box.end) / 2): ViewBox {
  const [start, end] = stretched(box.start, box.end, by, about, seconds(0.1), seconds(86_400));
  return { ...box, start, end };
}

export function zoomedInValue(box: ViewBox, by: number, about: number): ViewBox {
  const [low, high] = stretched(box.low, box.high, by, about, 1e-3, 1e13);
  return { ...box, low, high };
}

export function panned({ start, end, low, high }: ViewBox, time: number, value: number): ViewBox {
  return { start: start + time, end: end + time, low: low + value, high: high + value };
}

/** The multiples of `step` in a range. */
function multiples(from: number, to: number, step: number): number[] {
  const first = Math.ceil(from / step);
  const length = clamp(Math.floor(to / step) - first + 1, 0, 200);
  return Array.from({ length }, (_, i) => (first + i) * step);
}

/** Where to draw lines of equal value. Angles get the steps that divide a turn. */
export function valueLines(axes: Axes, unit: string): number[] {
  const least = axes.unitsPerPixel * 30;
  const decade = 10 ** Math.floor(Math.log10(least));
  const angles = unit === '°' && least > 10 ? [15, 30, 45, 90, 180, 360, 720] : [];
  const steps = [...angles, ...[1, 2, 5, 10].map((one) => one * decade)];
  return multiples(axes.box.low, axes.box.high, steps.find((step) => step >= least) ?? least);
}

/** Times in the song, on frames, that are far enough apart for a timecode each. */
export function timeLines(axes: Axes, { rate }: Sequence, origin: number): number[] {
  const frame = frames(1, rate);
  const second = Math.round(rate.num / rate.den);
  const inSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600, 21_600].map((one) => one * second);
  const steps = [...[1, 2, 5, 10, 15].filter((one) => second % one === 0), ...inSeconds];
  const least = axes.ticksPerPixel * 88;
  const step = (steps.find((one) => one * frame >= least) ?? Math.ceil(least / frame)) * frame;
  return multiples(Math.max(0, axes.box.start + origin), axes.box.end + origin, step);
}
