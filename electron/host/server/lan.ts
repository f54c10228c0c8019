import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { LanAddress } from '@sequoia/sdk/internal';
import { causeOf, errorCode } from '../file-errors';

/** Networks come and go, and a port that was in use may be let go of. */
const LOOK_EVERY_MS = 2000;
/** On each address. A phone's browser opens a few while it loads the page. */
const MOST_CONNECTIONS = 500;

export interface Network {
  name: string;
  address: string;
}

/** Home routers' addresses first, and last those that a machine gives itself when nobody answers. */
const LIKELY = [/^192\.168\./, /^10\./, /^(?!169\.254\.)/, /^/];

function systemNetworks(): Network[] {
  const rank = ({ address }: Network): number => LIKELY.findIndex((pattern) => pattern.test(address));
  return Object.entries(networkInterfaces())
    .flatMap(([name, all = []]) =>
      all.flatMap(({ address, family }) =>
        family === 'IPv4' && !address.startsWith('127.') ? { name, address } : [],
      ),
    )
    .sort((a, b) => rank(a) - rank(b));
}

export const whyNotListening = (port: number, error: unknown): string =>
  `Port ${port}: ${errorCode(error) === 'EADDRINUSE' ? 'it is already in use' : causeOf(error)}`;

/** A server on each of the machine's network addresses, all on one port. */
export class Lan {
  addresses: LanAddress[] = [];
  /** What shuts the server on each address, and drops its connections. */
  private readonly listening = new Map<string, () => void>();
  private timer: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(
    private readonly port: number,
    private readonly newServer: () => Server,
    private readonly onChange: () => void,
    private readonly networks: () => Network[] = systemNetworks,
  ) {}

  /** Resolves once it listens wherever it can, and follows the networks from then on. */
  async open(): Promise<void> {
    const networks = new Map(this.present().map(({ address, name }) => [address, name]));
    for (const [address, shut] of this.listening) if (!networks.has(address)) shut();
    this.addresses = await Promise.all(
      [...networks].map(async ([address, network]) => ({
        network,
        origin: new URL(`http://${address}:${this.port}`).origin,
        problem: this.listening.has(address) ? undefined : await this.listen(address),
      })),
    );
    if (this.closed) return this.close();
    this.timer = setTimeout(() => void this.open(), LOOK_EVERY_MS);
    this.onChange();
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
    for (const shut of this.listening.values()) shut();
  }

  /** Some systems refuse to list their networks, which is as good as having none. */
  private present(): Network[] {
    try {
      return this.networks();
    } catch {
      return [];
    }
  }

  /** Resolves with the cause if it can't. */
  private async listen(address: string): Promise<string | undefined> {
    const server = this.newServer();
    // The server's own list forgets a connection once that is a WebSocket.
    const connections = new Set<Socket>();
    server.maxConnections = MOST_CONNECTIONS;
    server.on('connection', (socket) => {
      connections.add(socket);
      socket.on('close', () => connections.delete(socket));
    });
    try {
      await once(server.listen(this.port, address), 'listening');
    } catch (error) {
      return whyNotListening(this.port, error);
    }
    // A connection that can't be accepted must not end the show.
    server.on('error', () => {});
    this.listening.set(address, () => {
      this.listening.delete(address);
      server.close();
      for (const socket of connections) socket.destroy();
    });
    return undefined;
  }
}
