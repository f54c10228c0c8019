import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Unpacked } from '@sequoia/sdk/internal';
import { packArgs, relinkArgs } from '../commands/packing-commands';
import type { Desk } from '../desk';
import { lostFiles, relink } from '../relinking/relink';
import { readBody, refuseLongUpload } from '../server/messages';
import { type Call, CONTROL, type Route } from '../server/route';
import { withNews } from '../server/with-news';
import { openZip, packOpenShow, refuseToOpenAnother } from './desk-packing';
import { refuseWithoutRoom, type Watch, ZIP_LIMITS } from './limits';
import { packedPlugins } from './packed-plugins';
import { failureOf, withScratch } from './scratch';

/** For the app's own window, which unlike a command's caller is told of progress and of what was found. */
export function packingRoutes(desk: Desk): Route[] {
  const shows = desk.home.folder('shows');

  const pack = async ({ request, response }: Call): Promise<void> => {
    const to = await readBody(request, packArgs);
    return withNews(response, (watch) => packOpenShow(desk, to, watch));
  };

  /** A browser doesn't tell where a dropped file is, so it sends it. A zip is read from its end, and is kept until then. */
  const receive = async ({ request }: Call, name: string, watch: Watch): Promise<Unpacked> => {
    refuseToOpenAnother(desk);
    await mkdir(shows, { recursive: true });
    return withScratch(shows, async (scratch) => {
      const zip = join(scratch, 'zip');
      try {
        await refuseWithoutRoom(scratch, 2 * Number(request.headers['content-length']));
        await pipeline(request, createWriteStream(zip));
      } catch (error) {
        throw failureOf(name, error, watch.signal);
      }
      return openZip(desk, { zip, name, to: { parent: shows } }, watch);
    });
  };

  const unpack = (call: Call): Promise<void> => {
    const [path, name] = [call.query.get('path'), call.query.get('name') ?? ''];
    if (!path) refuseLongUpload(call.request, name, ZIP_LIMITS.bytes);
    return withNews(call.response, (watch) =>
      path ? openZip(desk, { zip: resolve(shows, path) }, watch) : receive(call, name, watch),
    );
  };

  const lost = async (): Promise<object> => {
    await desk.findFiles();
    return lostFiles(desk.session);
  };

  const find = async ({ request }: Call): Promise<object> =>
    relink(desk, await readBody(request, relinkArgs));

  return [
    ['POST', /^\/api\/packs$/, CONTROL, pack],
    ['POST', /^\/api\/packs\/open$/, CONTROL, unpack],
    ['GET', /^\/api\/packs\/plugins$/, CONTROL, () => packedPlugins(desk.home, desk.session.store.path)],
    ['GET', /^\/api\/relink$/, CONTROL, lost],
    ['POST', /^\/api\/relink$/, CONTROL, find],
  ];
}
