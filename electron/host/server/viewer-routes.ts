import { join } from 'node:path';
import { appFiles } from '../app-files';
import type { Desk } from '../desk';
import { Rejection } from '../rejection';
import { type Access, ROLES } from './access';
import { sendFile } from './http';
import { LANGUAGE, readRemembered } from './remembered';
import { type Call, type Route, WINDOWS } from './route';
import { PLUGIN_FILE, sendMedia, sendPluginEntry } from './show-files';

/** Answers with a file of the app's: the one named here, or else in the path. */
export function builtFile(folder: string, name?: string): (call: Call) => Promise<void> {
  return ({ response, parts }) =>
    sendFile(response, join(folder, name ?? parts[0] ?? ''), 'The window is not built; run npm run build');
}

/** What the program and crew pages need, which is all that the host answers on the LAN. */
export function viewerRoutes(desk: Desk, access: Access): Route[] {
  const pluginFile = ({ response, parts: [id = '', name, extension] }: Call): void =>
    sendPluginEntry(response, desk.plugins.files.get(id, `/plugins/${id}/${name}.js`), extension);

  const media = (call: Call): Promise<void> =>
    sendMedia(call, desk.registry, desk.session.store.path, desk.session.show);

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

  const remembered = ({ role }: Call): object => {
    const all = readRemembered(desk.home);
    return role === 'control' ? all : { [LANGUAGE]: all[LANGUAGE] };
  };

  const crewPage = (call: Call): Promise<void> => {
    // Older Safaris don't count a socket to the page's own host as 'self'.
    const policy = `${call.response.getHeader('Content-Security-Policy')}; connect-src 'self' ws://${call.request.headers.host}`;
    call.response.setHeader('Content-Security-Policy', policy);
    return builtFile(appFiles.crew, 'crew.html')(call);
  };

  return [
    ['GET', /^\/program$/, 'anyone', builtFile(appFiles.renderer, 'index.html')],
    ['GET', /^\/(assets\/\w[\w.-]*)$/, 'anyone', builtFile(appFiles.renderer)],
    ['GET', /^\/crew$/, 'anyone', crewPage],
    ['GET', /^\/crew\/(assets\/\w[\w.-]*)$/, 'anyone', builtFile(appFiles.crew)],
    ['POST', /^\/api\/session$/, 'anyone', signIn],
    ['GET', /^\/api\/remembered$/, WINDOWS, remembered],
    ['GET', PLUGIN_FILE, WINDOWS, pluginFile],
    ['GET', /^\/media\/([\w-]+)$/, WINDOWS, media],
    ['GET', /^\/readings\/([\w-]+)\/(\w+)$/, WINDOWS, reading],
  ];
}
