import { type Id, type StreamSample, seconds, type Ticks, ticks } from '@sequoia/sdk';
import {
  type Instant,
  instantAt,
  type Leg,
  type LiveSample,
  type LiveState,
  type OnTape,
  placeAt,
  type RewindSettings,
  sameJson,
  type Tape,
} from '@sequoia/sdk/internal';
import { sizeOf } from './size-of';

/** An input as it was sent. Its type is only named, since its plugin may be reloaded. */
export interface PastInput {
  type: string;
  object: Id;
  value: unknown;
  /** The take that has it. */
  take?: Id;
  /** The value is a stream's sample, which came while the song played forward, or while it didn't. */
  dense?: 'playing' | 'still';
}

/** What one command or device sent, with its exact stamp. */
export interface Performed extends OnTape, Instant {
  inputs: PastInput[];
  /** Of the plugins that checked the values. */
  revision: number;
}

export type Limits = Pick<RewindSettings, 'seconds' | 'intervalMs' | 'megabytes'>;

type Lane<Entry> = (Entry & { bytes: number })[];

/** How long the tape runs on with the transport stopped: after it has moved, and after a live change, which may fade. */
const RUN_ON = { transport: seconds(0.25), live: seconds(1.5) };
/** A continuous input that has been silent for longer was at rest, and is not blended across the silence. */
const LONGEST_SILENCE = seconds(0.25);
/** An empty tape runs on by this one tick, so that what happens first doesn't hide what was before it. */
export const LEADER = 1;
/** The oldest entries go in batches: of this much as they age, and of this much where memory is short. */
const BATCH = { aged: seconds(2), crowded: seconds(0.1) };

/** No less than what V8 takes for the note of a dense sample, apart from its bytes. Its layout is shared. */
const DENSE_NOTE_BYTES = 900;

/** The ring: the last moments of the transport, of each object's live state and of the inputs. */
export class History implements Tape {
  readonly legs: Lane<Leg> = [];
  readonly samples: Record<Id, Lane<LiveSample>> = {};
  readonly performed: Lane<Performed> = [];
  private bytes = 0;
  /** Nothing earlier is held. */
  private oldest = 0;
  /** The latest note, and the tape time at which the tape stops unless the transport runs. */
  private last: { tape: number; clock: Ticks; until: number };
  private live: LiveState['objects'] = {};

  constructor(
    public limits: Limits,
    { clock, anchor, takes }: Omit<Leg, 'tape'>,
    live: LiveState['objects'],
  ) {
    this.last = { tape: 0, clock, until: LEADER };
    this.add(this.legs, { tape: 0, clock, anchor, takes });
    this.sample(-1, live, false);
  }

  /** A stamp from before the latest note counts as that note's, so that the tape stays in order. */
  tapeAt(clock: Ticks): number {
    const { tape, clock: then, until } = this.last;
    const reached = tape + Math.max(0, clock - then);
    return this.leg.anchor.speed === 0 ? Math.min(reached, until) : reached;
  }

  /** The earliest tape time that is kept. */
  startAt(clock: Ticks): number {
    return Math.max(this.oldest, this.tapeAt(clock) - seconds(this.limits.seconds));
  }

  /** Where on the tape the present song was cued, or else the tape's start. */
  songStartAt(clock: Ticks): number {
    const { song } = this.leg.anchor;
    const before = this.legs.findLastIndex(({ anchor }) => anchor.song !== song);
    return Math.max(this.startAt(clock), this.legs[before + 1]?.tape ?? 0);
  }

  noteTransport({ clock, anchor, takes }: Omit<Leg, 'tape'>): void {
    const before = this.leg;
    const sameTakes = sameJson(takes, before.takes);
    if (anchor === before.anchor && sameTakes) return;
    const tape = this.advance(clock, anchor === before.anchor ? 0 : RUN_ON.transport);
    this.add(this.legs, {
      tape,
      clock: this.last.clock,
      anchor,
      takes: sameTakes ? before.takes : takes,
    });
    this.trim();
  }

  /** A `flowing` change, that of a continuous input, is sampled. Any other is kept as it is, and never blended. */
  noteLive(clock: Ticks, live: LiveState['objects'], flowing = false): void {
    if (live === this.live) return;
    this.sample(this.advance(clock, RUN_ON.live), live, flowing);
    this.trim();
  }

  noteInputs(clock: Ticks, performed: Omit<Performed, 'tape'>): void {
    this.add(this.performed, { ...performed, tape: this.advance(clock, RUN_ON.live) });
    this.trim();
  }

  /** The live stream holds the same sample, and lets go of it when the ring does. */
  noteSample(at: Ticks, instant: Instant, input: PastInput & { value: StreamSample }): void {
    const { song, position, unscaled, clock, pass } = instant;
    const tape = this.advance(at, RUN_ON.live);
    const entry = { tape, song, position, unscaled, clock, pass, inputs: [input], revision: 0, bytes: 0 };
    this.add(this.performed, entry, DENSE_NOTE_BYTES + input.value.bytes.length);
    this.trim();
  }

  /** How far the playhead got in the pass of an input; undefined if that pass was in reverse. */
  reachedAfter({ tape, pass }: Performed, now: Ticks): Ticks | undefined {
    let reached: Ticks | undefined;
    for (let i = Math.max(0, placeAt(this.legs, tape)); i < this.legs.length; i++) {
      const { anchor, clock, tape: begins } = this.legs[i] as Leg;
      const ends = this.legs[i + 1]?.tape ?? this.tapeAt(now);
      const at = (time: number): Instant => instantAt(anchor, ticks(clock + time - begins));
      const [first, final] = [at(Math.max(tape, begins)), at(ends)];
      if (anchor.reversed) break;
      // An input's stamp may be just before the wrap that its note is after, and a fixed step may wrap too.
      if (first.pass !== pass) return (first.pass > anchor.run && anchor.loop?.end) || reached;
      if (final.pass !== pass) return anchor.loop?.end;
      reached = final.position;
    }
    return reached;
  }

  /** Forgets all after a tape time, from which the tape goes on as of `leg`. */
  cutBack(tape: number, leg: Omit<Leg, 'tape'>, live: LiveState['objects']): void {
    for (const lane of [this.legs, this.performed, ...Object.values(this.samples)])
      this.forget(lane.splice(placeAt(lane, tape) + 1));
    this.last = { tape, clock: leg.clock, until: tape + LEADER };
    this.add(this.legs, { ...leg, tape });
    this.live = Object.fromEntries(Object.entries(this.samples).map(([id, lane]) => [id, lane.at(-1)?.live]));
    this.sample(tape, live, false);
  }

  clear(clock: Ticks): void {
    const tape = this.advance(clock, 0);
    this.last.until = tape + LEADER;
    this.dropBefore(tape);
    this.forget(this.performed.splice(0));
  }

  /** Lets go of what is beyond the limits. */
  trim(): void {
    const { tape } = this.last;
    const start = tape - seconds(this.limits.seconds);
    if (start >= this.oldest + BATCH.aged) this.dropBefore(start);
    while (this.bytes > this.limits.megabytes * 1e6 && this.oldest <= tape)
      this.dropBefore(this.oldest + BATCH.crowded);
    this.oldest = Math.min(this.oldest, tape);
  }

  private get leg(): Leg {
    return this.legs.at(-1) as Leg;
  }

  /** Brings the tape up to a clock time, across any wait. */
  private advance(stamp: Ticks, runOn: number): number {
    const { last } = this;
    const tape = this.tapeAt(stamp);
    const clock = ticks(Math.max(stamp, last.clock));
    const { anchor, takes } = this.leg;
    if (clock - last.clock > tape - last.tape) this.add(this.legs, { tape, clock, anchor, takes });
    this.last = { tape, clock, until: Math.max(last.until, tape + runOn) };
    return tape;
  }

  private sample(tape: number, objects: LiveState['objects'], flowing: boolean): void {
    for (const id of Object.keys({ ...this.live, ...objects })) {
      const live = objects[id];
      if (live === this.live[id]) continue;
      this.samples[id] ??= [];
      const lane = this.samples[id];
      const [before, latest] = [lane.at(-2), lane.at(-1)];
      const blends = flowing && latest !== undefined && tape - latest.tape <= LONGEST_SILENCE;
      // The latest sample moves along with the input until it is a whole interval from the one before.
      if (
        blends &&
        latest.blends &&
        before &&
        latest.tape - before.tape < seconds(this.limits.intervalMs / 1000)
      )
        this.forget(lane.splice(-1));
      this.add(lane, { tape, live, blends });
    }
    this.live = objects;
  }

  private add<Entry extends OnTape>(lane: Lane<Entry>, entry: Entry, bytes = sizeOf(entry)): void {
    lane.push(Object.assign(entry, { bytes }));
    this.bytes += bytes;
  }

  private forget(entries: Lane<OnTape>): void {
    for (const { bytes } of entries) this.bytes -= bytes;
  }

  /** Each lane of states keeps the one that held just before. */
  private dropBefore(tape: number): void {
    this.oldest = tape;
    for (const lane of [this.legs, ...Object.values(this.samples)])
      this.forget(lane.splice(0, placeAt(lane, tape - 1)));
    this.forget(this.performed.splice(0, placeAt(this.performed, tape - 1) + 1));
  }
}
