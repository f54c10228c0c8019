import { z } from '@sequoia/sdk';
import { applyKeymap } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import type { CommandRegistry } from '../commands/command-registry';
import { cutReport } from '../cut-report';
import type { Desk } from '../desk';
import type { KeymapFile } from '../keymap/keymap-file';
import { answerKeymapRequest, keymapRequest } from '../keymap/keymap-requests';
import { packingRoutes } from '../packing/packing-routes';
import { preflightRoute } from '../preflight/preflight-route';
import { type Access, ROLES } from './access';
import { apiState } from './api-state';
import { exchangeRoutes } from './exchange-routes';
import { listFolder, receiveMedia } from './file-routes';
import { anyObject, readBody } from './messages';
import { remember } from './remembered';
import { renderRoutes } from './render-routes';
import { type Call, CONTROL, type Route } from './route';
import { studioRoutes } from './studio-routes';
import { builtFile, viewerRoutes } from './viewer-routes';

/** All that the host answers on loopback. */
export function routes(desk: Desk, commands: CommandRegistry, access: Access, keymap: KeymapFile): Route[] {
  const listCommands = (): object =>
    applyKeymap(commands.summaries, keymap.state.rules).map(({ id, title, keys, args }) => ({
      id,
      title,
      // Keys that apply only within a plugin's panel would read as clashes.
      keys: keys
        .filter(({ when }) => !when || when === 'editing' || when === 'recording')
        .map(({ key }) => key),
      args,
    }));

  const runCommand = async ({ request, parts: [id = ''] }: Call): Promise<object> => {
    const received = desk.clock.now();
    await commands.run(id, await readBody(request, anyObject), received);
    const store = desk.current?.store;
    // A cut on air is never refused for the disk's sake, so the answer says if it would not outlive a crash.
    return { ok: true, journalled: store?.journalled === false ? false : undefined, warning: store?.failure };
  };

  const upload = async ({ request, query }: Call): Promise<object> => {
    await receiveMedia(desk, request, query);
    return { ok: true };
  };

  const frozen = async ({ request }: Call): Promise<object> => {
    desk.noteFrozen((await readBody(request, z.object({ plugin: z.string() }))).plugin);
    return { ok: true };
  };

  return [
    ...viewerRoutes(desk, access),
    ['GET', /^\/$/, 'anyone', builtFile(appFiles.renderer, 'index.html')],
    ['GET', /^\/api\/state$/, ROLES, ({ role }) => apiState(desk, role === 'control')],
    ['GET', /^\/api\/cuts$/, ROLES, () => cutReport(desk.session.worldAt(desk.clock.now()))],
    ['GET', /^\/api\/commands$/, CONTROL, listCommands],
    ['POST', /^\/api\/commands\/([^/]+)$/, CONTROL, runCommand],
    [
      'POST',
      /^\/api\/forms\/([^/]+)$/,
      CONTROL,
      async ({ request, parts: [id = ''] }) => commands.form(id, await readBody(request, anyObject)),
    ],
    ['GET', /^\/api\/folder$/, CONTROL, ({ query }) => listFolder(desk, query.get('path'))],
    [
      'POST',
      /^\/api\/keymap$/,
      CONTROL,
      async ({ request }) => answerKeymapRequest(keymap, await readBody(request, keymapRequest)),
    ],
    [
      'POST',
      /^\/api\/remembered$/,
      CONTROL,
      async ({ request }) => remember(desk.home, await readBody(request, anyObject)),
    ],
    ['POST', /^\/api\/frozen$/, CONTROL, frozen],
    ['POST', /^\/api\/media$/, CONTROL, upload],
    preflightRoute(desk),
    ...studioRoutes(desk),
    ...exchangeRoutes(desk),
    ...renderRoutes(desk),
    ...packingRoutes(desk),
  ];
}
