import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** Unlike fetch, this sends the path and the Host header as they are given. With a body it is a POST. */
export async function rawRequest(host, path: string, headers = {}, body?: string) {
  const method = body === undefined ? 'GET' : 'POST';
  const [response] = await once(request(host.url, { path, method, headers }).end(body), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
