import { frames, parseTimecode, type Sequence, seconds, toSeconds } from '@sequoia/sdk';
import { type Anchor, LtcEncoder, loopAhead, ltcTimebase, playheadAt } from '@sequoia/sdk/internal';

type Timebase = NonNullable<ReturnType<typeof ltcTimebase>>;

const PIECE_SECONDS = 0.25;
/** Outlasts a hidden tab's slow timers. */
const AHEAD_SECONDS = 2.5;
/** How much faster or slower it may run to stay with another device. 24 and 23.976 fps are five times as far apart. */
const SLEW = 0.0002;
/** It begins anew if it is further out than this many seconds, so many times in a row. */
const ASTRAY = { seconds: 0.02, times: 7 };

/** What is playing, on one context's time. */
export interface Playing {
  song: Sequence;
  anchor: Anchor;
  /** The timecode begins anew when this is another object. */
  run: object;
  /** When the anchor's position is heard. */
  anchoredAt: number;
  /** The soonest that a sound can start on its sample. */
  earliest: number;
}

interface Laid extends Pick<Playing, 'run' | 'anchoredAt'> {
  labels: string;
  /** The context's first sample that has no timecode yet. */
  next: number;
  astray: number;
}

/** Lays a song's timecode on an audio context's own samples, piece by piece, ahead of time. */
export class LtcFeed {
  readonly output: GainNode;
  private readonly sources = new Set<AudioBufferSourceNode>();
  private laid: Laid | undefined;

  constructor(readonly context: BaseAudioContext) {
    this.output = new GainNode(context);
  }

  follow(playing: Playing): void {
    const { song, run, anchoredAt, earliest } = playing;
    const { sampleRate } = this.context;
    const timebase = ltcTimebase(song);
    if (!timebase) {
      this.stop();
      return;
    }
    const labels = JSON.stringify([song.startTimecode, timebase]);
    if (this.laid?.run !== run || this.laid.labels !== labels || this.laid.astray >= ASTRAY.times) {
      this.stop(earliest);
      this.laid = { run, labels, anchoredAt, next: Math.ceil(anchoredAt * sampleRate), astray: 0 };
    }
    const { laid } = this;
    laid.astray = Math.abs(anchoredAt - laid.anchoredAt) > ASTRAY.seconds ? laid.astray + 1 : 0;
    laid.next = Math.max(laid.next, Math.ceil(earliest * sampleRate));
    while (laid.next < (earliest + AHEAD_SECONDS) * sampleRate) this.layPiece(laid, playing, timebase);
  }

  stop(when = 0): void {
    // They stay listed until they end, so that disarming also stops those that were to end a little later.
    for (const source of this.sources) source.stop(when);
    this.laid = undefined;
  }

  private layPiece(laid: Laid, { song, anchor, anchoredAt }: Playing, timebase: Timebase): void {
    const { context } = this;
    const { sampleRate } = context;
    const when = laid.next / sampleRate;
    const from = playheadAt(anchor, anchor.clock + seconds(when - laid.anchoredAt)).position;
    const left = toSeconds((loopAhead(anchor)?.end ?? song.length) - from);
    const length = Math.ceil(Math.min(PIECE_SECONDS, left) * sampleRate);
    laid.next = length > 0 ? laid.next + length : Infinity;
    if (length <= 0) return;
    const duration = length / sampleRate;
    const slew = Math.max(-SLEW, Math.min(SLEW, (anchoredAt - laid.anchoredAt) / duration));
    laid.anchoredAt += slew * duration;
    const start = frames(parseTimecode(song.startTimecode, song), song.rate);
    const buffer = new AudioBuffer({ length, sampleRate });
    new LtcEncoder(sampleRate / (1 - slew), timebase).render(
      buffer.getChannelData(0),
      (start + from) / frames(1, timebase.rate),
    );
    const source = new AudioBufferSourceNode(context, { buffer });
    this.sources.add(source);
    source.addEventListener('ended', () => this.sources.delete(source));
    source.connect(this.output);
    source.start(when);
    // If a stalled page starts it late, it must not run on into the next.
    source.stop(when + duration + 1 / sampleRate);
  }
}
