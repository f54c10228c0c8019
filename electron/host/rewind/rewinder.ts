import { frameAt, frames, Refusal, seconds, type Ticks, toSeconds } from '@sequoia/sdk';
import {
  excerpt,
  instantOn,
  type Leg,
  type LiveState,
  messageOf,
  pluginCalls,
  type Reel,
  type RewindSettings,
  type RewindState,
  type Run,
  refuseUnlessJson,
  type Scene,
  sceneAt,
  type Tape,
  tapeTimeAt,
} from '@sequoia/sdk/internal';
import type { Session, SessionServices } from '../session/session';
import { unhung } from '../session/unhung';
import { History, LEADER } from './history';
import { Projector } from './projector';
import { readRewindSettings, storeRewindSettings } from './settings';

/** A rewind that has run out of history waits this long to be let go, and then carries on by itself. */
const LONGEST_WAIT = seconds(3);
const COUNT_EVERY_MS = 500;

/** How the show was left when a rewind began. */
interface Left {
  run: Run;
  speed: number;
  position: Ticks;
  live: LiveState['objects'];
}

/** Keeps a session's history, takes the show back through it, and replays it. One of the two runs at a time. */
export class Rewinder {
  readonly history: History;
  settings: RewindSettings;
  private readonly projector: Projector;
  private left: Left | undefined;
  /** A replay has its own copy, since the ring goes on turning beneath it. */
  private replayed: Tape | undefined;
  private readonly counter: NodeJS.Timeout;

  constructor(
    private readonly session: Session,
    private readonly services: SessionServices,
  ) {
    this.settings = readRewindSettings(services.home);
    this.history = new History(this.settings, this.leg(), session.live.objects);
    this.projector = new Projector(services.clock, services.onChange);
    this.counter = setInterval(services.onChange, COUNT_EVERY_MS).unref();
  }

  get rewinding(): boolean {
    return this.left !== undefined;
  }

  get reel(): Reel | null {
    return this.projector.reel;
  }

  get state(): RewindState {
    const { history, left, settings } = this;
    const now = this.services.clock.now();
    const kept = left
      ? tapeTimeAt(left.run, now) - left.run.start
      : history.tapeAt(now) - history.startAt(now);
    return { kept: Math.ceil(toSeconds(Math.max(0, kept - LEADER))), settings };
  }

  sceneAt(time: number): Scene {
    const { registry, settlePlugins } = this.services;
    return unhung(() => sceneAt(this.history, time, this.session.show, registry), settlePlugins);
  }

  /** Plugins' clock at the earliest instant that may be shown. A replay holds on for at most one history more. */
  oldestClock(now: Ticks): number {
    const { history, replayed, reel, settings } = this;
    const { clock } = instantOn(history, history.startAt(now));
    if (!replayed || !reel) return clock;
    const held = Math.max(instantOn(replayed, reel.start).clock, clock - seconds(settings.seconds));
    return Math.min(clock, held);
  }

  /** Notes what has changed in the session. */
  follow(): void {
    if (this.left) return;
    const leg = this.leg();
    this.history.noteTransport(leg);
    this.history.noteLive(leg.clock, this.session.live.objects);
  }

  configure(change: Partial<RewindSettings>): void {
    const settings = { ...this.settings, ...change };
    storeRewindSettings(this.services.home, settings);
    this.settings = settings;
    this.history.limits = settings;
    if (!this.left) this.history.trim();
    const { reel, replayed } = this;
    if (reel && replayed && change.replaySpeed !== undefined) {
      const clock = this.services.clock.now();
      this.project({ ...reel, at: tapeTimeAt(reel, clock), clock, speed: change.replaySpeed }, replayed);
    }
  }

  clear(at: Ticks): void {
    this.letGo(at);
    this.endReplay();
    this.history.clear(this.services.clock.now());
  }

  /** It goes no further back than the song's cue, or in a recording the pass's start, and ends if `gone` is aborted. */
  rewind(speed: number, gone?: AbortSignal): void {
    if (this.left) return;
    const { history, session } = this;
    const { playback } = session;
    const clock = this.services.clock.now();
    const end = history.tapeAt(clock);
    const start = Math.max(history.songStartAt(clock), session.pass?.tape ?? 0);
    if (start + LEADER >= end) throw new Refusal('There is nothing to rewind yet');
    this.endReplay();
    const run: Run = { on: 'show', at: end, clock, speed: -speed, start, end };
    this.left = {
      run,
      speed: playback.anchor.speed,
      position: playback.position(clock),
      live: session.live.objects,
    };
    if (session.pass) session.store.markReached(this.left.position);
    this.show(end, true);
    this.projector.start(run, history, (time, overdue) => {
      if (gone?.aborted || overdue > LONGEST_WAIT) this.letGo(this.services.clock.now());
      else this.show(time, false);
    });
  }

  /** Ends a rewind, if there is one: the show carries on from where it had got to at `at`. */
  letGo(at: Ticks): void {
    const { left, session, history } = this;
    if (!left) return;
    const { playback, pass } = session;
    const time = tapeTimeAt(left.run, at);
    this.projector.stop();
    const scene = this.show(time, false);
    try {
      pass?.rewindTo(time, left.position);
      session.setLive({ objects: this.liveAfter(left.live) });
      session.worldAt(this.services.clock.now());
      pass?.renewRecorders();
    } catch (error) {
      this.services.log.write('error', `The rewind went wrong: ${messageOf(error)}`);
    }
    const { rate } = session.song;
    if (left.speed === 0) scene.position = frames(frameAt(scene.position, rate), rate);
    playback.resume(scene, left.speed);
    history.cutBack(time, this.leg(), session.live.objects);
    this.left = undefined;
    session.streams.repeat(this.services.clock.now());
    if (pass) session.store.markReached(scene.position);
  }

  replay(on: 'preview' | 'program', length: Ticks, speed: number, at: Ticks): void {
    this.letGo(at);
    const clock = this.services.clock.now();
    const end = this.history.tapeAt(clock);
    const start = Math.max(this.history.startAt(clock), end - length);
    if (start + LEADER >= end) throw new Refusal('There is nothing to replay yet');
    this.replayed = excerpt(this.history, start, end);
    this.project({ on, at: speed > 0 ? start : end, clock, speed, start, end }, this.replayed);
  }

  endReplay(): void {
    if (!this.replayed) return;
    this.replayed = undefined;
    this.projector.stop();
  }

  close(): void {
    clearInterval(this.counter);
    this.projector.stop();
  }

  private project(run: Run, tape: Tape): void {
    this.projector.start(run, tape, (_, overdue) => overdue >= 0 && this.endReplay());
  }

  private leg(): Omit<Leg, 'tape'> {
    const { playback, song } = this.session;
    const takes = song.bindings.flatMap(({ id, takes, activeTake }) =>
      takes.length > 0 ? [[id, activeTake]] : [],
    );
    return { clock: this.services.clock.now(), anchor: playback.anchor, takes: Object.fromEntries(takes) };
  }

  /** Puts the show itself at a tape time, for devices and the API. Windows fill in between these from the reel. */
  private show(time: number, begins: boolean): Scene {
    const { session } = this;
    const scene = {
      ...this.sceneAt(time),
      song: session.song.id,
    };
    session.playback.transport.retrace(scene, begins);
    session.setLive({ objects: scene.live });
    return scene;
  }

  private liveAfter(latest: LiveState['objects']): LiveState['objects'] {
    const { session, services } = this;
    const world = session.worldAt(services.clock.now());
    const objects = { ...session.live.objects };
    for (const object of world.allObjects()) {
      const type = services.registry.bindings.get(object.type);
      if (!type?.liveAfterRewind) continue;
      try {
        const live = pluginCalls.limited(() =>
          type.liveAfterRewind?.(object, type.live?.parse(latest[object.id] ?? {}), world),
        );
        refuseUnlessJson(live, ['live']);
        objects[object.id] = live;
      } catch (error) {
        services.log.write('error', `${type.id} failed: ${messageOf(error)}`);
      }
    }
    return objects;
  }
}
