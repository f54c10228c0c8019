import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PasswordFile } from '../../electron/host/devices/password-file';
import { Home } from '../../electron/host/home';
import { EMPTY_KEYMAP } from '../../electron/host/keymap/write-rules';
import { cleanUp, serve, tempFolder } from '../support/host';
import { FOGGER, install } from '../support/plugins';
import { rawRequest } from '../support/raw-request';
import { writeEveryType } from './every-type';
import { ask, DEVICE_PLUGINS, keyOf, observe, replaceIn, SHOW, STAND_INS } from './fixture';

const nod = (degrees) => ({
  bones: { head: [Math.sin((degrees * Math.PI) / 360), 0, 0, Math.cos((degrees * Math.PI) / 360)] },
});

async function chooseSettings(host) {
  const post = async (path, body) => {
    const answer = await rawRequest(
      host,
      path,
      { Authorization: `Bearer ${host.token}` },
      JSON.stringify(body),
    );
    if (answer.status !== 200) throw new Error(`${path}: ${answer.body}`);
  };
  // None is left at its default, which a release that lost it would fall back on unnoticed. Nothing is switched on.
  await host.run('timecode.settings', {
    input: 'House',
    channel: 2,
    freewheel: 5,
    tolerance: 1,
    offset: '120ms',
  });
  await host.run('timecode.send', { output: 'Desk', channel: 4, level: -12 });
  await host.run('control.osc', { on: false, port: 9104, network: true });
  await host.run('rewind.settings', { seconds: 60, intervalMs: 40, megabytes: 64 });
  await host.run('replay.settings', { seconds: 8, speed: 0.5 });
  await host.run('record.countIn', { bars: 2 });
  await post('/api/remembered', { 'sequoia.language': 'zh-CN', 'sequoia.snapping': false });
  const rules = [
    { command: 'record.toggle', unbind: 'R', key: 'Ctrl+F9' },
    { command: 'marker.add', key: 'Ctrl+F10' },
    { command: 'transport.step', key: 'Ctrl+F11', args: { frames: 10 }, when: 'editing', repeats: true },
    { command: 'edit.redo', unbind: 'Ctrl+Y' },
  ];
  await post('/api/keymap', { action: 'saveRules', base: EMPTY_KEYMAP, rules });
}

/** Starts a pass that stands at a frame. */
async function record(host, frame) {
  await host.run('transport.seek', { to: `${frame}f` });
  await host.run('record.start', { preroll: '20s' });
  await host.run('transport.pause');
  await host.run('transport.advance', { steps: frame - (await host.get('/api/state')).transport.frame });
}

/** Works in the built app as a user does, and ends in a crash. */
async function leaveBehind(folder: string) {
  const [home, show] = [join(folder, 'home'), join(folder, SHOW)];
  writeEveryType(show);
  const tokens = Object.fromEntries(
    ['control', 'program', 'crew'].map((role) => [role, `the-fixture-${role}-token`]),
  );
  new Home(home).updateSettings((settings) =>
    Object.assign(settings, { tokens, port: 9105, disabledPlugins: DEVICE_PLUGINS }),
  );
  new PasswordFile(new Home(home)).set('obs', '127.0.0.1:9102', 'not a secret');
  install(home, 'fog', FOGGER);
  const host = await serve({ home, show });
  await chooseSettings(host);

  await host.run('record.arm', { binding: 'ann', armed: false });
  await record(host, 100);
  for (const degrees of [10, 20, 30, 40]) {
    await host.run('input.send', { object: 'mei', input: 'capture', value: nod(degrees) });
    await host.run('transport.advance', { steps: 10 });
    if (degrees === 20) await host.run('camera.cut', { slot: 3 });
  }
  await host.run('record.stop');
  await host.run('version.save', { name: 'Before the show' });
  await ask(tempFolder(), 'export', show, '--out', join(folder, 'packed.zip'));

  await host.run('range.in', { at: '1s' });
  await host.run('range.out', { at: '6s' });
  await host.run('camera.preview', { slot: 2 });
  // It stands in the way of the save, so that the rest is in the journal alone.
  mkdirSync(`${show}.saving`);
  await host.run('marker.add', { name: 'Unsaved', at: '2s' });
  await host.run('record.arm', { binding: 'mei', armed: false });
  await record(host, 150);
  await host.run('camera.cut', { slot: 1 });
  await host.run('transport.advance', { steps: 25 });
  // How far the pass has got, and the live state, are written four times a second.
  await delay(600);
  await host.stop('SIGKILL');

  const passing = readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(lock|saving|host|unsaved\.sequoia)$|^home.(logs|cache)$/.test(name),
  );
  for (const name of passing) rmSync(join(folder, name), { recursive: true, force: true });
  replaceIn(home, { path: show, key: keyOf(show) }, STAND_INS);
}

const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(6)) : value);

export async function writeFixture(fixture: string) {
  if (existsSync(fixture)) throw new Error(`${fixture} exists, and a release's fixture is never made again`);
  try {
    const folder = tempFolder();
    await leaveBehind(folder);
    const { after: _, ...found } = await observe(folder);
    writeFileSync(join(folder, 'expected.json'), `${JSON.stringify(found, rounded)}\n`);
    cpSync(folder, fixture, { recursive: true });
  } finally {
    await cleanUp();
  }
}
