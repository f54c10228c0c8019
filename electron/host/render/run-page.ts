import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { Refusal, z } from '@sequoia/sdk';
import type { PageNews, PageOrder } from '@sequoia/sdk/internal';
import { causeOf } from '../file-errors';
import { Access } from '../server/access';
import { readBody } from '../server/messages';
import { requestHandler } from '../server/request-handler';
import { type Call, CONTROL, type Route } from '../server/route';
import { openHeadless } from './open-headless';
import type { OpenPage, PageOpener } from './page-opener';
import { pageRoutes } from './page-routes';
import type { Snapshot } from './snapshot';

export interface PageOptions {
  signal?: AbortSignal;
  /** It runs beside a show, which is to have the processor first. */
  gently?: boolean;
  /** What `at` means is up to the task. If this fails, so does the task. */
  onOutput(bytes: Buffer, at: number): void | Promise<void>;
  onProgress?(done: number): void;
}

/** A page that has said nothing for this long is stuck. One frame of a large stage may take many seconds. */
const SILENCE_LIMIT_MS = 180_000;

let openPage = openHeadless;

/** For a host inside the desktop app, which has a browser engine of its own. */
export function openPagesWith(opener: PageOpener): void {
  openPage = opener;
}

const newToken = (): string => randomBytes(24).toString('hex');

/**
 * Has an offscreen page do one task on a snapshot, and resolves with its notes once the page has gone. The page has
 * a server and a token of its own, so it can reach neither a host nor a device.
 */
export async function runPage(snapshot: Snapshot, order: PageOrder, options: PageOptions): Promise<string[]> {
  const { signal, onOutput, onProgress } = options;
  let end: (outcome: string[] | Error) => void = () => {};
  const ended = new Promise<string[] | Error>((resolve) => {
    end = resolve;
  });
  const fail = (cause: string): void => end(new Refusal(cause));
  const cancel = (): void =>
    fail(signal?.reason instanceof Refusal ? signal.reason.message : 'it was cancelled');
  const silence = setTimeout(() => fail('the page that draws it stopped answering'), SILENCE_LIMIT_MS);
  signal?.addEventListener('abort', cancel);
  if (signal?.aborted) cancel();

  const token = newToken();
  const access = new Access({ control: token, program: newToken(), crew: newToken() }, 'loopback');
  const signIn = ({ request, response }: Call): object => {
    response.setHeader('Set-Cookie', access.cookieFor(request, 'control'));
    return { role: 'control' };
  };
  const hear = async ({ request }: Call): Promise<object> => {
    const news = (await readBody(request, z.unknown())) as PageNews;
    silence.refresh();
    if (news.type === 'done') end(news.notes);
    else if (news.type === 'failed') fail(news.text);
    else if (news.done !== undefined) onProgress?.(news.done);
    return {};
  };
  const output = async ({ request, parts: [at] }: Call): Promise<object> => {
    const bytes = await buffer(request);
    try {
      await onOutput(bytes, Number(at));
    } catch (error) {
      fail(causeOf(error));
    }
    return {};
  };
  // It is never answered, so it closes only when the page does.
  const lifeline = ({ response }: Call): void => {
    response.on('close', () => fail('the page that draws it crashed')).flushHeaders();
  };
  const routes: Route[] = [
    ...pageRoutes(snapshot, order),
    ['POST', /^\/api\/session$/, CONTROL, signIn],
    ['POST', /^\/news$/, CONTROL, hear],
    ['POST', /^\/output\/(\d+)$/, CONTROL, output],
    ['GET', /^\/lifeline$/, CONTROL, lifeline],
  ];
  const server = createServer(requestHandler(routes, access));
  // Closing an idle connection can cross with the page's next request.
  server.keepAliveTimeout = 0;
  let page: OpenPage | undefined;
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    if (!signal?.aborted)
      page = await openPage(`http://127.0.0.1:${port}/#token=${token}`, options.gently === true);
    void page?.lost.then((cause) => fail(`the browser that draws it ended (${cause})`));
    const outcome = await ended;
    if (outcome instanceof Error) throw outcome;
    return outcome;
  } finally {
    signal?.removeEventListener('abort', cancel);
    await page?.close();
    server.close();
    server.closeAllConnections();
    clearTimeout(silence);
  }
}
