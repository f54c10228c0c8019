import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import { messageOf } from '@sequoia/sdk/internal';
import { type WebSocket, WebSocketServer } from 'ws';
import { Rejection } from '../rejection';
import type { Access, Role } from './access';
import { LONGEST_PING_BYTES } from './crew/phones';
import { MAX_MESSAGE_BYTES } from './messages';

/** Who may open each socket. */
export const SOCKETS = {
  '/socket': ['control', 'program'],
  '/crew/socket': ['control', 'crew'],
  '/timecode/socket': ['control'],
} as const satisfies Record<string, readonly Role[]>;

type Path = keyof typeof SOCKETS;

export function upgradeHandler(
  welcomes: Record<Path, (socket: WebSocket, role: Role) => void>,
  access: Access,
): (request: IncomingMessage, stream: Duplex, head: Buffer) => void {
  const upTo = (maxPayload: number): WebSocketServer => new WebSocketServer({ noServer: true, maxPayload });
  const servers = {
    '/socket': upTo(MAX_MESSAGE_BYTES),
    '/crew/socket': upTo(LONGEST_PING_BYTES),
    '/timecode/socket': upTo(MAX_MESSAGE_BYTES),
  };
  return (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    try {
      access.checkSource(request);
      if (!Object.hasOwn(SOCKETS, request.url ?? '')) throw new Rejection(404, 'There is no socket there');
      const path = request.url as Path;
      const role = access.require(request, SOCKETS[path]);
      servers[path].handleUpgrade(request, stream, head, (socket) => welcomes[path](socket, role));
    } catch (error) {
      const status = error instanceof Rejection ? error.status : 400;
      const body = JSON.stringify({ error: messageOf(error) });
      const lines = [
        `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
        'Connection: close',
        'Content-Type: application/json; charset=utf-8',
        `Content-Length: ${Buffer.byteLength(body)}`,
      ];
      stream.end([...lines, '', body].join('\r\n'), () => stream.destroy());
    }
  };
}
