import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { listener } from '../support/devices';
import { CLI, cleanUp, serve, tempFolder } from '../support/host';
import { install, plugin } from '../support/plugins';
import { clickTrack } from '../support/wav';
import { contents, item, section, smallShow } from './small-show';

afterAll(cleanUp);

/** The stand-in for the devices runs in this process, which must go on hearing. */
const run = (home, ...args) =>
  new Promise<{ code: unknown; stdout: string }>((done) =>
    execFile(process.execPath, [CLI, 'check', ...args, '--home', home], (error, stdout) =>
      done({ code: error?.code ?? 0, stdout }),
    ),
  );

async function check(home, ...args) {
  const { code, stdout } = await run(home, ...args, '--json');
  const { errors, warnings } = JSON.parse(stdout);
  return { code, errors, warnings: warnings.filter((text) => !text.includes('Gap of 300')) };
}

function music(song, ...files) {
  const clips = files.map((media, i) =>
    section(`${song.id}-${media}`, 'audio.clip', i * 30, i * 30 + 30, { media }),
  );
  const tracks = [{ ...item(`${song.id}-clips`, 'audio.clips'), sections: clips }];
  song.bindings.push({
    id: `${song.id}-music`,
    type: 'audio.music',
    object: null,
    tracks,
    takes: [],
    activeTake: null,
  });
}

test('what would spoil the running order is an error, and the same in a spare song a warning', async () => {
  const { home, folder, show } = smallShow((json) => {
    const [one, two] = json.songs;
    json.songs.push({ ...two, id: 'three', name: 'Spare', spare: true, bindings: [] });
    two.bindings[0].activeTake = null;
    music(one, 'good', 'lost', 'empty', 'text');
    music(json.songs[2], 'old');
    json.media = ['good', 'lost', 'empty', 'text', 'old', 'unused'].map((id) => ({ id, path: `${id}.wav` }));
    json.objects.push({ ...item('fog', 'fog.fogger'), name: 'Fog' });
  });
  writeFileSync(join(folder, 'good.wav'), clickTrack({ seconds: 1 }));
  writeFileSync(join(folder, 'empty.wav'), '');
  writeFileSync(join(folder, 'text.wav'), '<html>404 Not Found</html>');
  install(home, 'torn', 'export default (');
  expect(await check(home, show)).toEqual({
    code: 1,
    errors: [
      expect.stringContaining('"fog"'),
      '第一首 歌, 01:00:01:00: On Music: Missing media: lost.wav',
      "第一首 歌, 01:00:02:00: On Music: empty.wav can't be read: it is empty",
      "第一首 歌, 01:00:03:00: On Music: text.wav can't be read: it holds no sound, video or picture of a known kind",
      'Encore: It has no take',
    ],
    warnings: [
      expect.stringMatching(/^Plugin "torn" isn't running/),
      'Spare, 01:00:00:00: Gap: the song has no shots',
      'Spare, 01:00:00:00: On Music: Missing media: old.wav',
    ],
  });
});

const DESK = {
  'main.ts': plugin(`
    const desk = builder.registerBinding('desk', {
      model: z.object({ port: z.int().default(9), status: z.string().default('ready'), scene: z.string().default('') }),
      live: z.object({ scenes: z.array(z.string()).optional() }),
      restState: () => ({}),
      account: ({ port }) => 'port ' + port,
      problem: ({ data, live }) => live.scenes && !live.scenes.includes(data.scene) ? 'It has no scene ' + data.scene : undefined,
    });
    const learn = builder.registerInput('learn', { binding: desk, value: z.array(z.string()), apply: (scenes) => ({ scenes }) });
    return { desk, learn };`),
  'device.ts': `import { createSocket } from 'node:dgram';
    import { defineDevice } from '@sequoia/sdk/device';
    import main from './main';
    export default defineDevice(main, (builder, { desk, learn }) => {
      builder.registerDriver(desk, ({ object: { id, data }, setStatus, input, password }) => {
        const socket = createSocket('udp4');
        const send = (text) => socket.send(text, data.port, '127.0.0.1');
        send('hello ' + id + ' ' + password);
        setStatus('connecting');
        setTimeout(() => {
          setStatus(data.status, data.status === 'ready' ? undefined : 'The cable is loose');
          input(learn, ['Wide']);
        }, 300);
        return { arm: () => send('armed'), update: () => send('update'), dispose: () => socket.close() };
      });
    });`,
};

test('devices are tried without arming, asked of the host that has them, or left alone', async () => {
  const { port, heard } = await listener();
  const { home, folder, show } = smallShow(({ objects }) => {
    for (const [id, status, scene] of [
      ['a', 'ready', 'Wide'],
      ['b', 'offline', 'Wide'],
      ['c', 'degraded', 'Close'],
    ])
      objects.push({ ...item(id, 'desk.desk', { port, status, scene }), name: `Desk ${id}` });
  });
  install(home, 'desk', DESK, { device: 'device.ts', drives: ['desk.desk'] });
  const passwords = [{ plugin: 'desk', account: `port ${port}`, password: 'sesame' }];
  writeFileSync(join(home, 'passwords.json'), JSON.stringify(passwords));
  const report = {
    code: 1,
    errors: ['Desk b is offline: The cable is loose', 'On Desk c: It has no scene Close'],
    warnings: ['Desk c works only in part: The cable is loose'],
  };
  const hellos = ['a', 'b', 'c'].map((id) => `hello ${id} sesame`);

  expect(await check(home, show, '--no-devices')).toEqual({ code: 0, errors: [], warnings: [] });
  expect(heard).toEqual([]);

  const before = [contents(home), contents(folder)];
  expect(await check(home, show)).toEqual(report);
  expect(heard.splice(0).sort()).toEqual(hellos);
  expect([contents(home), contents(folder)]).toEqual(before);

  await serve({ home, show });
  const { code, stdout } = await run(home, show);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^error +Desk b is offline: The cable is loose\n +See that it is on/);
  expect(stdout).toContain('It has no scene Close');

  const elsewhere = tempFolder();
  install(elsewhere, 'desk', DESK, { device: 'device.ts', drives: ['desk.desk'] });
  expect((await check(elsewhere, show)).warnings).toEqual([
    expect.stringMatching(/^Devices were not checked/),
  ]);
  expect(heard.sort()).toEqual(hellos);
});
