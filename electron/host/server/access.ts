import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Rejection } from '../rejection';

/** Only `control` can change anything. */
export const ROLES = ['control', 'program', 'crew'] as const;
export type Role = (typeof ROLES)[number];

const LOOPBACK = ['127.0.0.1', 'localhost', '[::1]'];
const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Decides who a request is from. */
export class Access {
  constructor(private readonly tokens: Readonly<Record<Role, string>>) {}

  /** A foreign Host is DNS rebinding, and a foreign Origin is another site's page. */
  checkSource(request: IncomingMessage): void {
    const { host, origin } = request.headers;
    if (!LOOPBACK.some((name) => host === `${name}:${request.socket.localPort}`)) {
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
    const role = ROLES.find((one) =>
      offered.some((token) => timingSafeEqual(digest(token), digest(this.tokens[one]))),
    );
    if (!role) throw new Rejection(401, 'This needs a valid token: Authorization: Bearer TOKEN');
    if (!allowed.includes(role))
      throw new Rejection(403, `The ${role} token is read-only, and can't do this`);
    return role;
  }

  /** Browsers share cookies between ports, so the name has the port in it. */
  cookieFor(request: IncomingMessage, role: Role): string {
    return `sequoia-${request.socket.localPort}-${role}=${this.tokens[role]}; Path=/; HttpOnly; SameSite=Strict`;
  }
}
