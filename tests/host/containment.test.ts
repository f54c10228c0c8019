import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, type Host, serve } from '../support/host';
import { ENDLESS_MATCH, install, plugin } from '../support/plugins';
import { cutsOf, eventually, playOn, programOf, recordFrom, seek } from './operator';
import { type Replica, replicaOf } from './replica';
import { item, section, smallShow, TAKE } from './small-show';

const command = (id, body, kind = 'live') =>
  `builder.registerCommand('${id}', { kind: '${kind}', title: '${id}', run(_, context) { ${body} } });\n`;

/** A plugin with one track, whose template runs `body` on line 5. */
const withTemplate = (body) =>
  plugin(`const binding = builder.registerBinding('thing', { restState: () => ({ level: 0 }) });
    const section = builder.registerSection('part', {});
    builder.registerTrack('parts', { binding, section, createTemplate: template((state) => {
      ${body}
    }) });`);

/** A plugin that records, with `body` as its recorder. */
const withRecorder = (name, body) =>
  plugin(`const binding = builder.registerBinding('thing', { restState: () => ({}), armedByDefault: true });
    const section = builder.registerSection('part', {});
    const parts = builder.registerTrack('parts', { binding, section });
    const press = builder.registerInput('press', { binding, value: z.null() });
    const aim = builder.registerInput('aim', { binding, value: z.null(), apply: (_, object) => ({ at: object }) });
    ${command(`${name}.aim`, `context.input(aim, '${name}', null);`)}
    builder.registerTake('pass', { binding, tracks: [parts], createRecorder({ on, take }) { ${body} } });
    ${command(`${name}.press`, `context.input(press, '${name}', null);`)}`);

/** Each plugin has an object, with one section of 30 frames from here. */
const STARTS = { thrower: 400, looper: 500, matcher: 600, deaf: 700, stillborn: 700 };

const files = smallShow((show) => {
  for (const [id, from] of Object.entries(STARTS)) {
    const sections = [section(`${id}-part`, `${id}.part`, from, from + 30)];
    const tracks = [{ ...item(`${id}-parts`, `${id}.parts`), sections }];
    show.objects.push({ ...item(id, `${id}.thing`), name: id });
    show.songs[0].bindings.push({
      id: `${id}-b`,
      type: `${id}.thing`,
      object: id,
      tracks,
      takes: [],
      activeTake: null,
    });
  }
});
let host: Host;
let replica: Replica;

const logOf = (id) => replica.pluginLog.filter((line) => line.plugin === id);

beforeAll(async () => {
  const { home } = files;
  install(
    home,
    'unruly',
    plugin(
      command('loop', "context.song.name = 'Spoilt'; for (;;) { try { while (true); } catch {} }", 'edit') +
        command('match', `context.song.name = 'Spoilt'; ${ENDLESS_MATCH};`, 'edit') +
        command(
          'later',
          "setTimeout(() => { throw new Error('Too late'); }); Promise.reject(new Error('Nobody waits'));",
        ) +
        command('fetch', "fetch('not an address');") +
        command(
          'store',
          'context.song.name = "Spoilt"; context.show.objects.at(-1).data.later = () => {};',
          'edit',
        ) +
        command('chatter', "for (let i = 0; i < 1000; i++) console.warn('Line', i, { of: 1000 });"),
    ),
  );
  install(home, 'thrower', withTemplate("state.level = 1; throw new Error('Blown fuse');"));
  install(home, 'looper', withTemplate('do {} while (true);'));
  install(home, 'matcher', withTemplate(ENDLESS_MATCH));
  install(
    home,
    'deaf',
    withRecorder('deaf', 'on(press, (_, at) => { take.begin(parts, {}, at); for (;;); });'),
  );
  install(home, 'stillborn', withRecorder('stillborn', 'for (;;);'));
  host = await serve(files);
  replica = await replicaOf(host);
});
afterAll(cleanUp);

test.each(['loop', 'match'])(
  'a command stuck in a %s is cut off, changes nothing, and edits go on',
  async (id) => {
    const { status, body } = await host.attempt(id);
    expect([status, body.error]).toEqual([422, expect.stringMatching(/did not return .* cut off/)]);
    await seek(host, 100);
    await host.run('edit.split');
    expect(await cutsOf(host)).toHaveLength(4);
    await host.run('edit.undo');
    expect(await cutsOf(host)).toEqual(TAKE);
    expect(replica.show.songs[0].name).toBe('第一首 歌');
    expect(replica.plugin('unruly').status).toBe('ok');
  },
);

test("what a plugin's own timer or promise throws goes to its log, and a flood of prints is cut short", async () => {
  await host.run('fetch');
  await host.run('later');
  await eventually(() =>
    expect(logOf('unruly').map(({ text }) => text)).toEqual(
      expect.arrayContaining(['Too late', 'Nobody waits']),
    ),
  );
  await host.run('chatter');
  await eventually(() => expect(logOf('unruly').at(-1).text).toMatch(/the rest are left out/));
  expect(logOf('unruly')).toContainEqual(
    expect.objectContaining({ level: 'warning', text: 'Line 0 {"of":1000}' }),
  );
  expect(logOf('unruly').length).toBeLessThan(100);
});

test("what isn't JSON gets into neither the show nor the live state", async () => {
  const { show, live } = replica;
  expect((await host.attempt('store')).body.error).toMatch(
    /data\.later must be plain JSON, and holds: function/,
  );
  expect((await host.attempt('deaf.aim')).body.error).toMatch(/deaf\.aim\.live\.at must be plain JSON/);
  expect(await cutsOf(host)).toEqual(TAKE);
  expect([replica.show, replica.live]).toEqual([show, live]);
  expect((await host.get('/api/state')).song).toBe('第一首 歌');
});

test('a template that throws is logged with its line of TypeScript, and its plugin stays', async () => {
  await seek(host, STARTS.thrower);
  expect(await programOf(host)).toBe(2);
  await eventually(() =>
    expect(logOf('thrower')).toMatchObject([
      { level: 'error', text: 'Blown fuse', frames: [{ file: 'main.ts', line: 5 }] },
    ]),
  );
  expect(replica.plugin('thrower').status).toBe('ok');
});

test.each([
  ['looper', /^main\.ts:5: it did not return/],
  ['matcher', /^it did not return/],
])(
  'the template of %s hangs: the cut that met it is made, and its plugin is stopped until it is mended',
  async (id, status) => {
    await seek(host, STARTS[id]);
    await host.run('camera.cut', { slot: 5 });
    expect(await programOf(host)).toBe(5);
    await replica.until(id, { running: null, status: expect.stringMatching(status) });
    expect(replica.plugins.filter(({ running }) => !running)).toHaveLength(1);
    install(files.home, id, withTemplate('state.level = 1;'));
    await replica.until(id, { status: 'ok', running: expect.anything() });
    expect(await programOf(host)).toBe(5);
  },
);

test("recorders that never return are cut off, and the director's pass goes on", async () => {
  await recordFrom(host, 2000);
  expect(replica.log.map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/stillborn is not being recorded: it did not return/),
  );
  expect((await host.attempt('deaf.press')).body.error).toMatch(/did not return/);
  await host.run('deaf.press');
  await host.run('camera.cut', { slot: 7 });
  await playOn(host);
  await host.run('record.stop');
  expect((await cutsOf(host)).map(([camera]) => camera)).toContain('A7');
  const takesOf = (id) => replica.show.songs[0].bindings.find(({ object }) => object === id).takes;
  expect(takesOf('stillborn')).toEqual([]);
  expect(takesOf('deaf')).toEqual([]);
});
