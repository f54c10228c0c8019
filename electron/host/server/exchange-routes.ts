import type { ServerResponse } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { exportArgs } from '../commands/exchange-commands';
import type { Desk } from '../desk';
import { exchangeOf } from '../exchange/exchange';
import { LIMITS, type Source } from '../exchange/job';
import { formatOf } from '../exchange/transfers';
import { readBody, refuseLongUpload } from './messages';
import { type Call, CONTROL, type Route } from './route';
import { withNews } from './with-news';

/** A window cancels a job by hanging up. */
export function whileHeard(response: ServerResponse): AbortSignal {
  const controller = new AbortController();
  response.on('close', () => controller.abort());
  return controller.signal;
}

/** The window's own ways in, which unlike commands answer with what was understood and left out. */
export function exchangeRoutes(desk: Desk): Route[] {
  const exchange = exchangeOf(desk);

  const sourceOf = async ({ request, query }: Call): Promise<Source> => {
    const [path, name] = [query.get('path'), query.get('name') ?? ''];
    if (path) return { path: exchange.locate(path) };
    formatOf(desk.registry, 'importers', name);
    refuseLongUpload(request, name, LIMITS.fileBytes);
    return { name, bytes: new Uint8Array(await buffer(request)) };
  };

  /** Answers come in the query, each under its question's id with a dot before it. */
  const preview = async (call: Call): Promise<object> => {
    const signal = whileHeard(call.response);
    const answers = [...call.query].flatMap(([key, value]) =>
      key.startsWith('.') ? [[key.slice(1), value]] : [],
    );
    return exchange.preview(await sourceOf(call), Object.fromEntries(answers), { signal });
  };

  const accept = ({ parts: [id = ''] }: Call): object => {
    exchange.accept(id);
    desk.flush();
    return { ok: true };
  };

  const write = async ({ request, response }: Call): Promise<void> => {
    const args = await readBody(request, exportArgs);
    return withNews(response, async (watch) => exchange.export(args, { ...watch, seconds: args.timeLimit }));
  };

  return [
    ['POST', /^\/api\/imports$/, CONTROL, preview],
    ['POST', /^\/api\/imports\/(\w+)$/, CONTROL, accept],
    ['POST', /^\/api\/exports$/, CONTROL, write],
  ];
}
