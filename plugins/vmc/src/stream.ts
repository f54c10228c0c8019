import type { CaptureValue } from '@sequoia/plugin-performers';
import type { DriverStatus } from '@sequoia/sdk/device';
import { readPacket, type Said } from './protocol';
import { SenderState } from './sender-state';

/** A frame is several packets in a burst. It is passed on this long after the first, and so at most 125 times a second. */
const GATHER_MS = 8;
const DROPOUT_MS = 500;
const REPORT_MS = 1000;

export interface Listener {
  input(value: CaptureValue): void;
  setStatus(status: DriverStatus, cause: string): void;
}

/** Turns one port's packets into frames, and says how the stream is. */
export class Stream {
  private readonly sender = new SenderState();
  private phase: 'waiting' | 'live' | 'dropout' = 'waiting';
  private readonly malformed = { count: 0, cause: '' };
  private rate = { frames: 0, since: 0, perSecond: 0 };
  private gathering: NodeJS.Timeout | undefined;
  private silence: NodeJS.Timeout | undefined;
  private readonly reporting = setInterval(() => this.measure(), REPORT_MS);

  constructor(
    private readonly port: number,
    private readonly listener: Listener,
  ) {
    this.report();
  }

  receive(packet: Buffer): void {
    let messages: Said[];
    try {
      messages = readPacket(packet);
    } catch (error) {
      this.malformed.count++;
      this.malformed.cause = error instanceof Error ? error.message : String(error);
      return;
    }
    for (const said of messages) {
      if (this.sender.hear(said)) this.gathering ??= setTimeout(() => this.passOn(), GATHER_MS);
    }
  }

  close(): void {
    clearTimeout(this.gathering);
    clearTimeout(this.silence);
    clearInterval(this.reporting);
    if (this.phase !== 'waiting') this.listener.input('release');
  }

  private passOn(): void {
    this.gathering = undefined;
    this.listener.input(this.sender.frame());
    this.rate.frames++;
    clearTimeout(this.silence);
    this.silence = setTimeout(() => {
      this.listener.input('dropout');
      this.enter('dropout');
    }, DROPOUT_MS);
    if (this.phase !== 'live') this.enter('live');
  }

  private enter(phase: Stream['phase']): void {
    this.phase = phase;
    this.rate = { frames: 0, since: performance.now(), perSecond: 0 };
    this.report();
  }

  private measure(): void {
    const now = performance.now();
    const { frames, since } = this.rate;
    if (now - since > REPORT_MS / 2)
      this.rate = { frames: 0, since: now, perSecond: Math.round((frames * 1000) / (now - since)) };
    this.report();
  }

  private report(): void {
    const { port, phase, rate, malformed } = this;
    let text = `Waiting for VMC on port ${port}`;
    if (phase === 'live') text = rate.perSecond ? `Receiving ${rate.perSecond} frames a second` : 'Receiving';
    else if (!this.sender.tracking) text = 'The sender is not tracking';
    else if (phase === 'dropout') text = `No motion on port ${port}, so the pose is held`;
    if (malformed.count > 0)
      text = `${text}. Malformed packets dropped: ${malformed.count} (${malformed.cause})`;
    this.listener.setStatus(
      phase === 'live' ? 'ready' : phase === 'dropout' ? 'offline' : 'connecting',
      text,
    );
  }
}
