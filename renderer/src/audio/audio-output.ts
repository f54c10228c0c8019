import { seconds, type Ticks, toSeconds } from '@sequoia/sdk';
import {
  type Anchor,
  type AudioState,
  type Composer,
  loopAhead,
  messageOf,
  playheadAt,
  playingTracks,
} from '@sequoia/sdk/internal';
import type { SoundSpan } from '@sequoia/sdk/view';
import type { App } from '../app';
import { LtcOutput } from '../ltc-output/ltc-output';
import { clickSound, countInBeats } from './count-in';
import { Heard } from './heard';
import { scheduleSounds } from './schedule-sounds';

const TICK_MS = 100;
/** A source has to be started this far ahead of what is being rendered, to start on its sample. */
const SCHEDULE_AHEAD = 0.02;
/** A loop's next laps are scheduled this far ahead, which outlasts a hidden tab's slow timers. */
const LOOP_AHEAD = 2.5;
const LAG_SAMPLES = 7;
const SMALLEST_CORRECTION = seconds(0.002);
/** More than this is a dropout or another device, and the sound moves rather than the show. */
const LARGEST_CORRECTION = seconds(0.08);

/** Sound that has been scheduled, and what it was scheduled from. */
interface Run {
  basis: unknown[];
  /** The context time at which the anchor's position is heard. Corrections move the anchor, not this. */
  anchoredAt: number;
  /** The context time up to which spans are scheduled. */
  until: number;
  lags: number[];
}

/** While the host lends it the audio, plays the plugins' sounds and keeps the transport on the device's clock. */
export class AudioOutput {
  private readonly context = new AudioContext({ latencyHint: 'interactive' });
  private readonly click = clickSound(this.context);
  private readonly sources = new Set<AudioBufferSourceNode>();
  private readonly ltc: LtcOutput;
  private hasDevice = false;
  private offered: { state: AudioState; latency: number } | undefined;
  private run: Run | undefined;

  constructor(private readonly app: Pick<App, 'replica' | 'engine' | 'views' | 'media' | 'notices'>) {
    const { replica, media } = app;
    this.ltc = new LtcOutput(this.context, app);
    const update = (): void => this.update();
    for (const signal of [replica.state, replica.audioLent, media.settled]) signal.subscribe(update);
    replica.link.connected.subscribe(() => {
      this.offered = undefined;
    });
    this.context.addEventListener('statechange', update);
    for (const gesture of ['keydown', 'pointerdown'])
      addEventListener(gesture, () => void this.context.resume(), true);
    navigator.mediaDevices?.addEventListener('devicechange', () => void this.findDevice());
    void this.findDevice().then(() => setInterval(() => this.tick(), TICK_MS));
  }

  /** With no device, browsers run the context on a timer, which is no clock to follow. */
  private async findDevice(): Promise<void> {
    const devices = (await navigator.mediaDevices?.enumerateDevices().catch(() => [])) ?? [];
    this.hasDevice = devices.some((device) => device.kind === 'audiooutput');
  }

  private heard(): Heard {
    return new Heard(this.context, this.app.replica.link.clock, performance.now());
  }

  private tick(): void {
    const { link } = this.app.replica;
    const state = !this.hasDevice ? 'no-device' : this.context.state === 'running' ? 'ready' : 'blocked';
    const latency = Math.min(2, this.heard().latency);
    if (
      link.connected.value &&
      (this.offered?.state !== state || Math.abs(this.offered.latency - latency) > 0.03)
    ) {
      this.offered = { state, latency };
      link.send({ type: 'audio', state, latency });
    }
    this.update();
    this.reportLag();
  }

  private update(): void {
    const { replica, engine, views, media } = this.app;
    const anchor = replica.state.value?.anchor;
    if (!anchor || anchor.speed <= 0 || !replica.audioLent.value || this.context.state !== 'running') {
      this.silence(0);
      this.ltc.follow();
      return;
    }
    const { composer } = engine;
    const sounding = composer.allObjects().filter((object) => views.sounds.has(object.type));
    const basis = [
      anchor.run,
      anchor.position,
      anchor.speed,
      JSON.stringify(anchor.loop),
      media.settled.value,
      solos(composer),
      composer.song.groups,
      composer.song.length,
      ...sounding.flatMap((object) => [
        object.binding?.tracks.length && object.binding,
        object.take,
        object.data,
        views.sounds.get(object.type),
      ]),
      ...(composer.nests?.sources ?? []),
    ];
    const heard = this.heard();
    const earliest = this.context.currentTime + SCHEDULE_AHEAD;
    if (this.run?.basis.length !== basis.length || basis.some((part, i) => part !== this.run?.basis[i])) {
      // The old sound plays up to the sample where the new one takes over.
      this.silence(earliest);
      const anchoredAt = heard.contextTimeAt(anchor.clock);
      this.run = { basis, anchoredAt, until: Math.max(anchoredAt, earliest), lags: [] };
    }
    const { run } = this;
    run.until = Math.max(run.until, earliest);
    while (run.until < earliest + LOOP_AHEAD) run.until = this.scheduleFrom(run, anchor);
    this.ltc.follow({ song: composer.song, anchor, run, anchoredAt: run.anchoredAt, earliest });
  }

  /** Schedules one span, and returns the context time at which the next begins. */
  private scheduleFrom({ until: when, anchoredAt }: Run, anchor: Anchor): number {
    const { engine, views, media, replica, notices } = this.app;
    const { composer } = engine;
    const loop = loopAhead(anchor);
    const from = playheadAt(anchor, anchor.clock + seconds(when - anchoredAt)).position;
    const span: SoundSpan = { from, to: loop?.end ?? composer.song.length, speed: anchor.speed, when };
    const play = (source: AudioBufferSourceNode, at: number, offset?: number, duration?: number): void => {
      this.sources.add(source);
      source.addEventListener('ended', () => this.sources.delete(source));
      source.start(at, offset, duration);
    };
    const context = { audio: this.context, media, output: this.ltc.music, play };
    scheduleSounds(composer, views.sounds, span, context, ({ name }, error) =>
      notices.fault(`${name} can't be heard: ${messageOf(error)}`),
    );
    const recording = replica.status.value?.recording ?? null;
    for (const beat of recording === null ? [] : countInBeats(composer.song, recording, from)) {
      const source = new AudioBufferSourceNode(this.context, { buffer: this.click });
      source.connect(this.ltc.music);
      play(source, when + toSeconds(beat - from));
    }
    return loop ? when + Math.max(1e-5, toSeconds(loop.end - from) / anchor.speed) : Infinity;
  }

  private silence(when: number): void {
    for (const source of this.sources) source.stop(when);
    this.sources.clear();
    this.run = undefined;
  }

  /** The median of several readings, since each timestamp jitters by a block or so. */
  private reportLag(): void {
    const { run } = this;
    const { link, state } = this.app.replica;
    const anchor = state.value?.anchor;
    if (!run || !anchor || run.lags.push(anchor.clock - this.heard().clockAt(run.anchoredAt)) < LAG_SAMPLES)
      return;
    const lag = (run.lags.sort((a, b) => a - b)[LAG_SAMPLES >> 1] ?? 0) as Ticks;
    run.lags = [];
    if (Math.abs(lag) > LARGEST_CORRECTION) run.basis = [];
    else if (this.hasDevice && Math.abs(lag) > SMALLEST_CORRECTION)
      link.send({ type: 'lag', anchorClock: anchor.clock, lag });
  }
}

/** A solo anywhere can silence a sound. */
function solos({ song }: Composer): string {
  return song.bindings
    .flatMap(playingTracks)
    .flatMap((track) => (track.solo ? track.id : []))
    .join();
}
