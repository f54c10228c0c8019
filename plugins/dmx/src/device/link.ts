import { createSocket, type Socket } from 'node:dgram';
import dns from 'node:dns/promises';
import { once } from 'node:events';
import { broadcastRefused, multicastGroup, octetsOf, portOf } from '../destination';
import type { Output } from '../model';

/** Three of these are the time between Art-Net's polls. */
const CHECK_MS = 900;
/** A name is looked up again this often, since a node may get another address. */
const LOOKUP_MS = 10_000;
/** A send that failed is told for this long, since the system may fail only some of them. */
const FAILURE_MS = 2000;

interface LinkEvents {
  /** Its `address`, `down` or `failing` may have changed. */
  changed(): void;
  heard(packet: Buffer, from: string): void;
}

/** What to listen on for a node's answers: no more than loopback, if the node is there. */
export const ownAddressFor = (node: string): string => (node.startsWith('127.') ? '127.0.0.1' : '0.0.0.0');

function causeOf(error: unknown, { protocol, host, interface: from }: Output): string {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (syscall === 'getaddrinfo') return `The name ${host} can't be looked up (${code})`;
  if (syscall === 'setMulticastInterface') return `This computer has no interface with the address ${from}`;
  if (code === 'EACCES' && syscall === 'connect' && protocol !== 'artnet-broadcast')
    return broadcastRefused(host);
  const target = protocol === 'sacn-multicast' ? from : host;
  if (code === 'ENETUNREACH' || code === 'ENETDOWN') return `No network leads to ${target} (${code})`;
  return `Sending to ${target} failed (${code ?? message})`;
}

/** A UDP socket to an output's destination, which says what is wrong with it and mends itself. */
export class Link {
  /** Where packets go, while they can. For multicast it is one of the groups. */
  address: string | undefined;
  /** Why nothing can be sent. */
  down: string | undefined;
  private socket: Socket | undefined;
  private found: { address: string; at: number } | undefined;
  private failure: { cause: string; at: number } | undefined;
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly output: Output,
    private readonly events: LinkEvents,
  ) {
    void this.check();
  }

  /** Why packets have lately been lost. */
  get failing(): string | undefined {
    return this.failure && performance.now() - this.failure.at < FAILURE_MS ? this.failure.cause : undefined;
  }

  send(packet: Buffer, address = this.address): void {
    if (address !== undefined)
      this.socket?.send(packet, portOf(this.output), address, (error) => error && this.fail(error));
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    const { socket } = this;
    this.socket = undefined;
    // What was just sent leaves in this turn of the event loop.
    setImmediate(() => socket?.close());
  }

  private fail(error: Error): void {
    this.failure = { cause: causeOf(error, this.output), at: performance.now() };
    if (!this.closed) this.events.changed();
  }

  private async check(): Promise<void> {
    try {
      const address = await this.lookUp();
      await this.probe(address);
      if (this.socket && this.socket.address().address !== ownAddressFor(address)) {
        this.socket.close();
        this.socket = undefined;
      }
      this.socket ??= (await this.open(address))
        .on('error', (error) => this.fail(error))
        .on('message', (packet, from) => this.events.heard(packet, from.address));
      this.configure(this.socket);
      [this.address, this.down] = [address, undefined];
    } catch (error) {
      [this.address, this.down] = [undefined, causeOf(error, this.output)];
    }
    if (this.closed) return this.close();
    this.events.changed();
    this.timer = setTimeout(() => void this.check(), CHECK_MS);
  }

  private async lookUp(): Promise<string> {
    const { protocol, host } = this.output;
    if (protocol === 'sacn-multicast') return multicastGroup(1);
    if (octetsOf(host)) return host;
    if (this.found && performance.now() - this.found.at < LOOKUP_MS) return this.found.address;
    const { address } = await dns.lookup(host, { family: 4 }).catch((error: unknown) => {
      // A name server that fails in mid-show must not stop the lights.
      if (this.found) return this.found;
      throw error;
    });
    this.found = { address, at: performance.now() };
    return address;
  }

  /** Connecting a UDP socket sends nothing, but fails as sending would. So the status is true before arming. */
  private async probe(address: string): Promise<void> {
    const socket = await this.open(address);
    try {
      this.configure(socket);
      socket.connect(portOf(this.output), address);
      await once(socket, 'connect');
    } finally {
      socket.close();
    }
  }

  private async open(to: string): Promise<Socket> {
    const socket = createSocket('udp4');
    try {
      await once(socket.bind(0, ownAddressFor(to)), 'listening');
    } catch (error) {
      socket.close();
      throw error;
    }
    return socket;
  }

  private configure(socket: Socket): void {
    const { protocol, interface: from } = this.output;
    if (protocol === 'artnet-broadcast') socket.setBroadcast(true);
    if (protocol === 'sacn-multicast') socket.setMulticastInterface(from);
  }
}
