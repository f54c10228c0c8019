import {
  frameAt,
  frames,
  type Id,
  type Sequence,
  seconds,
  snapToFrame,
  type Ticks,
  ticks,
} from '@sequoia/sdk';
import {
  type Anchor,
  findRig,
  instantAt,
  type LiveState,
  messageOf,
  playheadAt,
} from '@sequoia/sdk/internal';
import { Lookout } from '../session/lookout';
import { songIn } from '../session/recording-pass';
import type { Session } from '../session/session';
import { AsRunTake, STUMBLE } from './as-run-take';

/** A song that is begun again after less than this was a false start. */
const FALSE_START = seconds(10);

/** From the host's clock time `since` until the next of these, program follows from the show and the time alone. */
export interface Stint {
  since: Ticks;
  anchor: Anchor;
  live: LiveState['objects'];
}

/** How far an as-run has got: all that the next host needs to carry it on. */
export interface AsRunPlace {
  take?: Id;
  /** The first frame that is not yet settled. */
  frame: number;
}

const nearestFrame = (time: number, { rate }: Sequence): number =>
  Math.max(0, frameAt(snapToFrame(time, rate), rate));

/**
 * Keeps what goes to air. It works out the frames after the event, from the anchor and the live state that then
 * held, so it is exact however late it runs. As in a recording, what is done by hand lands on the nearest frame.
 */
export class AsRun {
  private readonly lookout: Lookout;
  private take: AsRunTake | undefined;
  private frame: number;
  private fault: string | undefined;

  constructor(
    private readonly session: Session,
    private stint: Stint,
    from?: AsRunPlace,
  ) {
    const { services, document } = session;
    const { song } = this;
    this.lookout = new Lookout(services, (type) => services.registry.switchers.has(type));
    this.frame = from?.frame ?? nearestFrame(playheadAt(stint.anchor, stint.since).position, song);
    this.take = from?.take === undefined ? undefined : AsRunTake.find(document, song, from.take);
  }

  get place(): AsRunPlace {
    return { take: this.take?.id, frame: this.frame };
  }

  /** Catches up with what has happened since the last call, and journals it. */
  follow(stints: readonly Stint[], ending = false): void {
    for (const stint of stints) {
      this.attempt(() => this.playUntil(stint.since));
      this.attempt(() => {
        this.turnTo(stint);
        this.playUntil(stint.since);
      });
    }
    const { anchor, since } = this.stint;
    const { position, pass } = playheadAt(anchor, since);
    const rolling = anchor.speed > 0 && !ending;
    // Written ahead of time, so that an override is in the journal before it is acknowledged.
    if (rolling && pass === anchor.pass && nearestFrame(position, this.song) === this.frame)
      this.attempt(() => this.write(this.frame, this.frame + 1));
    this.attempt(() => this.commit(rolling));
  }

  /** A plugin that fails costs the as-run some frames, and the show nothing. */
  private attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      const fault = `The as-run take has a gap: ${messageOf(error)}`;
      if (fault !== this.fault) this.session.services.log.write('error', fault);
      this.fault = fault;
    }
  }

  private get song(): Sequence {
    return songIn(this.session.show, this.stint.anchor.song);
  }

  private turnTo(stint: Stint): void {
    const { anchor } = stint;
    const jumped = anchor.run !== this.stint.anchor.run;
    const leap = anchor.leap === this.stint.anchor.leap ? undefined : anchor.leap;
    this.stint = stint;
    const { song } = this;
    if (jumped) this.frame = nearestFrame(anchor.stepped ? anchor.passStart : anchor.position, song);
    else if (leap !== undefined) this.frame = nearestFrame(leap, song);
    if (anchor.stepped && !anchor.reversed) this.writeUpTo(anchor.position);
    // A pause comes to rest a little way back, and what is then done by hand counts from there.
    const resting = anchor.speed === 0 && frames(this.frame, song.rate) - anchor.position <= STUMBLE;
    if (resting) this.frame = nearestFrame(anchor.position, song);
  }

  /** Of a loop, only the first lap is kept. */
  private playUntil(clock: Ticks): void {
    const { anchor } = this.stint;
    if (anchor.speed <= 0) return;
    const { position, pass } = playheadAt(anchor, clock);
    this.writeUpTo(anchor.loop && pass > anchor.pass ? anchor.loop.end : position);
  }

  private writeUpTo(position: number): void {
    const { song } = this;
    const end =
      position >= song.length ? frameAt(song.length - 1, song.rate) + 1 : nearestFrame(position, song);
    const first = this.frame;
    this.frame = Math.max(first, end);
    for (let frame = first; frame < end; ) frame = this.write(frame, end);
  }

  /** Keeps what is on at a frame, for as long as that lasts but not beyond `end`. Returns the frame after that. */
  private write(frame: number, end: number): number {
    const { song, session } = this;
    const { anchor, live } = this.stint;
    const time = frames(frame, song.rate);
    if (time >= song.length) return end;
    const then = instantAt(anchor, anchor.clock);
    const later = (time - anchor.position) / (anchor.speed || 1);
    const instant = {
      ...then,
      position: time,
      clock: ticks(then.clock + later),
      unscaled: ticks(Math.max(0, then.unscaled + later)),
    };
    const world = this.lookout.at(session.show, live, instant);
    const rig = findRig(world);
    if (!rig?.switcher.asRun) return end;
    const { switcher, object } = rig;
    const { dissolve, cut, notice } = switcher.program(object, world);
    const on = (switcher.asRun?.(object, world) ?? []).map((one) =>
      one.track.id === switcher.track.id ? { ...one, dissolve, notes: cut?.notes ?? notice } : one,
    );
    const edges = [switcher.track, ...on.map(({ track }) => track)]
      .flatMap((track) => object.allSections(track))
      .flatMap((index) => index.between(time, frames(end, song.rate)))
      .map(({ start, end }) => frameAt((start > time ? start : end) - 1, song.rate) + 1);
    // At a higher speed, what runs on the clock falls behind the song, and over many frames would seem to start again.
    const next = Math.min(anchor.speed <= 1 ? end : frame + 1, ...edges);
    if (on.length === 0) return next;
    this.endUnlessItGoesOn(time);
    this.take ??= AsRunTake.begin(session.document, world, rig);
    this.take.write(time, frames(next, song.rate), on);
    return next;
  }

  /** Nothing that went out is written over: another song, or a return to an earlier place, gets a new take. */
  private endUnlessItGoesOn(time: Ticks): void {
    const { take } = this;
    const sameSong = take?.song.id === this.stint.anchor.song;
    if (!take || (sameSong && time >= take.end - STUMBLE)) return;
    this.commit(false);
    if (sameSong && take.end - take.start < FALSE_START && take.end < take.song.length) take.markFalseStart();
    this.take = undefined;
  }

  private commit(rolling: boolean): void {
    const { take, session } = this;
    if (!take) return;
    const open = rolling && take.song.id === this.stint.anchor.song;
    if (open) session.store.markReached(take.end);
    take.commit(open);
    if (!open) session.store.markReached(null);
  }
}
