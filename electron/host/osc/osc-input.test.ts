import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal, z } from '@sequoia/sdk';
import fc from 'fast-check';
import { toBuffer } from 'osc-min';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { cleanUp, tempFolder } from '../../../tests/support/host';
import { CommandRegistry } from '../commands/command-registry';
import { Home } from '../home';
import { OscInput } from './osc-input';

const cut = z.strictObject({ slot: z.int().min(1).max(10), dissolve: z.boolean().optional() });
const ofPlugin = new Map([
  ['camera.cut', { kind: 'live', title: 'Cut', args: cut }],
  ['mixer.move', { kind: 'edit', title: 'Move', args: z.strictObject({ host: z.string() }) }],
  ['suit.receive', { kind: 'edit', title: 'Receive', args: z.strictObject({ port: z.int() }) }],
]);
const registry = { commands: ofPlugin, ownerOf: (_, id) => (ofPlugin.has(id) ? 'director-cam' : undefined) };
/** The app's own commands, as they are. */
const { summaries, commands: table } = new CommandRegistry({ registry, plugins: { on() {} } });

const HERE = { address: '127.0.0.1', port: 1 };
/** Only ever a label on a packet that is handed in; nothing is sent to or from it. */
const AFAR = { address: '192.0.2.7', port: 1 };
const message = (address, ...args) => ({ address: `/sequoia/${address}`, args });
const bundle = (...elements) => ({ timetag: [0, 1], elements });
const bytes = (packet) => (packet instanceof Uint8Array ? packet : new Uint8Array(toBuffer(packet).buffer));

const inputs = [];
afterEach(() => {
  for (const input of inputs.splice(0)) input.close();
  vi.useRealTimers();
});
afterAll(cleanUp);

async function desk({ home = new Home(tempFolder()), port = undefined } = {}) {
  const [ran, logged, clock] = [[], [], { time: 0, now: () => clock.time }];
  const input = new OscInput({ home, clock, log: { write: (_, text) => logged.push(text) }, post() {} });
  const run = async (id, args, at) => {
    const parsed = (table.get(id).args ?? z.strictObject({})).safeParse(args);
    if (!parsed.success) throw new Refusal(`${id}: ${parsed.error.issues[0].message}`);
    ran.push({ id, args, at });
  };
  await input.start({ commands: { summaries, run }, port });
  inputs.push(input);
  /** What a packet has run, or else its error. */
  const hear = async (packet, from = HERE) => {
    const { refused } = input.state;
    input.receive(bytes(packet), from);
    await vi.advanceTimersByTimeAsync(50);
    const done = ran.splice(0).map(({ id, args }) => ({ [id]: args }));
    return input.state.refused > refused && done.length === 0 ? input.state.lastError.text : done;
  };
  return { input, ran, logged, clock, hear };
}

const onFakeTime = () => {
  vi.useFakeTimers();
  return desk();
};

test.each(
  [
    [message('camera/cut', 3), { 'camera.cut': { slot: 3 } }],
    [message('camera/cut', '3', 1), { 'camera.cut': { slot: 3, dissolve: true } }],
    [message('camera/cut', 3n, 'off'), { 'camera.cut': { slot: 3, dissolve: false } }],
    [message('camera/cut/3', 1), { 'camera.cut': { slot: 3 } }],
    [message('camera/cut/3', 0), undefined],
    [message('camera/cut', '{"dissolve": true, "slot": 2}'), { 'camera.cut': { slot: 2, dissolve: true } }],
    [message('transport/play', 127), { 'transport.play': {} }],
    [message('transport/play', 'bang'), { 'transport.play': {} }],
    [message('transport/play', 0), undefined],
    [message('transport/play', false), undefined],
    [message('transport/loop', 0), { 'transport.loop': { on: false } }],
    [message('transport/seek', 0), { 'transport.seek': { to: '0s' } }],
    [message('transport/seek', 12.1), { 'transport.seek': { to: '12.1s' } }],
    [message('transport/seek', 'bar 3'), { 'transport.seek': { to: 'bar 3' } }],
    [message('record/start', 1), { 'record.start': {} }],
    [message('record/start', 0), undefined],
    [message('record/start', 2), { 'record.start': { preroll: '2s' } }],
    [message('song/select', 2), { 'song.select': { song: 2 } }],
    [message('song/select', '1999'), { 'song.select': { song: '1999' } }],
    [message('song/add', 1999), { 'song.add': { name: '1999' } }],
    [message('marker/add', '[intro]'), { 'marker.add': { name: '[intro]' } }],
    [message('edit/roll', '', '+1f'), { 'edit.roll': { by: '+1f' } }],
    [message('edit/roll', null, -0.5), { 'edit.roll': { by: '-0.5s' } }],
    [message('edit/split', 'a'), { 'edit.split': { sections: ['a'] } }],
    [
      message('section/update', '["a"]', '{"b":1}'),
      { 'section.update': { sections: ['a'], data: { b: 1 } } },
    ],
    [
      message('input/send', 'Fog', 'fader', 0.1),
      { 'input.send': { object: 'Fog', input: 'fader', value: 0.1 } },
    ],
  ].map(([packet, ran]) => [`${packet.address} ${packet.args.join(' ')}`, packet, ran]),
)('%s', async (_, packet, ran) => {
  const { hear } = await onFakeTime();
  expect(await hear(packet)).toEqual(ran ? [ran] : []);
});

test('every command has an address', async () => {
  const { input, hear } = await onFakeTime();
  for (const { id } of summaries) {
    const answer = await hear(message(id.replaceAll('.', '/')));
    if (typeof answer === 'string') expect(answer).toMatch(/: Invalid (input|option)/);
    else expect(answer).toEqual([{ [id]: {} }]);
  }
  expect(input.state.accepted).toBeGreaterThan(50);
});

test('each mistake is named, and no password is', async () => {
  const { input, logged, hear } = await onFakeTime();
  const whole = bytes(bundle(message('transport/play'), message('camera/cut', 3)));
  const cases = [
    [message('camera/cutt', 3), '/sequoia/camera/cutt: no command has this address'],
    [{ address: '/camera.Cut' }, 'try /sequoia/camera/cut'],
    [message('camera/cut', 3.5), '/sequoia/camera/cut 3.5: Invalid input: expected int'],
    [message('camera/cut', 3, 1, 1), 'it takes slot, dissolve'],
    [message('camera/cut', new Uint8Array(4)), 'slot: send a number'],
    [message('transport/play', 'now'), 'it takes no arguments'],
    [message('edit/split', '["a'), 'sections: it is not JSON'],
    [message('edit/split', '['.repeat(40) + ']'.repeat(40)), 'sections: it is nested more than 32 deep'],
    [message('edit/split', JSON.parse('['.repeat(9) + ']'.repeat(9))), 'arrays are nested more than 8 deep'],
    [Buffer.from('hello'), "malformed packet was dropped: it doesn't begin with an address"],
    [bytes(message('camera/cut', 3)).subarray(0, -2), 'its arguments are cut short'],
    [whole.subarray(0, -4), 'its bundle is cut short'],
    [Buffer.from(whole).fill('?', whole.length - 7, whole.length - 6), 'argument code ?'],
    [bundle(...Array(101).fill(message('transport/play'))), 'more than 100 messages'],
  ];
  for (const [packet, cause] of cases) expect(await hear(packet)).toContain(cause);
  expect(logged).toHaveLength(5);

  await vi.advanceTimersByTimeAsync(10_000);
  await hear(message('outputs/password', 'OBS', 'hunter2'));
  await hear(message('outputs/password', 'OBS', 'hunter2'), AFAR);
  await hear(message('outputs/pasword', 'OBS', 'hunter2'));
  expect(logged).toHaveLength(7);
  expect(JSON.stringify([input.state, logged])).not.toContain('hunter2');
});

test('no mutated packet throws', async () => {
  const { input } = await onFakeTime();
  const whole = bytes(bundle(message('camera/cut', 3, 'a', [true]), bundle(message('edit/split', '["a"]'))));
  const changes = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(changes, async (all) => {
      input.receive(
        all.reduce((packet, [at, byte]) => packet.with(at, byte), whole),
        HERE,
      );
      await vi.advanceTimersByTimeAsync(5);
    }),
    { seed: 8000, numRuns: 300 },
  );
  expect(input.state.accepted).toBeGreaterThan(20);
});

test('another machine may run the show, but not this machine', async () => {
  const { hear } = await onFakeTime();
  for (const packet of [
    message('camera/cut', 1),
    message('outputs/arm'),
    message('show/save'),
    message('song/next'),
  ])
    expect(await hear(packet, AFAR)).toHaveLength(1);
  for (const packet of [
    ...['plugin/add', 'plugin/new', 'plugin/enable', 'media/add'].map((name) => message(name, 'x')),
    ...['show/open', 'show/new', 'show/saveAs', 'song/export', 'song/import'].map((name) =>
      message(name, 'x'),
    ),
    message('outputs/password', 'OBS', 'x'),
    message('mixer/move', 'x'),
    message('suit/receive', 9),
    message('control/osc', true),
    message('lan/access', true),
    message('object/update', 'OBS', '', '{"host":"x"}'),
    message('section/update', '', '{"a":[{"\\u0024file":"x.png"}]}'),
  ]) {
    expect(await hear(packet, AFAR)).toContain('only this machine may');
    expect(await hear(packet), packet.address).toEqual([expect.any(Object)]);
  }
});

test('a bundle runs in order, and a flood neither holds up another sender nor moves its stamp', async () => {
  const { input, ran, clock, hear } = await onFakeTime();
  const slots = await hear(bundle(message('camera/cut', 1), bundle(message('x'), message('camera/cut', 2))));
  expect(slots).toEqual([{ 'camera.cut': { slot: 1 } }, { 'camera.cut': { slot: 2 } }]);

  for (let i = 0; i < 5000; i++) input.receive(bytes(message('transport/play')), HERE);
  clock.time = 7;
  input.receive(bytes(message('camera/cut', 3)), { ...HERE, port: 2 });
  clock.time = 9;
  expect(ran).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(5000);
  expect(ran[2]).toEqual({ id: 'camera.cut', args: { slot: 3 }, at: 7 });
  expect(ran).toHaveLength(202);
  expect(input.state.lastError.text).toContain('faster than they can be run');
});

test('it is off until turned on, waits for a port that is in use, and keeps its settings', async () => {
  const other = createSocket('udp4');
  await once(other.bind(0, '127.0.0.1'), 'listening');
  const { port } = other.address();
  const home = new Home(tempFolder());
  writeFileSync(join(home.root, 'settings.json'), '{"osc": {"on": "yes", "port": -1}}');
  const { input } = await desk({ home });
  expect(input.state).toMatchObject({ on: false, listening: false, port: 8000, network: false });

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  await input.configure({ on: true, port });
  expect(input.problems).toEqual([`OSC input: Port ${port} is in use by another program`]);
  await once(other.close(), 'close');
  vi.advanceTimersByTime(1000);
  await vi.waitFor(() => expect(input.state).toMatchObject({ listening: true, problem: null }));
  input.close();

  expect((await desk({ home, port: 0 })).input.state.port).not.toBe(0);
  expect((await desk({ home })).input.state).toMatchObject({ listening: true, port });
});
