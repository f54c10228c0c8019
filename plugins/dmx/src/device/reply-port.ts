import { createSocket, type Socket } from 'node:dgram';
import { networkInterfaces } from 'node:os';
import { ownAddressFor } from './link';

export interface Asker {
  /** Where its output sends to. */
  address: string;
  port: number;
  /** Without it, the output doesn't poll. */
  heard?(packet: Buffer, from: string): void;
}

function isThisComputer(address: string): boolean {
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return address.startsWith('127.') || own.some((one) => one.address === address);
}

/**
 * Nodes answer to Art-Net's own port, so all outputs share one socket there. It is never shared with another program,
 * nor held while an output sends to that port of this computer: either would take the levels from their receiver.
 */
export class ReplyPort {
  /** Why answers can't be heard, if they can't. */
  deaf: string | undefined;
  private readonly askers = new Map<object, Asker>();
  private bound: { socket: Socket; address: string } | undefined;

  constructor(private readonly port: number) {}

  /** Says what an output needs now, and tries again for a port that was in use. */
  want(owner: object, asker: Asker | undefined): void {
    if (asker) this.askers.set(owner, asker);
    else this.askers.delete(owner);
    const askers = [...this.askers.values()];
    const theirs = askers.some(({ address, port }) => port === this.port && isThisComputer(address));
    const polling = theirs ? [] : askers.filter(({ heard }) => heard);
    // The wildcard sorts first, and serves them all.
    const [address] = polling.map((one) => ownAddressFor(one.address)).sort();
    if (theirs) this.deaf = `port ${this.port} is left to the receiver on this computer`;
    if (address === this.bound?.address) return;
    this.release();
    if (address !== undefined) this.bind(address);
  }

  private release(): void {
    this.bound?.socket.close();
    this.bound = undefined;
  }

  private bind(address: string): void {
    const socket = createSocket('udp4');
    this.bound = { socket, address };
    socket
      .on('listening', () => {
        this.deaf = undefined;
      })
      .on('message', (packet, from) => {
        for (const asker of this.askers.values()) asker.heard?.(packet, from.address);
      })
      .on('error', ({ code }: NodeJS.ErrnoException) => {
        if (this.bound?.socket !== socket) return;
        this.release();
        this.deaf =
          code === 'EADDRINUSE'
            ? `port ${this.port} is in use by another program`
            : `port ${this.port} can't be opened (${code})`;
      })
      .bind(this.port, address);
  }
}
