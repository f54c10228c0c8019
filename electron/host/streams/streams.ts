import {
  type Id,
  type InputType,
  type PackedSample,
  Refusal,
  type StreamSample,
  seconds,
  type Ticks,
  ticks,
} from '@sequoia/sdk';
import {
  buildTakeRecorders,
  liveKey,
  SampleStream,
  type StreamSource,
  sampleAfter,
} from '@sequoia/sdk/internal';
import type { RecordingPass } from '../session/recording-pass';
import type { Session } from '../session/session';
import { RecordedStreams } from './recorded-streams';

const WATCH_MS = 250;
/** A source that says nothing for this many watches has dropped out, even if its driver is no longer there to tell. */
const SILENT_WATCHES = 6;
/** Cameras look this far back from the oldest instant of the history. */
const LOOK_BACK = seconds(3);

interface Source {
  object: Id;
  input: string;
  /** On plugins' clock, which a rewind and a replay take back, and so they need nothing more. */
  stream: SampleStream;
  /** Also while a rewind keeps it from the stream. */
  latest: StreamSample | undefined;
  silent: number;
  /** The last pass that has been looked at for a recorder of it. */
  offeredTo?: RecordingPass;
}

/**
 * A session's dense inputs. A sample evaluates nothing and changes neither the show nor the live state: it is added
 * to a live stream, to the history and to any file that is being recorded.
 */
export class Streams implements StreamSource {
  readonly recorded: RecordedStreams;
  private readonly sources = new Map<string, Source>();
  private readonly timer = setInterval(() => this.watch(), WATCH_MS).unref();

  constructor(private readonly session: Session) {
    this.recorded = new RecordedStreams(
      () => ({ path: session.store.path, show: session.show }),
      session.services,
    );
  }

  stream(key: string): SampleStream | undefined {
    return this.sources.get(key)?.stream ?? this.recorded.stream(key);
  }

  /** Refuses an input that its object can't take. */
  check(type: InputType, object: Id): void {
    const { show, song } = this.session;
    const found =
      show.objects.find(({ id }) => id === object) ?? song.bindings.find(({ id }) => id === object);
    if (found?.type !== type.binding.id) throw new Refusal(`${type.id} can't be sent to ${object}`);
  }

  hear(input: string, object: Id, packed: PackedSample | 'dropout' | 'release', at: Ticks): void {
    const key = liveKey(object, input);
    const source = this.sources.get(key) ?? {
      object,
      input,
      stream: new SampleStream(),
      latest: undefined,
      silent: 0,
    };
    const sample = sampleAfter(source.latest, packed, this.session.instantAt(at).clock);
    if (!sample) return;
    this.sources.set(key, source);
    source.latest = sample;
    source.silent = 0;
    if (!this.session.rewinder.rewinding) this.pass(source, sample, at);
  }

  /** Says again what each source last said: to a pass that begins, or to a show that has been rewound. */
  repeat(at: Ticks): void {
    const time = this.session.instantAt(at).clock;
    for (const source of this.sources.values())
      if (source.latest) this.pass(source, { ...source.latest, time }, at);
  }

  close(): Promise<void> {
    clearInterval(this.timer);
    return this.recorded.close();
  }

  private pass(source: Source, sample: StreamSample, at: Ticks): void {
    const { session } = this;
    const { pass, playback, rewinder, services } = session;
    const { object, input } = source;
    const instant = session.instantAt(at);
    source.stream.add(sample);
    services.onStreams();
    if (pass && instant.position < (playback.stopAt ?? Infinity)) {
      if (sample.signal === 'on' && source.offeredTo !== pass) this.offer(source, pass, at);
      pass.recordSample(input, object, sample, instant.position, rewinder.history.tapeAt(at));
    }
    const dense = playback.anchor.speed > 0 ? 'playing' : 'still';
    const take = pass?.takeOf(object);
    rewinder.history.noteSample(at, instant, { type: input, object, value: sample, take, dense });
  }

  /** An object that its signal has armed joins the pass. Of any other, the user is told. */
  private offer(source: Source, pass: RecordingPass, at: Ticks): void {
    const { session } = this;
    source.offeredTo = pass;
    if (pass.takeOf(source.object)) return;
    const world = session.worldAt(at, pass.from);
    const [recorder] = buildTakeRecorders(world, ({ id }) => id === source.object);
    if (!recorder) return;
    if (session.isArmed(recorder.object, world)) pass.join(recorder, session.playback.position(at));
    else
      session.services.log.write(
        'notice',
        `${recorder.object.name} is live but not armed, and so is not being recorded`,
      );
  }

  private watch(): void {
    const { rewinder, services } = this.session;
    const now = services.clock.now();
    for (const source of this.sources.values())
      if (++source.silent === SILENT_WATCHES) this.hear(source.input, source.object, 'dropout', now);
    if (this.sources.size === 0 || rewinder.rewinding) return;
    const start = ticks(rewinder.oldestClock(now) - LOOK_BACK);
    for (const { stream } of this.sources.values()) stream.dropBefore(start);
  }
}
