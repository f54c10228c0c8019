import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, test } from 'vitest';
import { FRAME, item, section, smallShow } from '../host/small-show';
import { cleanUp, serve, tempFolder } from '../support/host';
import { startPeer, stopPeers } from './peer';

afterEach(async () => {
  await stopPeers();
  await cleanUp();
});

const poll = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

/**
 * A moving head at 1 to 9 and a raw channel at 20. From frame 15 to 75 the light fades up to amber, and swings from
 * straight down to a mark 45° out, 60° round from the audience.
 */
function lightShow(output) {
  const layout = ['dimmer', 'red', 'green', 'blue', 255, 'pan', 'pan-fine', 'tilt', 'tilt-fine'];
  const fade = (...placed) => ({ ...section(...placed), easeIn: 60 * FRAME });
  const cue = fade('amber', 'lights.cue', 15, 3600, { name: 'Amber', color: '#ff8020', target: 'mark' });
  const fog = fade('fog', 'dmx.levels', 15, 3600, { levels: '20@200' });
  const parts = [
    [
      'spot',
      'lights.light',
      { color: '#0000ff', intensity: 0, position: [0, 4, 0], rotation: [-90, 0, 0] },
      'lights.cues',
      [cue],
    ],
    ['mark', 'lights.light', { position: [-2 * Math.sqrt(3), 0, 2] }, 'lights.cues', []],
    ['dmx', 'dmx.output', { ...output, patch: [{ light: 'spot', layout }] }, 'dmx.raw', [fog]],
  ];
  return smallShow(({ objects, songs: [song] }) => {
    for (const [id, type, data, track, sections] of parts) {
      objects.push({ ...item(id, type, data), name: id });
      const tracks = [{ ...item(`${id}-track`, track), sections }];
      song.bindings.push({ id: `${id}-binding`, type, object: id, tracks, takes: [], activeTake: null });
    }
  });
}

const bytesOf = (degrees, range) => {
  const wide = Math.round((0.5 + degrees / range) * 65535);
  return [wide >> 8, wide & 255];
};
const REST = Array(10).fill(0);
const BEFORE = [0, 0, 0, 255, 255, 128, 0, 128, 0, ...REST, 0];
const AFTER = [255, 255, 128, 32, 255, ...bytesOf(60, 540), ...bytesOf(45, 270), ...REST, 200];
const DARK = Array(20).fill(0);

const deviceOf = async (host) => (await host.get('/api/state')).devices.find(({ id }) => id === 'dmx');

function expectFade(levels, from, to) {
  expect(levels).toEqual(levels.toSorted((a, b) => (to > from ? a - b : b - a)));
  expect(levels.at(-1)).toBe(to);
  expect(new Set(levels.filter((level) => level !== from && level !== to)).size).toBeGreaterThanOrEqual(5);
}

/** `start` starts a receiver, and gives its `peer`, its `levels` now, and the `history` of a channel. */
async function playTo(start, output) {
  const receiver = await start();
  const host = await serve(lightShow(output));
  await poll(async () => (await deviceOf(host)).status).toBe('unconfirmed');
  await host.run('transport.seek', { to: '100f' });
  // Longer than the refresh.
  await sleep(1200);
  expect(await receiver.levels()).toEqual(DARK);

  await host.run('transport.seek', { to: '0f' });
  await host.run('outputs.arm');
  await poll(receiver.levels).toEqual(BEFORE);
  receiver.forget();
  await host.run('transport.play');
  await poll(receiver.levels).toEqual(AFTER);
  for (const channel of [1, 2, 3, 4, 8, 20])
    expectFade(receiver.history(channel), BEFORE[channel - 1], AFTER[channel - 1]);
  const { recent } = await deviceOf(host);
  expect(
    recent
      .filter((line) => line.section)
      .map(({ section }) => section)
      .sort(),
  ).toEqual(['amber', 'fog']);

  await host.run('transport.pause');
  await receiver.peer.stop();
  const restarted = await start();
  await poll(restarted.levels).toEqual(AFTER);
  return { host, receiver: restarted };
}

/** Each is on unless its file says otherwise, and some of them call out. */
const OTHER_OLA_PLUGINS = `dummy e131 espnet ftdidmx gpio karate kinet milinst opendmx openpixelcontrol osc
  pathport renard sandnet shownet spi stageprofi uartdmx usbdmx usbserial`.split(/\s+/);

async function startOla() {
  const folder = tempFolder();
  writeFileSync(join(folder, 'ola-artnet.conf'), 'enabled = true\nip = 127.0.0.1\nuse_loopback = true\n');
  for (const plugin of OTHER_OLA_PLUGINS)
    writeFileSync(join(folder, `ola-${plugin}.conf`), 'enabled = false\n');
  execFileSync('chown', ['-R', 'olad:olad', folder]);
  const user = ['--reuid', 'olad', '--regid', 'olad', '--clear-groups'];
  const peer = startPeer('setpriv', [...user, 'olad', '-c', folder, '--no-register-with-dns-sd']);
  const read = async () => (await (await fetch('http://127.0.0.1:9090/get_dmx?u=1')).json()).dmx;
  // Its own tools would start another olad if they found none.
  await poll(async () => (await fetch('http://127.0.0.1:9090/json/server_stats')).ok).toBe(true);
  await poll(() => {
    spawnSync('ola_patch', ['-d', '1', '-p', '0', '-i', '-u', '1']);
    return read();
  }).toBeDefined();
  const seen = [];
  return {
    peer,
    async levels() {
      const dmx = await read();
      seen.push(DARK.map((_, i) => dmx[i] ?? 0));
      return seen.at(-1);
    },
    forget: () => seen.splice(0),
    history: (channel) => seen.map((levels) => levels[channel - 1]),
  };
}

test("OLA reads back a light's fade over Art-Net, again after a restart, and the blackout on disarm", async () => {
  const { host, receiver } = await playTo(startOla, { firstArtNet: 1, onDisarm: 'blackout' });
  await host.run('outputs.disarm');
  await poll(receiver.levels).toEqual(DARK);
});

const OSC_PORT = 9568;
const WORKSPACE = `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE Workspace>
<Workspace xmlns="http://www.qlcplus.org/Workspace"><Engine><InputOutputMap>
 <Universe Name="U1" ID="0" Passthrough="True">
  <Input Plugin="E1.31" Line="0" Profile="None"><PluginParameters multicast="0" ucastPort="5568" universe="1"/></Input>
  <Output Plugin="OSC" Line="0"><PluginParameters outputIP="127.0.0.1" outputPort="${OSC_PORT}"/></Output>
 </Universe>
</InputOutputMap></Engine></Workspace>`;

const isBound = (port) => execFileSync('ss', ['-Hlun', `sport = :${port}`]).length > 0;

/** QLC+ passes each channel that changes on to oscdump, numbered from 0 and with a level from 0 to 1. */
async function startQlc() {
  await stopPeers();
  const { lines } = startPeer('oscdump', ['-L', String(OSC_PORT)]);
  await poll(() => isBound(OSC_PORT)).toBe(true);
  const home = tempFolder();
  const file = join(home, 'pass.qxw');
  writeFileSync(file, WORKSPACE);
  const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home, QT_QPA_PLATFORM: 'offscreen' };
  const peer = startPeer('qlcplus', ['-m', '-n', '-p', '-o', file], { env });
  await poll(() => isBound(5568)).toBe(true);
  let forgotten = 0;
  const history = (channel, from = forgotten) =>
    lines.slice(from).flatMap((line) => {
      const [, address, , level] = line.split(' ');
      return address === `/0/dmx/${channel - 1}` ? Math.round(Number(level) * 255) : [];
    });
  return {
    peer,
    levels: () => DARK.map((_, i) => history(i + 1, 0).at(-1) ?? 0),
    forget() {
      forgotten = lines.length;
    },
    history,
  };
}

test("QLC+ reads back a light's fade over sACN, and again after a restart", async () => {
  await playTo(startQlc, { protocol: 'sacn' });
});
