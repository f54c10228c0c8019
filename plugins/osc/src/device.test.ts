import { createSocket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import directorCam from '@sequoia/plugin-director-cam';
import keyframes from '@sequoia/plugin-keyframes';
import { seconds } from '@sequoia/sdk';
import { Rehearsal } from '@sequoia/sdk/testing';
import { fromBuffer, toBuffer } from 'osc-min';
import { afterEach, expect, test, vi } from 'vitest';
import device from './device';
import plugin from './main';
import { spellMessage } from './message';

vi.mock('node:dns/promises', () => ({ lookup: vi.fn() }));

const closers = [];
afterEach(() => {
  for (const close of closers.splice(0)) close();
  vi.useRealTimers();
});

const span = (start, end, more = {}) => ({ start: seconds(start), end: seconds(end), ...more });
const turn = () => new Promise(setImmediate);
async function until(holds) {
  for (const began = Date.now(); !holds(); await turn())
    if (Date.now() - began > 20_000) throw new Error(`Still not ${holds}`);
}

async function listener(port = 0) {
  let heard = [];
  const socket = createSocket('udp4', (packet, from) => {
    heard.push(spellMessage(fromBuffer(packet)));
    peer.from = from;
  });
  await once(socket.bind(port, '127.0.0.1'), 'listening');
  let open = true;
  const peer = {
    port: socket.address().port,
    from: undefined,
    send: (to, address) => socket.send(toBuffer({ address }), to, '127.0.0.1'),
    /** All that has been sent to it since it was last asked. */
    async take() {
      for (let i = 0; i < 3; i++) await turn();
      peer.send(peer.port, '/end');
      const { from } = peer;
      await until(() => heard.includes('/end'));
      const all = heard.filter((line) => line !== '/end');
      [heard, peer.from] = [[], from];
      return all;
    },
    close() {
      if (open) socket.close();
      open = false;
    },
  };
  closers.push(peer.close);
  return peer;
}

async function rehearse(data = {}) {
  const peer = await listener();
  const rehearsal = new Rehearsal();
  const handles = rehearsal.load('osc', plugin);
  const object = rehearsal.addObject(handles.destination, { port: peer.port, ...data });
  const said = { status: '' };
  const watched = {
    setup: (builder, given) =>
      device.setup(
        {
          registerDriver: (type, create) =>
            builder.registerDriver(type, (context) =>
              create({
                ...context,
                setStatus(status, cause) {
                  said.status = cause ? `${status}: ${cause}` : status;
                  context.setStatus(status, cause);
                },
              }),
            ),
        },
        given,
      ),
  };
  closers.unshift(() => rehearsal.close());
  return {
    peer,
    rehearsal,
    object,
    said,
    handles,
    drive: () => rehearsal.drive('osc', watched),
    cue: (at, message) => rehearsal.addSection(object, handles.cues, span(at, at + 0.1), { message }),
    value: (place, value) => rehearsal.addSection(object, handles.values, place, value),
    change: (fields) =>
      rehearsal.edit(
        ({ show }) => void Object.assign(show.objects.find(({ id }) => id === object.id).data, fields),
      ),
  };
}

test('values ramp, ease from their rest, crossfade and take keyframes', async () => {
  const { rehearsal, object, value } = await rehearse({ resting: ['/a 0.5', '/keyed 0', 'nonsense'] });
  value(span(1, 5, { easeIn: seconds(2) }), { address: '/a', value: 1.5 });
  value(span(4, 8), { address: '/a', value: 2, to: 10 });
  value(span(9, 11, { easeIn: seconds(1) }), { address: '/b', value: 4 });
  rehearsal.load('keyframes', keyframes);
  for (const [at, level] of [
    [20, 0],
    [22, 8],
  ]) {
    const key = { at: `${at}s`, value: level, interpolation: 'linear' };
    rehearsal.run('keyframes.add', { object: object.id, property: 'values./keyed', ...key });
  }
  const at = (time) => {
    rehearsal.seek(seconds(time));
    return object.state.values;
  };
  expect([0, 2, 3, 4.5, 7, 8].map((time) => at(time)['/a'])).toEqual([0.5, 1, 1.5, 2.25, 8, 0.5]);
  expect([8, 9.5, 11].map((time) => at(time)['/b'])).toEqual([undefined, 2, undefined]);
  expect(at(20.5)['/keyed']).toBe(2);
});

test('what cannot be sent is named on its section or its destination', async () => {
  const { rehearsal, object, handles, cue, value, change } = await rehearse();
  const problem = (type, section) => type.section.problem(section, object, rehearsal.world);
  expect(problem(handles.cues, cue(0, 'go'))).toContain('begins with /');
  expect(problem(handles.values, value(span(0, 1), { address: '/a b' }))).toContain('no space');
  const first = value(span(2, 4), { address: '/a' });
  value(span(1, 3), { address: '/a' });
  expect(problem(handles.values, first)).toBeUndefined();
  value(span(3, 5), { address: '/b' });
  expect(problem(handles.values, first)).toContain('its own track');
  change({ resting: ['/a 1 2'] });
  expect(handles.destination.problem(object, rehearsal.world)).toContain(
    '"/a 1 2" is not an address and one',
  );
});

test('a ramp is sent at a sane rate and lands on its last value; the log has its ends', async () => {
  const { peer, rehearsal, drive, value } = await rehearse({ resting: ['/page 2 int'] });
  value(span(1, 2.005), { address: '/fader', value: 1, to: 0 });
  value(span(3, 4), { address: '/page', value: 6.6 });
  drive();
  rehearsal.play(seconds(0.9));
  expect(await peer.take()).toEqual(['/page 2']);
  rehearsal.play(seconds(2));
  const ramp = await peer.take();
  expect(ramp.length).toBeGreaterThan(25);
  expect(ramp.length).toBeLessThanOrEqual(41);
  expect([ramp[0], ramp.at(-1)]).toEqual(['/fader 1.0', '/fader 0.0']);
  rehearsal.play(seconds(2));
  expect(await peer.take()).toEqual(['/page 7', '/page 2']);
  expect(rehearsal.log).toEqual(['/page 2', '/fader 1.0', '/fader 0.0', '/page 7', '/page 2']);

  rehearsal.seek(seconds(1.5));
  rehearsal.play(seconds(0.1));
  rehearsal.edit(({ song }) => {
    song.bindings[0].tracks[0].muted = true;
  });
  rehearsal.play(seconds(1));
  expect(Number((await peer.take()).at(-1).split(' ')[1]), 'a mute is no ending').toBeGreaterThan(0.3);
});

test('tally has both cameras of a dissolve, is refreshed, and is cleared as it moves or ends', async () => {
  const { peer, rehearsal, drive, change } = await rehearse({ tally: 'plain' });
  const { rig, shots } = rehearsal.load('director-cam', directorCam);
  const bank = (...names) => ({
    name: 'Bank',
    shots: names.map((id) => ({ id, name: id, color: '#5b8def' })),
  });
  const cameras = rehearsal.addObject(rig, { banks: [bank('Wide', 'Mid'), bank('Crane')] });
  rehearsal.record(() => rehearsal.play(seconds(0.1)));
  rehearsal.edit(({ song }) => {
    for (const track of song.bindings[1].takes[0].tracks) track.sections = {};
  });
  rehearsal.addSection(cameras, shots, span(0, 0.3), { shot: 'Wide' });
  rehearsal.addSection(cameras, shots, span(0.3, 9, { dissolve: seconds(0.4) }), { shot: 'Crane' });
  rehearsal.addSection(cameras, shots, span(9, 20), { shot: 'Mid' });
  const tally = async () => (await peer.take()).map((line) => line.replace('/tally/', ''));
  drive();
  expect(await tally()).toEqual([
    ...['camera/1 1', 'camera/2 0', 'camera/11 2'],
    ...['program 1', 'program/name "Wide"', 'preview 11', 'preview/name "Crane"', 'shot "1"'],
  ]);
  rehearsal.play(seconds(0.5));
  expect(await tally()).toEqual([
    ...['camera/2 2', 'camera/11 1'],
    ...['program 11', 'program/name "Crane"', 'preview 2', 'preview/name "Mid"', 'shot "2"'],
  ]);
  rehearsal.play(seconds(0.3));
  expect(await tally()).toEqual(['camera/1 0']);
  rehearsal.play(seconds(0.3));
  expect(await tally()).toHaveLength(8);

  change({ tally: 'companion' });
  const moved = await tally();
  expect(moved).toEqual(expect.arrayContaining(['camera/11 0', '/custom-variable/tally_camera_11/value 1']));
  rehearsal.close();
  const cleared = await tally();
  expect(cleared).toHaveLength(8);
  expect(cleared.filter((line) => !/value (0|"")$/.test(line))).toEqual([]);
});

test('a refused port is reported, costs no cue once it is open, and is sent the values again', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const { peer, rehearsal, said, drive, cue } = await rehearse({ resting: ['/level 0.5'] });
  cue(1, '/lost');
  cue(2, '/go 1');
  cue(2.01, '/go 2');
  drive();
  expect(await peer.take()).toEqual(['/level 0.5']);
  expect(said.status).toBe('unconfirmed');

  peer.close();
  await turn();
  const back = createSocket('udp4');
  closers.push(() => back.close());
  const heard = [];
  back.on('message', (packet) => heard.push(spellMessage(fromBuffer(packet))));
  // With no turn of the event loop between, the first cue's refusal is still waiting in the socket for the second.
  rehearsal.play(seconds(1.5));
  await once(back.bind(peer.port, '127.0.0.1'), 'listening');
  rehearsal.play(seconds(1));
  await until(() => heard.includes('/go 2'));
  expect(heard.filter((line) => line.startsWith('/go'))).toEqual(['/go 1', '/go 2']);
  expect(said.status).toBe(
    `degraded: The last message was refused: nothing listens on port ${peer.port} of 127.0.0.1`,
  );

  heard.length = 0;
  vi.advanceTimersByTime(1500);
  expect(said.status).toBe('unconfirmed');
  rehearsal.play(seconds(0.1));
  await until(() => heard.length > 0);
  expect(heard).toEqual(['/level 0.5']);
});

test('only an answer to the heartbeat makes it ready, and silence stops no cue', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const squatter = await listener();
  const replyPort = squatter.port;
  const { peer, rehearsal, said, drive, cue, change } = await rehearse({
    heartbeat: '/thump',
    resting: ['/a 1'],
  });
  cue(1, '/go');
  drive();
  await until(() => peer.from);
  const sender = peer.from.port;
  expect(await peer.take()).toEqual(['/thump', '/a 1.0']);
  expect(said.status).toBe('unconfirmed');
  vi.advanceTimersByTime(3000);
  expect(said.status).toBe("degraded: It doesn't answer /thump");
  rehearsal.play(seconds(2));
  expect(await peer.take()).toEqual(['/thump', '/thump', '/thump', '/go']);
  peer.send(sender, '/reply/thump');
  await until(() => said.status === 'ready');
  rehearsal.play(seconds(0.1));
  expect(await peer.take()).toEqual(['/a 1.0']);

  change({ replyPort });
  await until(() => said.status === `degraded: Reply port ${replyPort} is in use by another program`);
  squatter.close();
  await turn();
  vi.advanceTimersByTime(1000);
  await turn();
  peer.send(replyPort, '/reply/thump');
  await until(() => said.status === 'ready');
});

test("a heartbeat, which needs no arming, is never one of the app's commands", async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const { peer, said, drive } = await rehearse({ heartbeat: '/sequoia/outputs/arm' });
  drive();
  vi.advanceTimersByTime(1000);
  expect(await peer.take()).toEqual([]);
  expect(said.status).toBe("degraded: Heartbeat: It can't be a command of this app");
});

test('a name is looked up until it is found, and never on the way to a cue', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { peer, rehearsal, said, drive, cue, change } = await rehearse({ host: 'desk.invalid' });
  cue(1, '/go');
  lookup.mockRejectedValue({ code: 'ENOTFOUND' });
  drive();
  await until(() => said.status === 'offline: No machine has the name "desk.invalid" (ENOTFOUND)');
  lookup.mockResolvedValue([
    { address: '::1', family: 6 },
    { address: '127.0.0.1', family: 4 },
  ]);
  vi.advanceTimersByTime(1000);
  await until(() => said.status === 'unconfirmed');

  lookup.mockReturnValue(new Promise(() => {}));
  change({ resting: ['/a 1'] });
  rehearsal.play(seconds(2));
  expect(await peer.take()).toEqual(['/a 1.0', '/go']);
});
