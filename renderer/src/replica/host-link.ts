import { type HostMessage, newsFromBytes, type StreamNews, type WindowMessage } from '@sequoia/sdk/internal';
import { HostClock } from './host-clock';
import { Cell } from './signal';

const RECONNECT_MS = 300;
const PING_EVERY_MS = 1000;
const FIRST_PINGS = 5;
/** Over a network, a socket can die without a word. On this machine, silence only means a busy host. */
const MOST_UNANSWERED_PINGS = /^(127\.0\.0\.1|localhost)$/.test(location.hostname) ? Infinity : 10;

export type News = Exclude<HostMessage, { type: 'reply' | 'pong' }>;

/** The socket to the host. It comes back by itself, and the host then sends everything afresh. */
export class HostLink {
  readonly clock = new HostClock();
  readonly connected = new Cell(false);
  onStream: (news: StreamNews) => void = () => {};
  private socket: WebSocket | undefined;
  private readonly waiting = new Map<number, (error?: string) => void>();
  private lastId = 0;
  private unanswered = 0;

  constructor(private readonly onNews: (news: News) => void) {
    this.connect();
    setInterval(() => (++this.unanswered > MOST_UNANSWERED_PINGS ? this.drop() : this.ping()), PING_EVERY_MS);
  }

  send(message: WindowMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Runs a command on the host, as of a local time. Resolves with the reason if it is refused. */
  command(command: string, args: unknown, given: number): Promise<string | undefined> {
    if (!this.connected.value) return Promise.resolve('The host is away, so that was not done');
    const id = ++this.lastId;
    this.send({ type: 'command', id, command, args, at: this.clock.at(given) });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private ping(): void {
    this.send({ type: 'ping', sent: performance.now() });
  }

  private connect(): void {
    const socket = new WebSocket(`ws://${location.host}/socket`);
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    // An anchor means nothing until the host's clock is known, so news waits for the first answers.
    let early: News[] | undefined = [];
    let pongs = 0;
    socket.onopen = () => this.ping();
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.unanswered = 0;
      if (typeof data !== 'string') return this.onStream(newsFromBytes(new Uint8Array(data)));
      const received = performance.now();
      const message = JSON.parse(data) as HostMessage;
      if (message.type === 'reply') {
        this.waiting.get(message.id)?.(message.error);
        this.waiting.delete(message.id);
      } else if (message.type !== 'pong') {
        if (early) early.push(message);
        else this.onNews(message);
      } else {
        this.clock.sample(message.sent, message.clock, received);
        if (++pongs < FIRST_PINGS) this.ping();
        else if (early) {
          for (const news of early) this.onNews(news);
          early = undefined;
          this.connected.set(true);
        }
      }
    };
    socket.onclose = () => this.drop();
  }

  private drop(): void {
    const { socket } = this;
    this.unanswered = 0;
    if (!socket) return;
    this.socket = undefined;
    Object.assign(socket, { onmessage: null, onclose: null }).close();
    this.connected.set(false);
    for (const resolve of this.waiting.values()) resolve('The host went away before it answered');
    this.waiting.clear();
    setTimeout(() => this.connect(), RECONNECT_MS);
  }
}
