import type { Message } from '../message';
import type { Link, LinkListener } from './link';
import { listenForReplies } from './reply-port';

const BEAT_MS = 1000;
/** UDP may lose one or two. */
const MOST_UNANSWERED = 3;

/** Asks a device something each second. Any OSC from it is an answer. */
export class Heartbeat {
  answered = false;
  private unanswered = 0;
  private portFault: string | undefined;
  private replies: { local: string; stop(): void } | undefined;
  private readonly timer = setInterval(() => this.beat(), BEAT_MS);

  constructor(
    private readonly link: Link,
    private readonly question: Message,
    private readonly replyPort: number | null,
    private readonly listener: Pick<LinkListener, 'onChange' | 'onRestored'>,
  ) {
    this.beat();
  }

  get cause(): string | undefined {
    if (this.unanswered <= MOST_UNANSWERED) return this.portFault;
    return this.portFault ?? `It doesn't answer ${this.question.address}`;
  }

  hear(packet: Buffer): void {
    if (!/^(\/|#bundle)/.test(packet.toString('latin1', 0, 7))) return;
    const restored = this.cause !== undefined;
    [this.answered, this.unanswered, this.portFault] = [true, 0, undefined];
    this.link.accept();
    this.listener.onChange();
    if (restored) this.listener.onRestored();
  }

  close(): void {
    clearInterval(this.timer);
    this.replies?.stop();
  }

  /** Also to be called when the link has found its way. */
  listen(): void {
    const { replyPort: port, link } = this;
    const local = link.route?.local;
    if (port === null || local === undefined || local === this.replies?.local) return;
    this.replies?.stop();
    const stop = listenForReplies(local, port, {
      onPacket: (packet, from) => {
        if (from === link.route?.remote) this.hear(packet);
      },
      onError: ({ code }) => {
        this.replies = undefined;
        this.portFault =
          code === 'EADDRINUSE'
            ? `Reply port ${port} is in use by another program`
            : `Reply port ${port} can't be opened (${code})`;
        this.listener.onChange();
      },
    });
    this.replies = { local, stop };
  }

  private beat(): void {
    if (!this.link.open) return;
    this.listen();
    this.unanswered++;
    this.link.send(this.question);
    this.listener.onChange();
  }
}
