import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { Refusal, z } from '@sequoia/sdk';
import { applyKeymap, FACTORY_PARAMETERS, messageOf } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import type { CommandRegistry } from '../commands/command-registry';
import { cutReport } from '../cut-report';
import type { Desk } from '../desk';
import type { KeymapFile } from '../keymap/keymap-file';
import { answerKeymapRequest } from '../keymap/keymap-requests';
import { Rejection } from '../rejection';
import { refuseUnknownKind } from '../session/add-media';
import { parsed } from '../storage/check-show';
import { mediaFile } from '../storage/media-paths';
import { type Access, ROLES } from './access';
import { apiState } from './api-state';
import { companionFile } from './companion-file';
import { exchangeRoutes } from './exchange-routes';
import { listFolder, receiveMedia } from './file-routes';
import { readJson, SECURITY_HEADERS, sendFile, sendJson, sendText } from './http';
import { readRemembered, remember } from './remembered';
import { type Call, CONTROL, type Route, WINDOWS } from './route';
import { studioRoutes } from './studio-routes';

function routes(desk: Desk, commands: CommandRegistry, access: Access, keymap: KeymapFile): Route[] {
  const page = ({ response, parts }: Call): Promise<void> =>
    sendFile(
      response,
      join(appFiles.renderer, parts[0] ?? 'index.html'),
      'The window is not built; run npm run build',
    );

  const pluginFile = ({ response, parts: [id = '', name, extension] }: Call): void => {
    const entry = desk.plugins.files.get(id, `/plugins/${id}/${name}.js`);
    if (!entry) throw new Rejection(404, 'That version of the plugin is gone');
    if (extension === '.css') sendText(response, extension, entry.css);
    else
      sendText(
        response,
        '.js',
        `export default function (${FACTORY_PARAMETERS.join(', ')}) {${entry.code}\n}`,
      );
  };

  const media = async ({ response, query, parts: [id] }: Call): Promise<void> => {
    const { show, store } = desk.session;
    const found = show.media.find((one) => one.id === id);
    if (!found) throw new Rejection(404, 'The show has no such media');
    // A show from elsewhere can name any path, so only kinds of file that a plugin reads are served.
    refuseUnknownKind(desk.registry, found.path);
    const companion = query.get('companion');
    if (companion !== null) {
      const path = await companionFile(desk.registry, mediaFile(store.path, found.path), companion);
      const missing = `it needs ${companion} beside it. Put that there and open the show again, or use a file that holds everything`;
      return sendFile(response, path, missing);
    }
    return sendFile(response, mediaFile(store.path, found.path), `Missing media: ${found.path}`);
  };

  const reading = ({ response, parts: [id = '', version = ''] }: Call): void => {
    const packed = desk.readings.packed(id, version);
    if (!packed) throw new Rejection(404, 'That reading of the file is gone');
    response
      .writeHead(200, { 'Content-Type': 'application/octet-stream', 'Content-Length': packed.length })
      .end(packed);
  };

  const signIn = ({ request, response }: Call): object => {
    const role = access.require(request, ROLES);
    response.setHeader('Set-Cookie', access.cookieFor(request, role));
    return { role };
  };

  const listCommands = (): object =>
    applyKeymap(commands.summaries, keymap.state.rules).map((command) => ({
      ...command,
      // Keys that apply only within a plugin's panel would read as clashes.
      keys: command.keys
        .filter(({ when }) => !when || when === 'editing' || when === 'recording')
        .map(({ key }) => key),
    }));

  const runCommand = async ({ request, parts: [id = ''] }: Call): Promise<object> => {
    const received = desk.clock.now();
    await commands.run(id, await readJson(request), received);
    return { ok: true };
  };

  const upload = async ({ request, query }: Call): Promise<object> => {
    await receiveMedia(desk, request, query);
    return { ok: true };
  };

  const frozen = async ({ request }: Call): Promise<object> => {
    desk.noteFrozen(parsed(z.object({ plugin: z.string() }), await readJson(request), '').plugin);
    return { ok: true };
  };

  return [
    ['GET', /^\/(?:program)?$/, 'anyone', page],
    ['GET', /^\/(assets\/\w[\w.-]*)$/, 'anyone', page],
    ['POST', /^\/api\/session$/, 'anyone', signIn],
    ['GET', /^\/api\/state$/, ROLES, () => apiState(desk)],
    ['GET', /^\/api\/cuts$/, ROLES, () => cutReport(desk.session.worldAt(desk.clock.now()))],
    ['GET', /^\/api\/commands$/, ROLES, listCommands],
    ['POST', /^\/api\/commands\/([^/]+)$/, CONTROL, runCommand],
    [
      'POST',
      /^\/api\/forms\/([^/]+)$/,
      CONTROL,
      async ({ request, parts: [id = ''] }) => commands.form(id, await readJson(request)),
    ],
    ['GET', /^\/api\/folder$/, CONTROL, ({ query }) => listFolder(desk, query.get('path'))],
    [
      'POST',
      /^\/api\/keymap$/,
      CONTROL,
      async ({ request }) => answerKeymapRequest(keymap, await readJson(request)),
    ],
    ['GET', /^\/api\/remembered$/, WINDOWS, () => readRemembered(desk.home)],
    [
      'POST',
      /^\/api\/remembered$/,
      CONTROL,
      async ({ request }) => remember(desk.home, await readJson(request)),
    ],
    ['POST', /^\/api\/frozen$/, CONTROL, frozen],
    ['POST', /^\/api\/media$/, CONTROL, upload],
    ['GET', /^\/plugins\/([\w-]+)\/((?:main|view)-\w+)(\.js|\.css)$/, WINDOWS, pluginFile],
    ['GET', /^\/media\/([\w-]+)$/, WINDOWS, media],
    ['GET', /^\/readings\/([\w-]+)\/(\w+)$/, WINDOWS, reading],
    ...studioRoutes(desk),
    ...exchangeRoutes(desk),
  ];
}

export function requestHandler(
  desk: Desk,
  commands: CommandRegistry,
  access: Access,
  keymap: KeymapFile,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const table = routes(desk, commands, access, keymap);
  return async (request, response) => {
    try {
      for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
      access.checkSource(request);
      const [pathname = '', search] = (request.url ?? '').split('?');
      const matching = table.filter(([, pattern]) => pattern.test(pathname));
      const route = matching.find(([method]) => method === request.method);
      if (!route && matching[0]) throw new Rejection(405, `${pathname} takes ${matching[0][0]}`);
      if (!route) throw new Rejection(404, `There is nothing at ${pathname}`);
      const [, pattern, roles, answer] = route;
      if (roles !== 'anyone') access.require(request, roles);
      const parts = pattern.exec(pathname)?.slice(1) ?? [];
      const result = await answer({ request, response, parts, query: new URLSearchParams(search) });
      if (result !== undefined) sendJson(response, result);
    } catch (error) {
      const status = error instanceof Rejection ? error.status : error instanceof Refusal ? 409 : 500;
      if (response.headersSent) response.destroy();
      else sendJson(response, { error: messageOf(error) }, status);
    }
  };
}
