import { Refusal, type Ticks, ticks } from '@sequoia/sdk';
import type { Anchor } from '@sequoia/sdk/internal';
import type { Session } from '../session/session';
import { AsRun, type AsRunPlace, type Stint } from './as-run';
import { judgeCrash, type Pulse } from './recovery';

const BEAT_MS = 250;
/** More changes than this in one beat, as from a fader, wait for the next. */
const PROMPT_CHANGES = 12;

/** What the transport did while no host was running. */
export interface Outage {
  /** When the last host was known to be alive. */
  since: number;
  /** The last host's, and one for each song's end since. */
  anchors: Anchor[];
  /** Outputs that were armed are to be armed again. */
  arms: boolean;
}

/** Enters and leaves show mode. While it is on, keeps the as-run and all that the next host needs after a crash. */
export class ShowMode {
  /** Set if this session carries on from a crash. */
  outage: Outage | undefined;
  private running: { asRun: AsRun; timer: NodeJS.Timeout } | undefined;
  private stints: Stint[] = [];
  private changes = 0;
  private crashes: number[] = [];

  constructor(
    private readonly session: Session,
    /** What the last host left, if it crashed in show mode. */
    private readonly lastPulse: Pulse | undefined,
    private readonly writeLiveFile: () => void,
  ) {}

  get on(): boolean {
    return this.session.live.showMode !== undefined;
  }

  get pulse(): Pulse | undefined {
    const { running, crashes, session } = this;
    if (!running) return undefined;
    const [clock, wall] = [session.services.clock.now(), Date.now()];
    const { anchor, follows: led } = session.playback;
    return { clock, wall, anchor, led, crashes, asRun: running.asRun.place };
  }

  /** For work that would change something outside the document, or be wasted on one that is locked. */
  refuseEdit(): void {
    if (this.on) throw new Refusal('Show mode is on, so editing is locked; leave show mode first');
  }

  enter(at: Ticks): void {
    if (this.on) return;
    const { session } = this;
    session.refuseWhileRecording('enter show mode');
    session.rewinder.letGo(at);
    this.start(this.stint());
    session.setLive({ showMode: { pass: session.playback.transport.playhead().pass } });
    session.services.log.write('info', 'Show mode is on');
  }

  leave(): void {
    if (!this.on) return;
    this.close();
    this.crashes = [];
    this.session.setLive({ showMode: undefined });
    this.writeLiveFile();
    this.session.services.log.write('info', 'Show mode is off');
  }

  /** Takes up a show that was left in show mode. */
  reopen(): void {
    if (!this.on) return;
    const pulse = this.lastPulse;
    const { playback, services, show } = this.session;
    const verdict = pulse && judgeCrash(pulse, services.clock.now(), Date.now());
    if (verdict?.playsOn && pulse && show.songs.some(({ id }) => id === pulse.anchor.song)) {
      const { anchor, clock: since, asRun, led = false } = pulse;
      this.crashes = verdict.crashes;
      this.start({ ...this.stint(), since: ticks(since), anchor }, asRun);
      this.outage = { since, anchors: playback.carryOn(anchor, led), arms: verdict.arms };
    } else this.start(this.stint());
    // So that this host counts towards a crash loop however soon it dies.
    this.follow();
    services.log.write(
      verdict && !verdict.arms ? 'error' : 'notice',
      verdict?.message ?? 'The show was closed in show mode, which is still on. Outputs are disarmed',
    );
  }

  /** The anchor or the live state has changed. Windows and devices are told first, since they asked first. */
  follow(): void {
    if (!this.running || this.stints.push(this.stint()) > 1) return;
    if (++this.changes <= PROMPT_CHANGES) queueMicrotask(() => this.writeDown());
  }

  close(): void {
    const { running } = this;
    this.running = undefined;
    clearInterval(running?.timer);
    running?.asRun.follow([...this.stints.splice(0), this.stint()], true);
  }

  private start(stint: Stint, from?: AsRunPlace): void {
    const beat = (): void => {
      this.changes = 0;
      this.writeDown();
    };
    this.running = { asRun: new AsRun(this.session, stint, from), timer: setInterval(beat, BEAT_MS).unref() };
  }

  private writeDown(): void {
    if (!this.running) return;
    this.running.asRun.follow([...this.stints.splice(0), this.stint()]);
    this.writeLiveFile();
  }

  private stint(): Stint {
    const { services, playback, live } = this.session;
    return { since: services.clock.now(), anchor: playback.anchor, live: live.objects };
  }
}
