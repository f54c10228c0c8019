import { type IncomingMessage, type ServerResponse, STATUS_CODES } from 'node:http';
import { Refusal } from '@sequoia/sdk';
import { messageOf } from '@sequoia/sdk/internal';
import { Rejection } from '../rejection';
import type { Access, Role } from './access';
import { SECURITY_HEADERS, sendJson } from './http';
import type { Route } from './route';

export function requestHandler(
  table: readonly Route[],
  access: Access,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  return async (request, response) => {
    let role: Role | undefined;
    try {
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
      access.checkSource(request);
      const [pathname = '', search] = (request.url ?? '').split('?');
      const matching = table.filter(([, pattern]) => pattern.test(pathname));
      const route = matching.find(([method]) => method === request.method);
      if (!route && matching[0]) throw new Rejection(405, `${pathname} takes ${matching[0][0]}`);
      if (!route) throw new Rejection(404, `There is nothing at ${pathname}`);
      const [, pattern, roles, answer] = route;
      if (roles !== 'anyone') role = access.require(request, roles);
      const parts = pattern.exec(pathname)?.slice(1) ?? [];
      const result = await answer({ request, response, parts, role, query: new URLSearchParams(search) });
      if (result !== undefined) sendJson(response, result);
    } catch (error) {
      const status = error instanceof Rejection ? error.status : error instanceof Refusal ? 409 : 500;
      // The cause may name a file.
      const toViewer = role !== undefined && role !== 'control';
      if (response.headersSent) response.destroy();
      else sendJson(response, { error: toViewer ? STATUS_CODES[status] : messageOf(error) }, status);
    }
  };
}
