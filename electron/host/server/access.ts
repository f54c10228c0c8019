import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Rejection } from '../rejection';

/** Only `control` can change anything. */
export const ROLES = ['control', 'program', 'crew'] as const;
export type Role = (typeof ROLES)[number];

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Decides who a request is from, for the server on loopback or for one on the LAN. */
export class Access {
  constructor(
    private readonly tokens: Readonly<Record<Role, string>>,
    readonly side: 'loopback' | 'lan',
  ) {}

  /** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. */
  checkSource(request: IncomingMessage): void {
    const { host, origin } = request.headers;
    const { localAddress, localPort } = request.socket;
    const names = this.side === 'lan' ? [localAddress] : LOOPBACK;
    if (!names.some((name) => host === `${name}:${localPort}` || (localPort === 80 && host === name))) {
      throw new Rejection(403, `The Host "${host}" is not this machine`);
    }
    if (origin !== undefined && origin !== `http://${host}`) {
      throw new Rejection(403, `Pages from ${origin} may not use this host`);
    }
  }

  /** The request's role, which has to be one of `allowed`. A bearer token outranks any cookie. */
  require(request: IncomingMessage, allowed: readonly Role[]): Role {
    const { authorization, cookie = '' } = request.headers;
    const offered = authorization
      ? [authorization.replace(/^Bearer\s+/i, '')]
      : cookie.split(';').flatMap((pair) => /^\s*sequoia-[\w-]+=(.*)$/.exec(pair)?.[1] ?? []);
    const held = ROLES.filter((one) =>
      offered.some((token) => timingSafeEqual(digest(token), digest(this.tokens[one]))),
    );
    if (held.length === 0) throw new Rejection(401, 'This needs a valid token: Authorization: Bearer TOKEN');
    if (this.side === 'lan' && held.includes('control'))
      throw new Rejection(403, 'The control token works only on the machine that runs the show');
    const role = held.find((one) => allowed.includes(one));
    if (!role) throw new Rejection(403, `The ${held[0]} token is read-only, and can't do this`);
    return role;
  }

  /** Browsers share cookies between ports, so the name has the port in it. */
  cookieFor(request: IncomingMessage, role: Role): string {
    return `sequoia-${request.socket.localPort}-${role}=${this.tokens[role]}; Path=/; HttpOnly; SameSite=Strict`;
  }
}
