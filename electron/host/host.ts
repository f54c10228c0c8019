import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { type HostStatus, messageOf, type Update } from '@sequoia/sdk/internal';
import { CommandRegistry } from './commands/command-registry';
import { Desk } from './desk';
import { exchangeOf } from './exchange/exchange';
import { Home } from './home';
import { KeymapFile } from './keymap/keymap-file';
import type { OscOptions } from './osc/osc-input';
import { openZip } from './packing/desk-packing';
import { isZip } from './packing/names';
import { loadInstalledPlugins, watchPlugins } from './plugins/installed';
import { FIRST_STARTER } from './plugins/kept-starter';
import { announceHost } from './preflight/host-address';
import { rendersOf } from './render/renders';
import { Access } from './server/access';
import { whyNotListening } from './server/lan';
import { requestHandler } from './server/request-handler';
import type { Route } from './server/route';
import { routes } from './server/routes';
import { serveWindows } from './server/sockets';
import { upgradeHandler } from './server/upgrade-handler';
import { viewerRoutes } from './server/viewer-routes';
import { SHOW_EXTENSION } from './storage/show-text';
import { writeStarter } from './storage/write-show';
import { systemClock } from './system-clock';

export interface HostOptions {
  home?: string;
  /** By default the show that was open last, or on a first run the demo. */
  show?: string;
  /** By default the one kept in the home folder, if it is free. 0 picks one. */
  port?: number;
  osc?: Omit<OscOptions, 'commands'>;
  /** Refuse to start if the show can't be opened. Otherwise the window says why, and offers a backup. */
  requireShow?: boolean;
  /** Loads the built-in plugins alone. */
  safeMode?: boolean;
  /** Hears of the status at the start, and whenever it changes. */
  onStatus?(status: HostStatus): void;
}

export interface Host {
  /** The bare origin. The window is at `${url}/#token=${token}`, and program alone at `/program`. */
  url: string;
  token: string;
  /** Read-only. */
  programToken: string;
  /** If OSC input is listening. */
  oscPort?: number;
  /** Ends any pass, saves, and lets go of the show. */
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new Refusal(whyNotListening(port, error));
  }
  return (server.address() as AddressInfo).port;
}

/** The show that was open last; on a first run, the two demos. */
async function openDefault(desk: Desk): Promise<void> {
  const { home, plugins, recent } = desk;
  const path = recent[0] ?? join(home.folder('shows'), `Winter Live${SHOW_EXTENSION}`);
  if (!existsSync(path)) writeStarter(plugins, FIRST_STARTER, { path, overwrite: false, home });
  await desk.open(path);
}

async function openFirst(desk: Desk, show: string | undefined): Promise<void> {
  if (!show) return openDefault(desk);
  if (!isZip(show)) return desk.open(show);
  await openZip(desk, { zip: resolve(show) }).catch((error: unknown) => {
    desk.openFailure ??= { at: Date.now(), path: resolve(show), message: messageOf(error), backup: null };
    throw error;
  });
}

export async function startHost(options: HostOptions): Promise<Host> {
  const home = new Home(options.home);
  const { tokens, port: keptPort } = home.updateSettings();
  const plugins = await loadInstalledPlugins(home, {
    safeMode: options.safeMode,
  });
  const desk = new Desk(home, plugins, systemClock);
  const unwatch = watchPlugins(home, plugins, (error) =>
    desk.log.write('error', `Plugins can't be reloaded: ${messageOf(error)}`),
  );
  const commands = new CommandRegistry(desk);
  const keymap = new KeymapFile(join(home.root, 'keymap.json'), commands.commands, (state) =>
    desk.emit('update', { keymap: state }),
  );
  plugins.on('change', keymap.reload);
  const { sharing } = desk;
  const windows = serveWindows(desk, commands);
  const newServer = (side: Access['side'], routesFor: (access: Access) => Route[]): Server => {
    const access = new Access(sharing.tokens, side);
    const upgrade = upgradeHandler(
      {
        '/socket': (socket, role) => windows.welcome(socket, role === 'control'),
        '/crew/socket': (socket) => sharing.phones.welcome(socket),
        '/timecode/socket': (socket) => desk.chase.signal.welcome(socket),
      },
      access,
    );
    return createServer(requestHandler(routesFor(access), access)).on('upgrade', upgrade);
  };
  const server = newServer('loopback', (access) => routes(desk, commands, access, keymap));
  // Closing an idle connection can cross with the cue that a controller sends on it after a long wait.
  server.keepAliveTimeout = 0;
  for (const { line, message } of keymap.state.problems)
    desk.log.write('info', `${keymap.state.path}, line ${line}: ${message}`);
  desk.on('update', ({ status }: Update) => status && options.onStatus?.(status));
  const close = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    sharing.close();
    windows.dropAll();
    keymap.close();
    await unwatch();
    await rendersOf(desk).close();
    await Promise.all([exchangeOf(desk).close(), desk.close()]);
  };

  try {
    await openFirst(desk, options.show).catch((error) => {
      if (options.requireShow) throw error;
      desk.log.write(desk.openFailure ? 'info' : 'error', messageOf(error));
    });
    const port =
      options.port === undefined
        ? await listen(server, keptPort ?? 0).catch(() => listen(server, 0))
        : await listen(server, options.port);
    if (options.port === undefined && keptPort === undefined) {
      home.updateSettings((settings) => {
        settings.port = port;
      });
    }
    announceHost(desk, port);
    await sharing.start(port, () => newServer('lan', (access) => viewerRoutes(desk, access)));
    await desk.osc.start({ ...options.osc, commands });
    const oscPort = desk.osc.state.listening ? desk.osc.state.port : undefined;
    return {
      url: `http://127.0.0.1:${port}`,
      token: tokens.control,
      programToken: tokens.program,
      oscPort,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
