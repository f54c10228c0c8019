import { Refusal } from '../refusal';
import { rateName } from '../time/rate';
import { formatTimecode, parseTimecode, type Timebase } from '../time/timecode';
import { WORD_BITS, writeWord } from './word';

const CELLS = 2 * WORD_BITS;
/** Half a sine of this length rises from 10% to 90% in the 40 µs that SMPTE 12M asks for. */
const EDGE_SECONDS = 68e-6;

const labelsPerSecond = ({ rate }: Timebase): number => Math.round(rate.num / rate.den);

/** The timecode that carries a song: its own or, from 48 to 60 fps, one frame for each two. Other rates have none. */
export function ltcTimebase({ rate, dropFrame }: Timebase): Timebase | undefined {
  return [rate, { num: rate.num / 2, den: rate.den }]
    .map((one) => ({ rate: one, dropFrame }))
    .find((one) => ['23.976', '24', '25', '29.97', '30'].includes(rateName(one.rate)));
}

/** Makes linear timecode. Each sample is worked out from its own time, so it can begin anywhere and never drifts. */
export class LtcEncoder {
  private readonly framesPerSample: number;
  private readonly framesPerDay: number;
  /** In half bits. */
  private readonly halfEdge: number;
  private readonly bits = new Uint8Array(WORD_BITS);
  /** The level in each half bit of the frame `laid`, from index 1, between those of its neighbours. */
  private readonly levels = new Int8Array(CELLS + 2);
  private laid: number | undefined;

  constructor(
    sampleRate: number,
    private readonly timebase: Timebase,
  ) {
    const { rate } = timebase;
    if (ltcTimebase(timebase)?.rate !== rate) throw new Refusal(`LTC can't run at ${rateName(rate)} fps`);
    this.framesPerSample = rate.num / (rate.den * sampleRate);
    this.framesPerDay = parseTimecode('24:00:00:00', timebase);
    // An edge that falls between two samples would lose its exact time.
    const edgeSamples = Math.max(2, EDGE_SECONDS * sampleRate);
    this.halfEdge = Math.min(1, edgeSamples * this.framesPerSample * CELLS) / 2;
  }

  /** Fills `out` with a signal of ±1. Its first sample is at `frame`, counted from midnight, with any fraction. */
  render(out: Float32Array, frame: number): void {
    const { levels, halfEdge } = this;
    const first = Math.floor(frame);
    for (let i = 0; i < out.length; i++) {
      const since = frame - first + i * this.framesPerSample;
      const whole = Math.floor(since);
      if (first + whole !== this.laid) this.lay(first + whole);
      const place = (since - whole) * CELLS;
      const border = Math.round(place);
      const before = levels[border] ?? 0;
      const after = levels[border + 1] ?? 0;
      const along = (place - border) / halfEdge;
      if (before === after || along >= 1) out[i] = after;
      else out[i] = along <= -1 ? before : after * Math.sin((along * Math.PI) / 2);
    }
  }

  private lay(frame: number): void {
    const { bits, levels, timebase, framesPerDay } = this;
    const text = formatTimecode(((frame % framesPerDay) + framesPerDay) % framesPerDay, timebase);
    const [hours = 0, minutes = 0, seconds = 0, frames = 0] = text.split(/[:;]/).map(Number);
    const { dropFrame } = timebase;
    writeWord(bits, { hours, minutes, seconds, frames, dropFrame }, labelsPerSecond(timebase));
    let level = -1;
    levels[0] = level;
    for (let cell = 0; cell <= CELLS; cell++) {
      if (cell % 2 === 0 || bits[cell >> 1] === 1) level = -level;
      levels[cell + 1] = level;
    }
    this.laid = frame;
  }
}
