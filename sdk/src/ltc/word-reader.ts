import { DATA_BITS, type LtcLabel, readWord, SYNC_WORD, WORD_BITS } from './word';

/** More than the 160 of a frame, and a power of two. */
const KEPT_EDGES = 256;
const SYNC_EDGES = SYNC_WORD.reduce((sum, bit) => sum + 1 + bit, 0);
/** Of a bit's length. Less than this between two edges is half of a one. */
const SHORTEST_BIT = 0.74;
const LONGEST_BIT = 1.35;
const SHORTEST_HALF = 0.2;
/** How much of each bit's length goes into the expected one, so that a source may speed up within a frame. */
const FOLLOW = 0.125;

/**
 * Turns edges into frames. In biphase mark every bit begins with an edge, and a one has another in its middle.
 * The reader keeps no clock: each frame is read outward from its own sync word, which gives the speed and the
 * direction. So the first whole frame after a dropout, a jump or a turn is read.
 */
export class WordReader {
  private readonly edges = new Float64Array(KEPT_EDGES);
  private readonly bits = new Uint8Array(WORD_BITS);
  private newest = -1;
  /** The edge with which a reversed sync word began. Its frame's data are still to come. */
  private reversedFrom: number | undefined;

  constructor(
    private readonly onWord: (label: LtcLabel, reverse: boolean, start: number, end: number) => void,
  ) {}

  edge(sample: number): void {
    const newest = ++this.newest;
    this.edges[newest % KEPT_EDGES] = sample;
    if (newest < SYNC_EDGES) return;
    const first = this.read(newest, -1, 0);
    if (first !== undefined) this.report(false, first, newest);
    if (this.read(newest - SYNC_EDGES, 1, DATA_BITS) !== undefined) this.reversedFrom = newest - SYNC_EDGES;
    const from = this.reversedFrom;
    if (from === undefined || newest - from < SYNC_EDGES + DATA_BITS) return;
    const last = this.read(from, 1, 0);
    if (last !== undefined) this.report(true, from, last);
    if (last !== undefined || newest - from >= 2 * WORD_BITS) this.reversedFrom = undefined;
  }

  private report(reverse: boolean, first: number, last: number): void {
    const label = readWord(this.bits);
    if (label) this.onWord(label, reverse, this.timeOf(first), this.timeOf(last));
  }

  /** NaN for an edge that hasn't come, which fails every comparison. */
  private timeOf(edge: number): number {
    return edge < 0 || edge > this.newest ? Number.NaN : (this.edges[edge % KEPT_EDGES] ?? 0);
  }

  private between(a: number, b: number): number {
    return Math.abs(this.timeOf(a) - this.timeOf(b));
  }

  /** Reads from the word's last bit down to `lowest`, and returns the edge reached, if the edges are such bits. */
  private read(from: number, step: 1 | -1, lowest: number): number | undefined {
    let length = this.between(from, from + step * SYNC_EDGES) / SYNC_WORD.length;
    let at = from;
    for (let index = WORD_BITS - 1; index >= lowest; index--) {
      const first = this.between(at, at + step);
      const bit = first < length * SHORTEST_BIT ? 1 : 0;
      if (index >= DATA_BITS && bit !== SYNC_WORD[index - DATA_BITS]) return undefined;
      const next = at + step * (1 + bit);
      const whole = this.between(at, next);
      if (!(whole >= length * SHORTEST_BIT && whole <= length * LONGEST_BIT)) return undefined;
      if (bit === 1 && Math.min(first, whole - first) < length * SHORTEST_HALF) return undefined;
      this.bits[index] = bit;
      length += (whole - length) * FOLLOW;
      at = next;
    }
    return at;
  }
}
