import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** Unlike fetch, this sends the path and the Host header as they are given. */
export async function ask(origin, method, path, headers = {}, body?: string) {
  const [response] = await once(request(origin, { path, method, headers }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** The same, of a host. With a body it is a POST. */
export const rawRequest = (host, path: string, headers = {}, body?: string) =>
  ask(host.url, body === undefined ? 'GET' : 'POST', path, headers, body);
