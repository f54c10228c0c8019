import { type Show, seconds, type Ticks, toSeconds } from '@sequoia/sdk';
import {
  type ChaseSettings,
  type ChaseState,
  type HeardFrame,
  type InputReport,
  labelText,
  messageOf,
  sameJson,
} from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import type { Session } from '../session/session';
import { Chaser } from './chaser';
import { rateOf, wrongRate } from './rates';
import { readChaseSettings } from './settings';
import { SignalSocket } from './signal-socket';
import { clashesIn, numberingFor, type Place } from './song-map';
import { type Reading, Source } from './source';

const STEP_MS = 10;
const POST_EVERY = seconds(0.1);
/** The meter holds a peak this long. */
const PEAK_HOLD = seconds(0.3);
/** In dB. Below it the meter reads silence. */
const FLOOR = -60;

/** Chases the timecode that the window with the audio reports, and tells the windows how that is going. */
export class Chase {
  readonly signal: SignalSocket;
  private settings: ChaseSettings;
  private source = this.newSource();
  private open: { session: Session; chaser: Chaser } | undefined;
  private heard: { reading?: Reading; place?: Place } = {};
  private input: Pick<ChaseState, 'inputs' | 'channels' | 'problem'> = {
    inputs: [],
    channels: 0,
    problem: null,
  };
  private peak = { level: 0, at: 0 };
  private clashing: { songs: Show['songs']; clashes: string[] } | undefined;
  private posted: { state: ChaseState; at: Ticks } | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly desk: Desk) {
    this.signal = new SignalSocket(desk.clock, (frames, peak) => this.hear(frames, peak));
    this.settings = readChaseSettings(desk.home);
    this.keepTime();
  }

  get state(): ChaseState {
    const { settings, input, peak, desk } = this;
    const { reading, place } = this.heard;
    const now = desk.clock.now();
    const song = place?.song ?? desk.current?.song;
    const running = reading && 'line' in reading ? reading : undefined;
    const rate = running && song ? rateOf(running.line, song) : null;
    const level = now - peak.at > PEAK_HOLD ? -Infinity : Math.round(20 * Math.log10(peak.level));
    const unheard =
      desk.audio.state === 'no-window' ? 'No window is open to listen for timecode' : input.problem;
    const listening = settings.input !== null;
    return {
      ...settings,
      ...input,
      lock: reading?.lock ?? this.source.searching,
      freewheelLeft:
        running?.lock === 'freewheeling'
          ? Math.max(0, Math.ceil(toSeconds(running.until - now) * 10) / 10)
          : null,
      place: reading ? placeName(place) : null,
      incoming: reading ? labelText(reading.last) : null,
      rate,
      wrongRate: rate && place ? wrongRate(rate, place.song) : null,
      problem: listening ? unheard : null,
      clashes: listening ? this.clashes() : [],
      level: level < FLOOR ? null : Math.min(0, level) + 0,
    };
  }

  /** Chasing needs an input, so it brings the default one with it, and goes with the last. */
  configure(change: Partial<ChaseSettings>): void {
    const before = this.settings;
    const settings = { ...before, ...change };
    if (change.on) settings.input ??= '';
    settings.on &&= settings.input !== null;
    this.settings = settings;
    if (settings.input === null) this.source = this.newSource();
    if (settings.on !== before.on) this.desk.log.write('info', settings.on ? 'Chase is on' : 'Chase is off');
    this.keepTime();
    this.step();
    this.post();
    try {
      this.desk.home.updateSettings((stored) => {
        stored.chase = settings;
      });
    } catch (error) {
      // A full disk must not keep the director from taking the clock.
      this.desk.log.write('error', messageOf(error));
    }
  }

  noteInput({ inputs, channels, problem }: InputReport): void {
    if (problem && problem !== this.input.problem) this.desk.log.write('error', problem);
    this.input = { inputs, channels, problem };
  }

  hear(frames: readonly HeardFrame[], peak: number): void {
    if (this.settings.input === null) return;
    const now = this.desk.clock.now();
    this.peak = { level: peak, at: now };
    for (const frame of frames) this.source.hear(frame, now);
    this.step();
  }

  close(): void {
    clearInterval(this.timer);
    this.signal.close();
  }

  private newSource(): Source {
    return new Source({
      freewheel: () => this.settings.freewheel,
      assumed: () => (this.desk.current ? Math.min(30, numberingFor(this.desk.current.song).fps) : 30),
    });
  }

  private keepTime(): void {
    clearInterval(this.timer);
    if (this.settings.input !== null) this.timer = setInterval(() => this.step(), STEP_MS).unref();
  }

  private step(): void {
    const now = this.desk.clock.now();
    const session = this.desk.current;
    const reading = this.source.read(now);
    this.heard = { reading };
    if (session && !session.closed) {
      // Timecode that arrives in a rewind ends it, as a cut does.
      if (reading && this.settings.on) session.rewinder.letGo(now);
      this.heard.place = this.chaserOf(session, now).step(reading, now);
    }
    const lock = reading?.lock ?? this.source.searching;
    if (!this.posted || lock !== this.posted.state.lock || now - this.posted.at >= POST_EVERY) this.post();
  }

  private chaserOf(session: Session, now: Ticks): Chaser {
    if (this.open?.session === session) return this.open.chaser;
    const { playback, recording } = session;
    const chaser = new Chaser(
      {
        playback,
        show: () => session.show,
        settings: () => this.settings,
        relocate: (to, move) => recording.relocate(to, move),
      },
      now,
    );
    this.open = { session, chaser };
    return chaser;
  }

  private clashes(): string[] {
    const show = this.desk.current?.show;
    if (show && show.songs !== this.clashing?.songs)
      this.clashing = { songs: show.songs, clashes: clashesIn(show) };
    return this.clashing?.clashes ?? [];
  }

  private post(): void {
    const { state, desk } = this;
    const before = this.posted?.state;
    this.posted = { state, at: desk.clock.now() };
    if (sameJson(state, before)) return;
    if (state.on && state.lock !== before?.lock && state.lock !== 'locking')
      desk.log.write('info', `Timecode: ${state.lock} ${state.incoming ?? ''}`.trim());
    desk.post({ chase: state });
  }
}

function placeName(place: Place | undefined): ChaseState['place'] {
  if (!place) return 'no-song';
  return place.position < 0 ? 'before' : place.position < place.song.length ? 'in' : 'after';
}
