export interface Effort {
  /** Of the monitors' size on screen. */
  scale: number;
  previewEveryMs: number;
  /** How often the thumbnail that has waited longest is drawn, and how many with it. */
  thumbnailEveryMs: number;
  thumbnails: number;
}

/** Program keeps its rate longest: thumbnails give way first, then preview, then sharpness. */
const LEVELS: readonly [Effort, ...Effort[]] = [
  { scale: 1, previewEveryMs: 0, thumbnailEveryMs: 0, thumbnails: 3 },
  { scale: 1, previewEveryMs: 60, thumbnailEveryMs: 50, thumbnails: 1 },
  { scale: 1, previewEveryMs: 200, thumbnailEveryMs: 150, thumbnails: 1 },
  { scale: 0.8, previewEveryMs: 250, thumbnailEveryMs: 200, thumbnails: 1 },
  { scale: 0.62, previewEveryMs: 300, thumbnailEveryMs: 300, thumbnails: 1 },
  { scale: 0.45, previewEveryMs: 500, thumbnailEveryMs: 400, thumbnails: 1 },
];

const SLOW_MS = 48;
const QUICK_MS = 24;
const BATCH = 10;

/** Chooses how much to draw from how long drawing has been taking. */
export class Pacing {
  private level: number;
  private times: number[] = [];

  constructor(software: boolean) {
    this.level = software ? 2 : 0;
  }

  get effort(): Effort {
    return LEVELS[this.level] ?? LEVELS[0];
  }

  /** A median, so that one stall, such as a shader being compiled, changes nothing. */
  record(milliseconds: number): void {
    if (this.times.push(milliseconds) < BATCH) return;
    const median = this.times.sort((a, b) => a - b)[BATCH / 2] ?? 0;
    this.times = [];
    if (median > SLOW_MS) this.level = Math.min(LEVELS.length - 1, this.level + 1);
    else if (median < QUICK_MS) this.level = Math.max(0, this.level - 1);
  }
}
