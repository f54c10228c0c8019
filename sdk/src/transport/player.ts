import type { Composer } from '../evaluate/composer';
import { EvalType } from '../evaluate/eval-template';
import type { PassMarks } from '../evaluate/one-shots';
import { sameJson } from '../model/same-json';
import { clampTicks, type Ticks, type TimeRange } from '../time/ticks';
import { type Anchor, instantAt, type Playhead, playheadAt, seenPass } from './anchor';

/** Where the composer was left, and under which anchor. */
interface Place extends Pick<Anchor, 'song' | 'run' | 'pass' | 'loop' | 'leap'> {
  time: Ticks;
  type: EvalType;
}

const isForward = ({ speed, reversed }: Anchor): boolean => (speed === 0 ? !reversed : speed > 0);

/**
 * Follows a transport's anchor with a composer, however seldom or unevenly it is stepped. An anchor holds
 * no history, so a player that sends one-shots must be stepped at least once with each anchor.
 */
export class Player {
  private last: Place | undefined;
  /** The marks of the pass that the last wrap ended, in case that wrap is called off. */
  private beforeWrap: PassMarks | undefined;
  private anchor: Anchor | undefined;

  constructor(private readonly composer: Composer) {}

  /** Evaluates the anchor's song, which the composer has loaded, as of a host clock time. */
  step(anchor: Anchor, clock: Ticks): void {
    const { composer } = this;
    const head = playheadAt(anchor, clock);
    const forward = isForward(anchor);
    this.anchor = anchor;
    composer.clock = instantAt(anchor, clock).clock;
    composer.unscaled = head.unscaled;
    if (anchor.speed === 0) composer.pause();
    else composer.start();

    this.last ??= this.join(anchor, head);
    const { last } = this;
    if (last.song !== anchor.song || last.run !== anchor.run) this.jump(last, anchor);
    else if (!anchor.loop || !sameJson(anchor.loop, last.loop)) this.leaveLoop(last, anchor);
    if (anchor.leap !== last.leap && anchor.leap !== undefined)
      this.go(last, this.inSong(anchor.leap), EvalType.Jump, true);
    last.leap = anchor.leap;
    while (anchor.loop && last.pass < head.pass) this.wrap(last, anchor.loop, forward);

    const to = this.inSong(head.position);
    // A correction or a late pause can put the playhead behind what was played, even behind a wrap.
    const behind = last.pass > head.pass || (forward ? to < last.time : to > last.time);
    if (anchor.speed !== 0) this.go(last, behind ? last.time : to, EvalType.Play, forward);
    else {
      last.pass = head.pass;
      this.go(last, to, behind ? EvalType.Jump : to === last.time ? last.type : EvalType.Play, forward);
    }
  }

  /** A pre-roll shows the song's first instant, and its end the last. */
  private inSong(time: number): Ticks {
    return clampTicks(time, 0, this.composer.song.length - 1);
  }

  /** Joining a pass midway sends no backlog. Marks handed to the composer hold unless their pass is over. */
  private join(anchor: Anchor, { position, pass, passStart }: Playhead): Place {
    const { composer } = this;
    const { marks } = composer;
    if (marks?.pass !== undefined && marks.pass < pass) composer.marks = { next: passStart, fired: [] };
    else if (marks && !anchor.loop) composer.marks = { ...marks, pass };
    const { song, run, loop, leap } = anchor;
    const place = { song, run, loop, leap, pass, time: this.inSong(position), type: EvalType.Jump };
    this.go(place, place.time, EvalType.Jump, isForward(anchor));
    return place;
  }

  /** Begins the anchor's pass. */
  private jump(last: Place, { song, run, pass, loop, passStart, scrubbed }: Anchor): void {
    const start = this.inSong(passStart);
    Object.assign(last, {
      song,
      run,
      pass,
      loop,
      leap: undefined,
      time: song === last.song ? last.time : start,
    });
    this.composer.marks = undefined;
    this.go(last, start, scrubbed ? EvalType.Scrub : EvalType.Jump, false);
  }

  /** Comes to the pass in which the loop was changed. Wraps up to then were those of the old loop. */
  private leaveLoop(last: Place, anchor: Anchor): void {
    const { loop } = last;
    const { pass } = anchor;
    const forward = isForward(anchor);
    last.loop = anchor.loop;
    if (loop && anchor.passStart === (forward ? loop.start : loop.end - 1)) {
      while (last.pass < pass) this.wrap(last, loop, forward);
    }
    // A wrap that was played has been called off, so the pass goes on from the old loop's end.
    if (loop && (this.composer.marks?.pass ?? pass) > pass) {
      this.composer.marks = this.beforeWrap?.pass === pass ? this.beforeWrap : { next: loop.end, fired: [] };
    }
    if (last.pass < pass) this.jump(last, anchor);
    else if (last.pass > pass) {
      last.pass = pass;
      this.go(last, this.inSong(anchor.position), EvalType.Jump, forward);
    }
  }

  private wrap(last: Place, { start, end }: TimeRange, forward: boolean): void {
    const [first, final] = [this.inSong(start), this.inSong(end - 1)];
    // A loop that was set late can find the composer already past its edge.
    if (forward ? last.time < final : last.time > first)
      this.go(last, forward ? final : first, EvalType.Play, forward);
    else if (forward && last.time === final) this.composer.leaveTick();
    const { marks } = this.composer;
    if (marks?.pass === last.pass) this.beforeWrap = marks;
    last.pass++;
    const begunBefore = forward && marks?.pass === last.pass;
    this.go(last, forward ? first : final, EvalType.Jump, begunBefore);
  }

  private go(last: Place, to: Ticks, type: EvalType, samePass: boolean): void {
    this.composer.cuePass = last.pass;
    this.composer.pass = this.anchor ? seenPass(this.anchor, last.pass) : last.pass;
    this.composer.evaluate(last.time, to, type, samePass);
    last.time = to;
    last.type = type;
  }
}
