/** On average. A guess is then seldom more than one section out. */
const SECTIONS_BETWEEN = 4;

/** Which section has last started at each of some evenly spaced times: a table small enough to stay in the cache. */
export class Signposts {
  declare private readonly positions: Int32Array;
  declare private readonly first: number;
  declare private readonly perTick: number;

  /** `starts` are ascending. */
  constructor(starts: Float64Array) {
    const spans = Math.ceil(starts.length / SECTIONS_BETWEEN);
    this.first = starts[0] ?? 0;
    this.perTick = spans / Math.max(1, (starts.at(-1) ?? 0) - this.first);
    this.positions = new Int32Array(spans + 1);
    for (let post = 0, i = -1; post <= spans; post++) {
      while (i + 1 < starts.length && ((starts[i + 1] as number) - this.first) * this.perTick <= post) i++;
      this.positions[post] = i;
    }
  }

  /** The position of a section that starts near a time, or -1 if there are none. */
  near(time: number): number {
    const { positions } = this;
    const place = Math.max(0, (time - this.first) * this.perTick);
    if (place >= positions.length - 1) return positions[positions.length - 1] as number;
    const post = place | 0;
    const before = positions[post] as number;
    return before + ((((positions[post + 1] as number) - before) * (place - post) + 0.5) | 0);
  }
}
