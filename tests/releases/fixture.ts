import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { on, once } from 'node:events';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Home } from '../../electron/host/home';
import { CLI, greetingOf, serve, tempFolder, windowSocket } from '../support/host';
import { rawRequest } from '../support/raw-request';

export const SHOW = join('show', 'Fixture.sequoia');
/** In a fixture's home folder, these stand for what depends on where the show is. */
export const STAND_INS = { path: 'PATH-OF-THE-SHOW', key: 'KEY-OF-THE-SHOW' };
/** They are switched off in the fixture's settings, so that opening it contacts nothing. */
export const DEVICE_PLUGINS = ['dmx', 'obs', 'osc', 'vmc'];

/** Spelt out, since a release that made it otherwise would lose sight of every backup. */
export const keyOf = (show: string) =>
  `Fixture-${createHash('sha256').update(show).digest('hex').slice(0, 8)}`;

export function replaceIn(home: string, from: typeof STAND_INS, to: typeof STAND_INS) {
  const settings = join(home, 'settings.json');
  writeFileSync(
    settings,
    readFileSync(settings, 'utf8').replace(JSON.stringify(from.path), () => JSON.stringify(to.path)),
  );
  for (const folder of ['live', 'backups'].map((name) => join(home, name)))
    for (const name of readdirSync(folder))
      renameSync(join(folder, name), join(folder, name.replace(from.key, to.key)));
}

/** A copy of a fixture, as if it had been made where the copy is. */
function copyOf(fixture: string) {
  const folder = tempFolder();
  cpSync(fixture, folder, { recursive: true });
  const [home, show] = [join(folder, 'home'), join(folder, SHOW)];
  replaceIn(home, STAND_INS, { path: show, key: keyOf(show) });
  return { home, show, zip: join(folder, 'packed.zip') };
}

/** A command's JSON. A warning fails it too. */
export async function ask(home: string, ...args: string[]) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [
    CLI,
    ...args,
    '--json',
    '--home',
    home,
  ]);
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** What the command line makes of a show, with every plugin on. */
async function played(show: string, times: string[]) {
  const home = tempFolder();
  const at = (time) => ask(home, 'eval', show, '--at', time, '--ask', 'performers.pose');
  const [cuts, ...states] = await Promise.all([ask(home, 'cuts', show), ...times.map(at)]);
  return { cuts, at: Object.fromEntries(times.map((time, i) => [time, states[i]])) };
}

/** A window is sent the keymap once it has listed its own commands. */
async function keyRulesOf(host) {
  const socket = windowSocket(host);
  await once(socket, 'open');
  const messages = on(socket, 'message');
  const meeting = JSON.stringify({ action: 'meet', commands: [] });
  await rawRequest(host, '/api/keymap', { Authorization: `Bearer ${host.token}` }, meeting);
  for await (const [message] of messages) {
    const keymap = JSON.parse(String(message)).update?.keymap;
    if (!keymap) continue;
    socket.close();
    return keymap.rules;
  }
}

/** What a host makes of the home folder and of the show that it names. */
async function hosted(home: string) {
  const plugins = await ask(home, 'plugin', 'list');
  const off = plugins
    .filter(({ status }) => status !== 'ok')
    .map(({ id }) => id)
    .sort();
  if (String(off) !== String(DEVICE_PLUGINS)) throw new Error(`The plugins that are off are: ${off}`);
  const host = await serve({ home });
  const { show, live, chase, ltcOutput, osc, rewind, log } = await greetingOf(host);
  const { song, transport, preview } = await host.get('/api/state');
  const forms = await fetch(`${host.url}/api/forms/version.restore`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${host.token}` },
  });
  const { input, channel, freewheel, tolerance, offsetMs } = chase;
  const found = {
    show,
    ownTracks: plugins.find(({ id }) => id === 'fog').tracks,
    errors: log.filter(({ level }) => level === 'error'),
    live: {
      song,
      frame: transport.frame,
      preview,
      marks: live.marks,
      armed: live.armed,
      countIn: live.countIn,
    },
    tokens: [host.token, host.programToken, new Home(home).readSettings().tokens.crew],
    settings: {
      chase: { input, channel, freewheel, tolerance, offsetMs },
      ltcOutput,
      osc: { port: osc.port, network: osc.network },
      rewind: rewind.settings,
    },
    keyRules: await keyRulesOf(host),
    keys: Object.fromEntries(
      (await host.get('/api/commands'))
        .filter(({ id }) => /^record.toggle|^marker.add/.test(id))
        .map(({ id, keys }) => [id, keys]),
    ),
    remembered: await host.get('/api/remembered'),
    versions: (await forms.json()).version.choices.filter(({ named }) => named).map(({ label }) => label),
  };
  await host.stop();
  return found;
}

/** All that this release makes of a fixture, by way of the built app. */
export async function observe(fixture: string) {
  const [read, opened] = [copyOf(fixture), copyOf(fixture)];
  const unpacked = join(tempFolder(), 'Unpacked.sequoia');
  const [show, packed, host] = await Promise.all([
    played(read.show, ['1s', '3s', '5s']),
    ask(tempFolder(), 'import', read.zip, '--out', unpacked).then(() => played(unpacked, ['5s'])),
    hosted(opened.home),
  ]);
  const stored = ['', '.journal'].map((ending) => readFileSync(join(fixture, SHOW + ending), 'utf8')).join();
  // Closing the interrupted pass makes a section, whose id is another each time.
  const steady = (value) =>
    JSON.parse(
      JSON.stringify(value).replace(/"[0-9a-z]{12}"/g, (id) => (stored.includes(id) ? id : '"new"')),
    );
  return {
    ...show,
    cuts: steady(show.cuts),
    packed,
    host: { ...host, show: steady(host.show) },
    after: opened,
  };
}
