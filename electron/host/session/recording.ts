import { frames, type Id, Refusal, snapToFrame, type Ticks, type TimeRange, ticks } from '@sequoia/sdk';
import { buildTakeRecorders, type HostStatus, messageOf, ZERO } from '@sequoia/sdk/internal';
import type { Destination } from '../timecode/chaser';
import { RecordingPass } from './recording-pass';
import type { Session } from './session';

export interface PassPlan {
  preroll: Ticks;
  /** Records this and nothing else; by default, from the playhead on. */
  range?: TimeRange;
  /** Starts another pass over the range each time that one ends. */
  repeat?: boolean;
  /** The bindings that were played, the last time round that any was. */
  played?: ReadonlySet<Id>;
}

/** After a crash, a pass ends at most this long before the playhead was. No cut is ever lost. */
const REACHED_EVERY_MS = 250;

/** Starts and stops a session's passes, and drives its transport for them. */
export class Recording {
  pass: RecordingPass | undefined;
  private plan: PassPlan | undefined;
  private reachedTimer: NodeJS.Timeout | undefined;

  constructor(private readonly session: Session) {}

  get punch(): HostStatus['punch'] {
    return this.plan?.range && { ...this.plan.range, repeat: this.plan.repeat === true };
  }

  /** Where R would start a pass. */
  startPoint(at: Ticks): Ticks {
    const { playback, song } = this.session;
    const position = snapToFrame(Math.max(0, playback.position(at)), song.rate);
    return position >= song.length ? ZERO : position;
  }

  start(at: Ticks, plan: PassPlan): void {
    const { preroll, range } = plan;
    const { session } = this;
    const { playback, song, store, streams, services } = session;
    session.refuseWhileRecording('start another');
    if (range && playback.chasing) throw new Refusal('Switch chase off to record over a range or a loop');
    const from = range?.start ?? this.startPoint(at);
    const world = session.worldAt(at, from);
    const recorders = buildTakeRecorders(world, (object) => session.isArmed(object, world));
    if (recorders.length === 0) throw new Refusal('Nothing is armed; click the ● of what you want to record');
    store.markReached(from);
    try {
      this.pass = new RecordingPass(
        session.document,
        song.id,
        recorders,
        from,
        (name) => streams.recorded.create(name),
        ({ object }, error) =>
          services.log.write('error', `${object.name} is not being recorded: ${messageOf(error)}`),
      );
    } catch (error) {
      store.markReached(null);
      throw error;
    }
    this.setLiveFor(this.pass);
    this.plan = plan;
    playback.stopAt = range && range.end < song.length ? range.end : undefined;
    this.reachedTimer = setInterval(() => this.noteProgress(), REACHED_EVERY_MS);
    if (playback.anchor.loop) playback.transport.setLoop(null);
    const rolling =
      !range && playback.anchor.speed === 1 && preroll === 0 && playback.position(at) < song.length;
    playback.speed = 1;
    if (!playback.chasing) {
      if (!rolling) playback.seek(ticks(from - preroll));
      playback.play();
    } else if (playback.position(at) >= song.length) playback.seek(from);
    const now = services.clock.now();
    this.pass.tape = session.rewinder.history.tapeAt(now);
    streams.repeat(now);
  }

  /** Takes back the pass's last cut, and with it whatever that put on program during the count-in. */
  undoCut(pass: RecordingPass): void {
    const { rewinder, services } = this.session;
    pass.undoCut(rewinder.history.tapeAt(services.clock.now()));
    this.session.worldAt(services.clock.now());
    this.setLiveFor(pass);
  }

  /** Also pauses, back where the pass began, unless timecode has the playhead. */
  stop(at: Ticks): void {
    const { playback, rewinder, store } = this.session;
    rewinder.letGo(at);
    const { pass } = this;
    const reached = pass && this.waits(pass, at) ? pass.from - 1 : playback.position(at);
    pass?.finish(ticks(Math.min(reached, playback.stopAt ?? Infinity)), this.plan?.played);
    if (!playback.led) playback.pause(at);
    if (!pass) return;
    this.pass = undefined;
    this.plan = undefined;
    playback.stopAt = undefined;
    clearInterval(this.reachedTimer);
    store.markReached(null);
    if (!playback.led) playback.seek(pass.from);
  }

  /** Timecode takes the playhead elsewhere. That ends a pass, unless it is waiting for timecode: then it begins there. */
  relocate(to: Destination, move: () => void): void {
    const { pass, plan, session } = this;
    const at = session.services.clock.now();
    const waits = pass !== undefined && this.waits(pass, at);
    if (waits && to.fleeting) return;
    const stays = waits && to.song === session.song.id && to.position === pass.from;
    if (pass && !stays) this.stop(at);
    move();
    try {
      if (waits && !stays && plan) this.start(at, plan);
    } catch (error) {
      session.services.log.write('error', `Recording has stopped: ${messageOf(error)}`);
    }
  }

  /** The playhead is at the end of the song or of the range. Returns whether that ended a pass. */
  reachEnd(at: Ticks): boolean {
    const { plan, pass } = this;
    if (!plan) return false;
    try {
      this.stop(at);
      if (plan.repeat) this.start(at, pass?.played.size ? { ...plan, played: pass.played } : plan);
    } catch (error) {
      this.session.services.log.write('error', `Recording has stopped: ${messageOf(error)}`);
    }
    return true;
  }

  private waits({ from }: RecordingPass, at: Ticks): boolean {
    const { playback, song } = this.session;
    return playback.chasing && playback.position(at) < from + frames(1, song.rate);
  }

  private setLiveFor(pass: RecordingPass): void {
    const { session } = this;
    const objects = pass.liveForPass(session.live.objects, (type, error) =>
      session.services.log.write('error', `${type} failed: ${messageOf(error)}`),
    );
    session.setLive({ objects });
  }

  private noteProgress(): void {
    const { rewinder, playback, store, services } = this.session;
    // A crash in a rewind closes the take where the rewind began.
    if (rewinder.rewinding) return;
    store.markReached(playback.position());
    this.pass?.forgetBefore(rewinder.history.startAt(services.clock.now()));
  }
}
