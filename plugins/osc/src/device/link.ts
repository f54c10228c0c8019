import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { isIP, isIPv6 } from 'node:net';
import { toBuffer } from 'osc-min';
import type { Message } from '../message';

const RETRY_MS = { lookup: 1000, connect: 200 };
/** How often a name is looked up again, in case its machine has moved. */
const LOOKUP_MS = 10_000;
/** Another machine reports a closed port only about once a second, so it takes this long to know that it has stopped. */
const ACCEPTED_MS = 1500;
/** Windows has the second for a closed port. */
const REFUSALS = ['ECONNREFUSED', 'ECONNRESET'];

/** The address that each name last had. An edit makes a driver anew, which then needn't wait for a lookup. */
const known = new Map<string, string>();

export interface LinkListener {
  /** `cause` or `open` may have changed. */
  onChange(): void;
  /** What was sent so far may not have arrived, and what is sent now should. */
  onRestored(): void;
  /** It has a new `route`. */
  onConnected(): void;
  onPacket(packet: Buffer): void;
}

/** A UDP socket to one device. It is connected, so that the system tells it of a closed port. */
export class Link {
  /** Why messages are not getting there. While the link is `open` they are still sent. */
  cause: string | undefined;
  /** The device's address, and that of this machine on the way to it. */
  route: { remote: string; local: string } | undefined;
  private socket: Socket | undefined;
  private address: string | undefined;
  private readonly queue: DataView[] = [];
  private sending = false;
  private closed = false;
  private readonly timers: Partial<Record<'lookup' | 'retry' | 'accepted', NodeJS.Timeout>> = {};

  constructor(
    private readonly host: string,
    private readonly port: number,
    private readonly listener: LinkListener,
  ) {
    const address = isIP(host) ? host : known.get(host);
    if (address) this.connect(address);
    if (!isIP(host)) void this.lookUp();
  }

  get open(): boolean {
    return this.socket !== undefined;
  }

  send(message: Message): void {
    if (!this.socket) return;
    this.queue.push(toBuffer(message));
    this.drain();
  }

  /** Messages are getting there. */
  accept(): void {
    if (this.cause === undefined) return;
    this.report(undefined);
    this.listener.onRestored();
  }

  /** What is queued still goes. */
  close(): void {
    this.closed = true;
    for (const timer of Object.values(this.timers)) clearTimeout(timer);
    if (this.queue.length === 0) this.drop();
  }

  /** A name that stops resolving keeps the address that it had. */
  private async lookUp(): Promise<void> {
    const { address, code } = await addressOf(this.host);
    if (this.closed) return;
    if (address && address !== this.address) {
      known.set(this.host, address);
      this.connect(address);
      this.listener.onRestored();
    }
    if (!this.address) this.report(`No machine has the name "${this.host}" (${code})`);
    this.timers.lookup = setTimeout(() => void this.lookUp(), this.address ? LOOKUP_MS : RETRY_MS.lookup);
  }

  /** With a `doubt`, that stays the cause until a message has gone through. */
  private connect(address: string, doubt?: string): void {
    this.drop();
    clearTimeout(this.timers.retry);
    this.address = address;
    const socket = createSocket(isIPv6(address) ? 'udp6' : 'udp4');
    this.socket = socket;
    socket.on('message', (packet) => this.listener.onPacket(packet));
    socket.on('error', (error) => this.fail(socket, error));
    socket.on('connect', () => {
      this.route = { remote: socket.remoteAddress().address, local: socket.address().address };
      if (!this.closed) this.listener.onConnected();
      this.report(doubt);
      this.drain();
    });
    socket.connect(this.port, address);
  }

  /** One at a time, so that a second try keeps its place. Each is done within the same turn of the event loop. */
  private drain(again = false): void {
    const { socket } = this;
    const [packet] = this.queue;
    if (!socket || !this.route || this.sending) return;
    if (!packet) {
      if (this.closed) this.drop();
      return;
    }
    this.sending = true;
    socket.send(packet, (error) => {
      if (socket !== this.socket) return;
      this.sending = false;
      // The system reports an earlier packet's failure in place of sending this one, which may well get through.
      const retry = error !== null && !again;
      if (!retry) this.queue.shift();
      if (error && (again || isRefusal(error))) this.fail(socket, error);
      else if (!error && this.cause && !this.closed)
        this.timers.accepted ??= setTimeout(() => this.accept(), ACCEPTED_MS);
      this.drain(retry);
    });
  }

  private fail(socket: Socket, error: NodeJS.ErrnoException): void {
    if (socket !== this.socket) return;
    const { host, port, address } = this;
    if (isRefusal(error)) {
      this.report(`The last message was refused: nothing listens on port ${port} of ${host}`);
      return;
    }
    const cause = `There is no way to port ${port} of ${host} (${error.code})`;
    if (address && this.route && !this.closed) {
      // The network may have changed beneath the socket, which keeps the address that it began with.
      this.connect(address, cause);
      return;
    }
    this.drop();
    this.queue.length = 0;
    this.report(cause);
    if (address && !this.closed)
      this.timers.retry = setTimeout(() => this.connect(address), RETRY_MS.connect);
  }

  private report(cause: string | undefined): void {
    clearTimeout(this.timers.accepted);
    this.timers.accepted = undefined;
    this.cause = cause;
    if (!this.closed) this.listener.onChange();
  }

  private drop(): void {
    this.socket?.close();
    [this.socket, this.route, this.sending] = [undefined, undefined, false];
  }
}

function isRefusal({ code = '' }: NodeJS.ErrnoException): boolean {
  return REFUSALS.includes(code);
}

async function addressOf(name: string): Promise<{ address?: string; code?: string }> {
  try {
    const all = await lookup(name, { all: true });
    // Show equipment seldom listens on IPv6.
    return all.find(({ family }) => family === 4) ?? all[0] ?? { code: 'ENODATA' };
  } catch (error) {
    return { code: (error as NodeJS.ErrnoException).code };
  }
}
