import { type Show, seconds, type Ticks, ticks } from '@sequoia/sdk';
import { type Anchor, type ChaseSettings, clampTicks, LONGEST_LATENCY, ZERO } from '@sequoia/sdk/internal';
import type { Playback } from '../session/playback';
import { type Place, placeOf } from './song-map';
import type { Reading, Running } from './source';

/** The playhead runs in from this long before a song, so that a device's latency offset holds from its first cue. */
const ROLL_IN = LONGEST_LATENCY + seconds(1);
/** A source this near to where it was expected is in the same pass. */
const SLACK = seconds(0.5);
/** The playhead is eased towards the source by at most `step` at a time, unless it is out by more than `most`. */
const CORRECTION = { least: seconds(0.003), step: seconds(0.01), most: seconds(0.1), every: seconds(0.25) };
/** A smaller difference of speed is left to corrections, which don't make the sound start afresh. */
const SPEED_STEP = 0.004;
/** A lock that the host hears of later than this doesn't reach back any further for cues. */
const LATEST_NEWS = seconds(1);
/** A host that has heard nothing for this long since it started is not carrying on from another. */
const RESTART = seconds(30);

export interface Destination {
  song: string;
  position: Ticks;
  /** The source isn't staying there, or is past the song. */
  fleeting: boolean;
}

export interface ChaserServices {
  playback: Playback;
  show(): Show;
  settings(): ChaseSettings;
  /** The playhead is to leave its pass. `move` does that, and needn't be called. */
  relocate(to: Destination, move: () => void): void;
}

/** Where the source was last heard running in a pass, and how far that pass has played. */
interface Trail {
  run: number;
  position: number;
  clock: number;
  reached: number;
  expires?: number;
}

/** The pass in a song that the playhead has only just left, and that the source may turn out to be in still. */
interface Left {
  anchor: Anchor;
  trail: Trail;
  /** It is forgotten once the source is heard beyond this in the present song, or that song's pass ends. */
  until: number;
  during?: number;
}

const paceOf = ({ line }: Running, { frameLength }: Place): number => frameLength / line.period;

/** Where in the song the source was a while ago. */
const earlier = (source: Running, place: Place, by: number): number =>
  place.position - by * paceOf(source, place);

function speedOf(source: Running, place: Place): number {
  const pace = paceOf(source, place);
  return Math.abs(pace - 1) < SPEED_STEP ? 1 : Number(pace.toFixed(3));
}

/** Keeps the transport with a timecode source, in one pass for as long as that is what the source is doing. */
export class Chaser {
  private trail: Trail | undefined;
  private followed: { line: Running['line']; clock: Ticks } | undefined;
  private left: Left | undefined;
  private correctedAt = -Infinity;
  private offAt = -Infinity;

  constructor(
    private readonly services: ChaserServices,
    now: Ticks,
  ) {
    const { playback } = services;
    const { on, freewheel } = services.settings();
    const reached = playback.position(now);
    // The host before this one may have been freewheeling.
    const position = reached - seconds(freewheel);
    if (on && reached > 0)
      this.trail = { run: playback.anchor.run, position, clock: now, reached, expires: now + RESTART };
  }

  /** Returns where the source is, whether or not it is being chased. */
  step(reading: Reading | undefined, now: Ticks): Place | undefined {
    const { playback } = this.services;
    const { on } = this.services.settings();
    const place = reading && this.placeOf(reading);
    if (this.trail?.run !== playback.anchor.run || now > (this.trail.expires ?? now)) this.trail = undefined;
    if (this.trail) this.trail.reached = Math.max(this.trail.reached, playback.position(now));
    const { left, trail } = this;
    if (left && (left.during !== playback.anchor.run || (trail?.position ?? 0) > left.until))
      this.left = undefined;
    if (!on) this.offAt = now;
    if (!on || place) playback.awaited = undefined;
    if (on && reading && place && place.song.id !== playback.anchor.song) this.cross(reading, place, now);
    const wasLed = playback.led;
    playback.chasing = on;
    playback.led = on && place !== undefined;
    if (!on || !reading || !place) {
      this.followed = undefined;
      if (wasLed && playback.playing) this.letGo(on, now);
    } else if ('line' in reading) {
      this.follow(reading, place, now);
      this.followed = { line: reading.line, clock: now };
    } else this.stand(place, reading.lock === 'scrubbing', now);
    if (this.left) this.left.during ??= playback.anchor.run;
    return place;
  }

  /** The playhead can overrun into the next song before the source is known to have stopped. Both passes then go on. */
  private cross(reading: Reading, { song, position }: Place, now: Ticks): void {
    const { playback, relocate } = this.services;
    const { transport } = playback;
    const { left, trail } = this;
    const ranOn = 'line' in reading && reading.line === this.followed?.line;
    const returns =
      left?.anchor.song === song.id &&
      position >= left.trail.position - SLACK &&
      position <= left.trail.reached + SLACK;
    const anchor = { ...transport.anchor, ...transport.playhead(now), speed: 0 };
    this.left = trail && (ranOn || returns) ? { anchor, trail, until: ranOn ? SLACK : Infinity } : undefined;
    if (!returns) return;
    const leap = clampTicks(Math.min(position, left.trail.reached), 0, song.length);
    relocate({ song: song.id, position: leap, fleeting: false }, () => {
      const unscaled = ticks(left.anchor.unscaled + leap - left.anchor.position);
      transport.restore({
        ...left.anchor,
        clock: now,
        position: leap,
        unscaled,
        leap,
        behind: anchor.behind,
      });
      this.trail = left.trail;
    });
  }

  private placeOf({ count, numbering }: Reading): Place | undefined {
    const { playback, show, settings } = this.services;
    const { song } = playback;
    const pulledDown = numbering.dropFrame || song.rate.den === 1001;
    const offset = (settings().offsetMs * numbering.fps) / (pulledDown ? 1001 : 1000);
    return placeOf(show(), count + offset, numbering, song.id);
  }

  /** A source that is lost stops the show. One that the director has taken the clock from doesn't. */
  private letGo(lost: boolean, now: Ticks): void {
    const { playback } = this.services;
    if (!lost) playback.transport.play(1, now);
    else if (playback.position(now) < 0) playback.transport.pause(now, ZERO);
    else playback.pause(now);
  }

  private stand(place: Place, fleeting: boolean, now: Ticks): void {
    const { trail } = this;
    const { song, position } = place;
    const { playback } = this.services;
    const inPass =
      song.id === playback.anchor.song &&
      trail !== undefined &&
      position >= trail.position - SLACK &&
      position <= trail.reached;
    this.rest(place, { inPass, scrubbed: true, fleeting }, now);
  }

  private follow(source: Running, place: Place, now: Ticks): void {
    const { playback } = this.services;
    const { song, position } = place;
    const inPass = position >= -ROLL_IN && this.expects(place, now);
    const head = playback.position(now);
    // The playhead plays the song's last instants, and stops at its end, by itself.
    const ending = inPass && position >= song.length - CORRECTION.most && Math.abs(position - head) <= SLACK;
    if (ending && (playback.playing || head >= song.length)) this.leaveTrail(source, place, now);
    else if (position < -ROLL_IN || position >= song.length)
      this.rest(place, { inPass, scrubbed: false, fleeting: false }, now);
    else {
      if (playback.anchor.loop) playback.transport.setLoop(null, now);
      if (inPass) this.keepUp(source, place, now);
      else this.start(source, place, now);
      this.leaveTrail(source, place, now);
    }
  }

  /** Begins a pass a little before the lock, but not before the source can have been there. */
  private start(source: Running, place: Place, now: Ticks): void {
    const { followed } = this;
    const song = place.song.id;
    const since = followed?.line === source.line ? followed.clock : source.notBefore;
    const from = ticks(
      Math.max(0, earlier(source, place, now - Math.max(since, this.tolerated(source, now)))),
    );
    const roll = (): void =>
      this.services.playback.transport.pickUp(ticks(place.position), speedOf(source, place), undefined, now);
    if (from === 0 && this.standsBy(song)) roll();
    else {
      this.services.relocate({ song, position: ticks(Math.max(0, place.position)), fleeting: false }, () => {
        this.begin(song, from, false, now);
        roll();
      });
    }
  }

  private keepUp(source: Running, place: Place, now: Ticks): void {
    const { playback } = this.services;
    const { transport, anchor } = playback;
    const head = playback.position(now);
    const position = ticks(place.position);
    const error = position - head;
    const atSpeed = Math.abs(paceOf(source, place) - anchor.speed) < SPEED_STEP;
    if (!atSpeed || Math.abs(error) > CORRECTION.most) {
      const from = ticks(Math.min(position, earlier(source, place, now - this.tolerated(source, now))));
      const leap = error < 0 ? position : from > head ? from : undefined;
      transport.pickUp(position, speedOf(source, place), leap, now);
    } else if (Math.abs(error) > CORRECTION.least && now - this.correctedAt >= CORRECTION.every) {
      this.correctedAt = now;
      transport.correct(clampTicks(error, -CORRECTION.step, CORRECTION.step));
    }
  }

  /** The clock time from which cues that the source has passed are still sent. */
  private tolerated({ line }: Running, now: Ticks): number {
    return (
      Math.max(line.lockedAt, this.offAt, now - LATEST_NEWS) - seconds(this.services.settings().tolerance)
    );
  }

  private leaveTrail(source: Running, place: Place, now: Ticks): void {
    const { run } = this.services.playback.anchor;
    const clock = source.last.at;
    const reached = this.trail?.run === run ? this.trail.reached : place.position;
    this.trail = { run, position: earlier(source, place, now - clock), clock, reached };
  }

  /** Whether a running source carries on the pass: from where it stopped, or from where it would be had it not. */
  private expects({ song, position }: Place, now: Ticks): boolean {
    const { trail } = this;
    const { playback, settings } = this.services;
    const { anchor, playing } = playback;
    const head = playback.position(now);
    if (song.id !== anchor.song || anchor.reversed) return false;
    if (!trail && !playing && head === anchor.passStart) return false;
    // A new pass any nearer could take in cues that have been sent.
    const ahead = playing ? SLACK : seconds(settings().tolerance) + LONGEST_LATENCY;
    if (position >= Math.min(head, trail?.position ?? head) - SLACK && position <= head + ahead) return true;
    return trail !== undefined && Math.abs(trail.position + now - trail.clock - position) <= SLACK;
  }

  private rest(
    place: Place,
    how: { inPass: boolean; scrubbed: boolean; fleeting: boolean },
    now: Ticks,
  ): void {
    const { playback } = this.services;
    const song = place.song.id;
    const position = clampTicks(place.position, 0, place.song.length);
    const there = song === playback.anchor.song && !playback.playing && playback.position(now) === position;
    if (how.inPass) {
      if (!there) playback.transport.pickUp(position, 0, position, now);
    } else if (position === 0 ? !this.standsBy(song) : !there) {
      const fleeting = how.fleeting || position === place.song.length;
      this.services.relocate({ song, position, fleeting }, () =>
        this.begin(song, position, how.scrubbed, now),
      );
    }
  }

  /** Whether the song has been cued, and nothing played since. */
  private standsBy(song: string): boolean {
    const { anchor } = this.services.playback;
    const untouched = !this.trail && anchor.speed === 0 && anchor.position === 0;
    return anchor.song === song && anchor.cued === anchor.pass && untouched;
  }

  /** Going back to a song's top cues it, which in show mode lets its cues fire again. */
  private begin(song: string, start: Ticks, scrubbed: boolean, now: Ticks): void {
    const { transport, anchor } = this.services.playback;
    if (start < SLACK || song !== anchor.song) transport.cue(song, now);
    else transport.pause(now);
    if (start > 0) transport.seek(start, now, scrubbed);
  }
}
