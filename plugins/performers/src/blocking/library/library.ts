import { FEATURES, featuresOf, scalesOf } from './features';
import { type Clip, FRAME, FRAME_RATE, ROOT } from './frame';

/** A clip isn't entered this near its end. */
const RUN_OUT = 8;
/** How many frames in a row share a bounding box, by which a search skips them together. */
const BOX = 16;
/** What a built-in frame costs more than one that the user added, who would rather see their own. */
const SECOND_BEST = 1.5;

/** Clips end to end, with what each frame is matched by. */
export class Library {
  readonly frames: Float32Array;
  /** The frame that follows each. The last of a clip that doesn't loop is its own. */
  readonly next: Int32Array;
  /** Scaled. */
  readonly features: Float32Array;
  readonly scales: Float32Array;
  /** Added to the cost of matching each frame. Infinite where a clip is about to end. */
  readonly tolls: Float32Array;
  /** Metres a second. */
  readonly topSpeed: number;
  /** The first frame that the user added. */
  readonly firstAdded: number;
  private readonly lows: Float32Array;
  private readonly highs: Float32Array;

  constructor(
    readonly builtIn: readonly Clip[],
    added: readonly Clip[] = [],
  ) {
    const countOf = (clips: readonly Clip[]): number =>
      clips.reduce((sum, { frames }) => sum + frames.length / FRAME, 0);
    this.firstAdded = countOf(builtIn);
    const count = this.firstAdded + countOf(added);
    this.frames = new Float32Array(count * FRAME);
    this.next = new Int32Array(count).map((_, frame) => frame + 1);
    this.tolls = new Float32Array(count).fill(added.length > 0 ? SECOND_BEST : 0, 0, this.firstAdded);
    let first = 0;
    for (const { frames, loops } of [...builtIn, ...added]) {
      const end = first + frames.length / FRAME;
      this.frames.set(frames, first * FRAME);
      this.next[end - 1] = loops ? first : end - 1;
      if (!loops) this.tolls.fill(Infinity, Math.max(first, end - RUN_OUT), end);
      first = end;
    }

    const features = featuresOf(this.frames, this.next);
    // By the built-in frames alone, so that adding a clip changes no other's cost.
    const scales = scalesOf(features.subarray(0, this.firstAdded * FEATURES));
    const lows = new Float32Array(Math.ceil(count / BOX) * FEATURES).fill(Infinity);
    const highs = new Float32Array(lows.length).fill(-Infinity);
    let step = 0;
    for (let frame = 0; frame < count; frame++) {
      const box = Math.floor(frame / BOX) * FEATURES;
      for (let n = 0; n < FEATURES; n++) {
        const value = Math.fround((features[frame * FEATURES + n] as number) * (scales[n] as number));
        features[frame * FEATURES + n] = value;
        if (value < (lows[box + n] as number)) lows[box + n] = value;
        if (value > (highs[box + n] as number)) highs[box + n] = value;
      }
      step = Math.max(step, this.frames[frame * FRAME + ROOT + 1] as number);
    }
    this.features = features;
    this.scales = scales;
    this.lows = lows;
    this.highs = highs;
    this.topSpeed = step * FRAME_RATE;
  }

  /** The squared distance from a frame to some scaled features, and its toll. It gives up once that passes `limit`. */
  cost(frame: number, query: Float32Array, limit = Infinity): number {
    const { features } = this;
    let cost = this.tolls[frame] as number;
    for (let n = 0, at = frame * FEATURES; n < FEATURES && cost < limit; n += 3, at += 3) {
      const a = (features[at] as number) - (query[n] as number);
      const b = (features[at + 1] as number) - (query[n + 1] as number);
      const c = (features[at + 2] as number) - (query[n + 2] as number);
      cost += a * a + b * b + c * c;
    }
    return cost;
  }

  /** The frame that costs least, if any costs less than `limit`. */
  search(query: Float32Array, limit: number): number | undefined {
    const { lows, highs, next } = this;
    let best: number | undefined;
    let least = limit;
    for (let first = 0, box = 0; first < next.length; first += BOX, box += FEATURES) {
      let nearest = first + BOX <= this.firstAdded && this.firstAdded < next.length ? SECOND_BEST : 0;
      for (let n = 0; n < FEATURES && nearest < least; n++) {
        const value = query[n] as number;
        const gap = Math.max(0, (lows[box + n] as number) - value, value - (highs[box + n] as number));
        nearest += gap * gap;
      }
      if (nearest >= least) continue;
      for (let frame = first; frame < first + BOX && frame < next.length; frame++) {
        const cost = this.cost(frame, query, least);
        if (cost >= least) continue;
        best = frame;
        least = cost;
      }
    }
    return best;
  }
}
