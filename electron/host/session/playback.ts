import {
  frameAt,
  frames,
  type Id,
  Refusal,
  type Sequence,
  type Show,
  TICKS_PER_SECOND,
  type Ticks,
  ticks,
} from '@sequoia/sdk';
import {
  type Anchor,
  type ClockSource,
  clampTicks,
  type Instant,
  instantAt,
  loopAhead,
  songBeside,
  Transport,
  ZERO,
} from '@sequoia/sdk/internal';

export interface PlaybackServices {
  clock: ClockSource;
  show(): Show;
  /** How long sound takes to get from a command to the ear. */
  audioLead(): Ticks;
  onChange(): void;
  /** The playhead reached the song's end, or `stopAt`. Return true to say that this has been dealt with. */
  onEnd(at: Ticks): boolean;
}

/** The transport within a set list: it keeps the playhead in the song, and acts at the song's end. */
export class Playback {
  readonly transport: Transport;
  /** Forward play ends here and not with the song, as it does in a punch-in. */
  stopAt: Ticks | undefined;
  /** What Play plays at. J and L leave it alone. */
  speed = 1;
  /** Chase is on, so timecode may take the playhead at any moment. */
  chasing = false;
  /** Timecode has the playhead now. Nothing else steers it, and it holds at a song's end. */
  led = false;
  /** The run that timecode had when the last host crashed. It holds at its song's end too, until timecode is back. */
  awaited: number | undefined;
  private endTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly services: PlaybackServices,
    start: { song?: Id; position: number; pass: number; seen?: number; behind: number },
  ) {
    const known = services.show().songs.find((song) => song.id === start.song);
    // The seek that restores the position counts as the stored pass, so an override outlives a restart.
    this.transport = new Transport(
      services.clock,
      (known ?? this.firstSong()).id,
      () => this.changed(),
      start.pass - 1,
    );
    this.transport.seek(known ? clampTicks(start.position, 0, known.length) : ZERO);
    const now = services.clock.now();
    const instant = {
      ...instantAt(this.anchor, now),
      clock: ticks(now - start.behind),
      pass: start.seen ?? start.pass,
    };
    this.transport.resume(instant, 0, now, false);
  }

  get anchor(): Anchor {
    return this.transport.anchor;
  }

  get song(): Sequence {
    return this.services.show().songs.find((song) => song.id === this.anchor.song) ?? this.firstSong();
  }

  /** It is for timecode to say what comes after this song. */
  get follows(): boolean {
    return this.led || this.awaited === this.anchor.run;
  }

  get playing(): boolean {
    return this.anchor.speed !== 0;
  }

  /** Negative in a pre-roll, and never past the song's end. */
  position(at?: Ticks): Ticks {
    return ticks(Math.min(this.transport.playhead(at).position, this.song.length));
  }

  refuseWhileLed(): void {
    if (this.led) throw new Refusal('Timecode has the playhead; take the clock back to move it');
  }

  /** From the end, forward play starts over; and from the start, play at a speed that is set to reverse. */
  play(speed = this.speed): void {
    const { length } = this.song;
    if (speed > 0 && !this.playing && this.position() >= length) this.transport.seek(ZERO);
    if (speed < 0 && this.speed < 0 && !this.playing && this.position() <= 0) this.transport.seek(length);
    this.transport.play(speed, this.playing ? this.services.clock.now() : this.whenAudible());
  }

  /** Comes to rest on the frame that was on screen. */
  pause(at: Ticks): void {
    if (this.anchor.stepped) this.transport.pause();
    if (!this.playing) return;
    const { rate } = this.song;
    this.transport.pause(at, frames(frameAt(this.position(at), rate), rate));
  }

  seek(position: Ticks, scrubbed = false): void {
    const at = this.playing ? this.whenAudible() : this.services.clock.now();
    this.transport.seek(ticks(Math.min(position, this.song.length)), at, scrubbed);
  }

  /** Plays for exactly `duration` at the set speed, and stands still. It stops at the song's edge. */
  step(duration: Ticks): void {
    const now = this.services.clock.now();
    if (this.playing) this.pause(now);
    const end = this.stopAt ?? this.song.length;
    this.transport.step(duration, this.speed, { start: ZERO, end }, now);
    if (this.speed > 0 && this.position() >= end) this.services.onEnd(now);
  }

  /** Carries on from an instant of the past. */
  resume(from: Instant, speed: number): void {
    this.transport.resume(from, speed, speed === 0 ? this.services.clock.now() : this.whenAudible());
  }

  /** Goes on from the last host's anchor, through the ends of songs that have come since. Returns each anchor on the way. */
  carryOn(anchor: Anchor, led: boolean): Anchor[] {
    this.awaited = led ? anchor.run : undefined;
    this.transport.restore(anchor);
    const anchors = [anchor];
    while (this.anchor.speed > 0 && this.edgeDue() <= this.services.clock.now()) {
      this.finishSong(ticks(this.edgeDue()));
      anchors.push(this.anchor);
    }
    return anchors;
  }

  /** After an edit, which may have removed the song or changed its length. */
  followEdit(): void {
    if (this.song.id !== this.anchor.song) this.transport.cue(this.song.id);
    else if (!this.playing && this.anchor.position > this.song.length) this.transport.seek(this.song.length);
    else if (this.anchor.loop && this.anchor.loop.end > this.song.length) this.transport.setLoop(null);
    else this.watchEnd();
  }

  close(): void {
    clearTimeout(this.endTimer);
  }

  private firstSong(): Sequence {
    return this.services.show().songs[0] as Sequence;
  }

  private whenAudible(): Ticks {
    return ticks(this.services.clock.now() + this.services.audioLead());
  }

  private changed(): void {
    this.watchEnd();
    this.services.onChange();
  }

  /** The clock time at which the playhead will reach the edge that it is heading for. */
  private edgeDue(): number {
    const { anchor, song } = this;
    if (anchor.speed === 0 || loopAhead(anchor)) return Infinity;
    const edge = anchor.speed > 0 ? (this.stopAt ?? song.length) : ZERO;
    return anchor.clock + (edge - anchor.position) / anchor.speed;
  }

  private watchEnd(): void {
    clearTimeout(this.endTimer);
    const { anchor } = this;
    if (this.edgeDue() === Infinity) return;
    const due = ticks(this.edgeDue());
    const wait = ((due - this.services.clock.now()) / TICKS_PER_SECOND) * 1000;
    this.endTimer = setTimeout(
      () => {
        // Timers often fire early.
        if (this.services.clock.now() < due) this.watchEnd();
        else if (anchor.speed < 0) this.transport.pause(due, ZERO);
        else if (!this.services.onEnd(due) || this.led) this.finishSong(due);
      },
      Math.max(0, wait),
    );
  }

  private finishSong(at: Ticks): void {
    const { song, transport } = this;
    const { speed } = this.anchor;
    const next =
      song.atEnd === 'hold' || this.follows ? undefined : songBeside(this.services.show(), song, 1);
    if (!next) transport.pause(at, song.length);
    else transport.cue(next.id, at);
    if (next && song.atEnd === 'continue') transport.play(speed, at);
  }
}
