import type { Id } from '@sequoia/sdk';
import {
  CREW_IS_FULL,
  type CrewAir,
  type CrewNews,
  type CrewPing,
  type CrewSheet,
} from '@sequoia/sdk/internal';
import { HostClock } from '../replica/host-clock';

const PING_EVERY_MS = 400;
/** What the host said is shown for this long after the last ping that it answered. */
const FRESH_MS = 1500;
/** A connection that has been silent for this long is given up for a new one. */
const GIVE_UP_MS = 4000;
const FIRST_PINGS = 5;

export type LinkState = 'live' | 'connecting' | 'lost' | 'refused' | 'full';

/** Some phones stop `performance.now()` while they sleep, and the wall clock may be set. So both are read. */
interface Moment {
  steady: number;
  wall: number;
}

const now = (): Moment => ({ steady: performance.now(), wall: Date.now() });
const since = ({ steady, wall }: Moment): number =>
  Math.max(performance.now() - steady, Math.abs(Date.now() - wall));

/** One try at reaching the host, and all that it has heard. Nothing carries over to the next. */
interface Attempt {
  began: Moment;
  stop: AbortController;
  socket?: WebSocket;
  pings: Map<number, Moment>;
  pongs: number;
  /** When the last ping that has been answered was sent. An answer that was held up proves nothing later. */
  confirmed?: Moment;
}

/** The phone's line to the host. It knows when what it has can't be trusted, and comes back by itself. */
export class CrewLink {
  readonly clock = new HostClock();
  sheet: CrewSheet | null = null;
  air: CrewAir | null = null;
  private attempt: Attempt | undefined;
  private trouble: Exclude<LinkState, 'live'> = 'connecting';
  private lastHeard = now();

  constructor(
    private readonly token: string | null,
    private readonly camera: () => Id | null,
  ) {
    this.beat();
    setInterval(() => this.beat(), PING_EVERY_MS);
  }

  get state(): LinkState {
    const confirmed = this.attempt?.confirmed;
    if (confirmed && since(confirmed) < FRESH_MS) return 'live';
    return this.trouble === 'connecting' && this.silentMs > GIVE_UP_MS ? 'lost' : this.trouble;
  }

  get silentMs(): number {
    return since(this.lastHeard);
  }

  /** For a page that is put away or comes back: what it shows must not be taken for the present. */
  distrust(): void {
    if (!this.attempt) return;
    this.attempt.confirmed = undefined;
    this.attempt.pings.clear();
    this.beat();
  }

  private beat(): void {
    const { attempt } = this;
    if (attempt && Math.min(since(attempt.began), this.silentMs) > GIVE_UP_MS) this.end(attempt);
    if (this.attempt) this.ping(this.attempt);
    else void this.connect();
  }

  private ping({ socket, pings }: Attempt): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    const moment = now();
    pings.set(moment.steady, moment);
    socket.send(JSON.stringify({ sent: moment.steady, camera: this.camera() } satisfies CrewPing));
  }

  private end(attempt: Attempt, trouble?: 'refused' | 'full'): void {
    attempt.stop.abort();
    attempt.socket?.close();
    if (attempt !== this.attempt) return;
    attempt.confirmed = undefined;
    // A phone that was turned away tries again only once this attempt's time is up.
    if (trouble) this.trouble = trouble;
    else this.attempt = undefined;
  }

  private async connect(): Promise<void> {
    const attempt: Attempt = { began: now(), stop: new AbortController(), pings: new Map(), pongs: 0 };
    this.attempt = attempt;
    const headers = this.token ? { Authorization: `Bearer ${encodeURIComponent(this.token)}` } : undefined;
    // A socket that is refused isn't told why, so this also tells a wrong token from a host that is away.
    const role = await fetch('/api/session', {
      method: 'POST',
      headers,
      credentials: 'same-origin',
      signal: attempt.stop.signal,
    })
      .then(async (answer) => ((await answer.json()) as { role?: string }).role ?? 'none')
      .catch(() => undefined);
    if (attempt !== this.attempt) return;
    if (role === undefined) return this.end(attempt);
    if (role !== 'crew' && role !== 'control') return this.end(attempt, 'refused');
    const socket = new WebSocket(`ws://${location.host}/crew/socket`);
    attempt.socket = socket;
    socket.onopen = () => this.ping(attempt);
    socket.onclose = ({ code }) => this.end(attempt, code === CREW_IS_FULL ? 'full' : undefined);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      if (attempt === this.attempt) this.hear(attempt, JSON.parse(data) as CrewNews);
    };
  }

  private hear(attempt: Attempt, news: CrewNews): void {
    if (news.type === 'sheet') this.sheet = news.sheet;
    else if (news.type === 'air') this.air = news.air;
    else {
      const sent = attempt.pings.get(news.sent);
      attempt.pings.delete(news.sent);
      if (!sent) return;
      if (since(sent) < FRESH_MS) this.clock.sample(news.sent, news.clock, performance.now());
      attempt.confirmed = sent;
      this.lastHeard = sent;
      this.trouble = 'lost';
      if (++attempt.pongs < FIRST_PINGS) this.ping(attempt);
    }
  }
}
