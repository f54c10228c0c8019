import { type Id, z } from '@sequoia/sdk';
import { CREW_IS_FULL, type CrewNews, type CrewPing } from '@sequoia/sdk/internal';
import type { WebSocket } from 'ws';
import type { Desk } from '../../desk';
import { hearMessages } from '../messages';
import { CrewFeed } from './crew-feed';

const MOST_PHONES = 100;
export const LONGEST_PING_BYTES = 512;
/** A phone pings twice a second. One that isn't answered for this long has gone, or doesn't read. */
const GONE_AFTER_MS = 5000;
/** Nothing more is queued for a phone that has this much still to read. */
const BEHIND_BYTES = 64_000;
const MOST_PINGS_A_SECOND = 50;

const pingSchema: z.ZodType<CrewPing> = z.strictObject({ sent: z.number(), camera: z.string().nullable() });

interface Phone {
  camera: Id | null;
  has: readonly Buffer[];
  answeredAt: number;
  second: { from: number; pings: number };
}

/** The crew's sockets. Each is sent the present state when it can take it, and never a backlog. */
export class Phones {
  private readonly phones = new Map<WebSocket, Phone>();
  private readonly feed: CrewFeed;

  constructor(
    private readonly desk: Desk,
    private readonly onChange: () => void,
  ) {
    this.feed = new CrewFeed(desk, () => {
      for (const [socket, phone] of this.phones) {
        if (performance.now() - phone.answeredAt > GONE_AFTER_MS) socket.terminate();
        else this.catchUp(socket, phone);
      }
    });
  }

  get cameras(): (Id | null)[] {
    return [...this.phones.values()].map(({ camera }) => camera);
  }

  welcome(socket: WebSocket): void {
    if (this.phones.size >= MOST_PHONES) {
      socket.on('error', () => socket.terminate());
      socket.close(CREW_IS_FULL);
      return;
    }
    const now = performance.now();
    const phone: Phone = { camera: null, has: [], answeredAt: now, second: { from: now, pings: 0 } };
    this.phones.set(socket, phone);
    hearMessages(socket, pingSchema, (ping) => this.answer(socket, phone, ping));
    socket.on('close', () => {
      this.phones.delete(socket);
      if (this.phones.size === 0) this.feed.stop();
      this.onChange();
    });
    if (this.phones.size === 1) this.feed.start();
    this.onChange();
  }

  dropAll(): void {
    for (const socket of this.phones.keys()) socket.terminate();
  }

  private answer(socket: WebSocket, phone: Phone, { sent, camera }: CrewPing): void {
    const now = performance.now();
    if (now - phone.second.from > 1000) phone.second = { from: now, pings: 0 };
    if (++phone.second.pings > MOST_PINGS_A_SECOND) socket.terminate();
    if (!this.catchUp(socket, phone)) return;
    phone.answeredAt = now;
    socket.send(JSON.stringify({ type: 'pong', sent, clock: this.desk.clock.now() } satisfies CrewNews));
    if (camera === phone.camera) return;
    phone.camera = camera;
    this.onChange();
  }

  /** Returns whether the phone has been sent all the news. */
  private catchUp(socket: WebSocket, phone: Phone): boolean {
    if (socket.readyState !== socket.OPEN || socket.bufferedAmount > BEHIND_BYTES) return false;
    const { news } = this.feed;
    for (const bytes of news) if (!phone.has.includes(bytes)) socket.send(bytes, { binary: false });
    phone.has = news;
    return true;
  }
}
