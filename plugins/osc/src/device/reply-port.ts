import { createSocket, type Socket } from 'node:dgram';
import { isIPv6 } from 'node:net';

export interface ReplyListener {
  onPacket(packet: Buffer, from: string): void;
  /** The port has been let go of; listen again to retry. */
  onError(error: NodeJS.ErrnoException): void;
}

/** A main and a backup machine answer to the same port, so destinations share these. */
const ports = new Map<string, { socket: Socket; listeners: Set<ReplyListener> }>();

/** Listens on one address of this machine, until the function that it returns is called. */
export function listenForReplies(address: string, port: number, listener: ReplyListener): () => void {
  const key = `${address} ${port}`;
  const shared = ports.get(key) ?? {
    socket: createSocket(isIPv6(address) ? 'udp6' : 'udp4'),
    listeners: new Set<ReplyListener>(),
  };
  const { socket, listeners } = shared;
  const release = (): void => {
    if (ports.get(key) !== shared) return;
    ports.delete(key);
    socket.close();
  };
  if (!ports.has(key)) {
    ports.set(key, shared);
    socket.on('message', (packet, from) => {
      for (const one of listeners) one.onPacket(packet, from.address);
    });
    socket.on('error', (error) => {
      release();
      for (const one of listeners) one.onError(error);
    });
    socket.bind(port, address);
  }
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) release();
  };
}
