import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { cleanUp, serve } from '../support/host';
import { ENDLESS_MATCH, FOGGER, install, plugin } from '../support/plugins';
import { foggyShow, fogIn } from './foggy-show';
import { cutsOf, eventually, json, seek } from './operator';
import { replicaOf } from './replica';
import { readJson, smallShow, TAKE } from './small-show';

afterEach(cleanUp);

async function editAndSave(files) {
  const host = await serve(files);
  await seek(host, 100);
  await host.run('edit.split');
  await host.stop();
  expect(readJson(files.show).songs[0].bindings[0].takes[0].tracks[0].sections).toHaveLength(4);
  return host.stderr();
}

test("a stranger's plugin is listed like a built-in one, and evaluates", () => {
  const { home, show } = foggyShow({ density: 0.75 });
  install(
    home,
    'fog',
    `${FOGGER}\nimport { Vector3 } from 'three'; console.log('Fog is loading', new Vector3()); setInterval(() => {}, 1000);`,
  );
  const list = json(home, 'plugin', 'list');
  expect(list.filter(({ status }) => status !== 'ok')).toEqual([]);
  expect(list.find(({ id }) => id === 'director-cam').tracks).toContain('director-cam.shots');
  expect(list.at(-1)).toEqual({
    id: 'fog',
    status: 'ok',
    bindings: ['fog.fogger'],
    tracks: ['fog.bursts'],
    takes: ['fog.pass'],
    sections: ['fog.burst'],
  });
  expect(json(home, 'eval', show, '--at', '1s').state.fogger).toEqual({ density: 0.75 });
});

test('broken plugins are listed with the cause, register nothing, and stop nothing else', async () => {
  const files = smallShow();
  const { home } = files;
  const half = "builder.registerCommand('half.done', { kind: 'live', title: 'Half', run() {} });";
  writeFileSync(join(install(home, 'not-json', ''), 'package.json'), '{');
  install(home, 'no-main', '', { main: undefined });
  install(home, 'lost-main', '', { main: 'lost.ts' });
  install(home, 'syntax', '\nconst = 1;');
  install(home, 'no-export', 'export const x = 1;');
  install(home, 'throws', plugin(`${half} throw new Error('Out of fluid');`));
  install(home, 'same-id', plugin(''), { id: 'audio' });
  install(home, 'same-name', plugin(''), {}, '@sequoia/plugin-audio');
  install(home, 'usurper', plugin(half.replace('half.done', 'edit.undo')));
  install(home, 'plain-args', plugin(half.replace('run()', "args: { level: 'number' }, run()")));
  install(home, 'needy', plugin(''), { buildsOn: ['absent'] });
  install(home, 'unlucky', plugin(''), { buildsOn: ['throws'] });
  install(home, 'egg', plugin(''), { buildsOn: ['hen'] });
  install(home, 'hen', plugin(''), { buildsOn: ['egg'] });
  install(home, 'future', plugin(''), { sdk: '^99' });
  install(home, 'vague', plugin(''), { sdk: 'the latest' });
  install(home, 'reader', `import 'node:fs';\n${plugin('')}`);
  install(home, 'quitter', plugin('process.exit(0);'));
  install(home, 'waiter', plugin('').replace('(builder)', 'async (builder)'));
  install(home, 'one-key', plugin(half.replace('run()', "keys: { key: 'F' }, run()")));
  install(home, 'no-such-key', plugin(half.replace('run()', "keys: [{ key: 'Hyper+F' }], run()")));
  const twice = "z.object({ a: z.string().meta({ id: 'x' }), b: z.number().meta({ id: 'x' }) })";
  install(home, 'odd-args', plugin(half.replace('run()', `args: ${twice}, run()`)));
  const broken = json(home, 'plugin', 'list').filter(({ status }) => status !== 'ok');
  const causes = {
    'not-json': /package\.json: .*JSON.*; correct that file/,
    'no-main': /sequoia\.main/,
    'lost-main': /lost\.ts doesn't exist; create it/,
    syntax: /main\.ts:2: /,
    'no-export': /export default definePlugin/,
    throws: /main\.ts:2: Out of fluid/,
    audio: /same id/,
    'same-name': /same package name/,
    usurper: /edit\.undo/,
    'plain-args': /half\.done.*args/,
    needy: /"absent"/,
    unlucky: /"throws"/,
    egg: /egg → hen → egg/,
    hen: /hen → egg → hen/,
    vague: /sequoia\.sdk: write a range/,
    reader: /main\.ts:1: .*only a device entry/,
    quitter: /main\.ts:2: .*exit/,
    waiter: /setup is async/,
    'one-key': /keys as a list/,
    'no-such-key': /no such key/,
    'odd-args': /^main\.ts:2: Duplicate/,
    future: /needs SDK \^99/,
  };
  expect(Object.fromEntries(broken.map(({ id, status }) => [id, status]))).toEqual(
    Object.fromEntries(Object.entries(causes).map(([id, cause]) => [id, expect.stringMatching(cause)])),
  );
  const host = await serve(files);
  expect(await cutsOf(host)).toEqual(TAKE);
  expect((await host.attempt('half.done')).status).toBe(404);
});

test("plugins that never finish loading don't keep the host from starting, and safe mode doesn't try them", async () => {
  const files = smallShow();
  install(files.home, 'looper', plugin('\nwhile (true) {}'));
  install(files.home, 'matcher', plugin(ENDLESS_MATCH));
  install(files.home, 'glutton', plugin('const all = []; for (;;) all.push(new Array(2e7).fill(1.5));'));
  install(files.home, 'fog', FOGGER);
  const host = await serve(files);
  const { plugin: summaryOf, status } = await replicaOf(host);
  expect(summaryOf('looper').status).toMatch(/^main\.ts:3: it never finished loading/);
  expect(summaryOf('matcher').status).toMatch(/never finished loading/);
  // Which limit it meets first depends on the machine.
  expect(summaryOf('glutton').status).toMatch(/more than 512 MB|never finished loading/);
  expect(summaryOf('fog').status).toBe('ok');
  expect(status.problems).toHaveLength(3);
  expect(await cutsOf(host)).toEqual(TAKE);

  const off = json(files.home, 'plugin', 'list', '--safe-mode').filter(({ status }) => status !== 'ok');
  expect(off.map(({ id, status }) => [id, status])).toEqual(
    ['fog', 'glutton', 'looper', 'matcher'].map((id) => [id, 'it is off in safe mode']),
  );
});

test("a show whose items don't fit an installed plugin opens without that plugin, and keeps them", async () => {
  const files = foggyShow({ density: 'thick' });
  install(files.home, 'fog', FOGGER);
  const before = fogIn(files.show);
  expect(await editAndSave(files)).toMatch(/Plugin "fog" isn't running: .*density.*add a migration/);
  expect(fogIn(files.show)).toEqual(before);
});

test.each([
  ['missing', /needs the plugin "fog"/],
  ['older', /saved by a newer version of the plugin "fog"/],
])('the items of a plugin that is %s are saved back untouched', async (kind, warning) => {
  const files = foggyShow({ density: 'thick', sections: { 雾: [null] } }, 2);
  if (kind === 'older') install(files.home, 'fog', FOGGER);
  const before = fogIn(files.show);
  expect(await editAndSave(files)).toMatch(warning);
  expect(fogIn(files.show)).toEqual(before);
});

test('older items are migrated once, and reading alone changes no file', async () => {
  const files = foggyShow({ percent: 25 });
  const migration = "'burst', { migrations: [({ percent }) => ({ density: percent / 100 })],";
  install(files.home, 'fog', FOGGER.replace("'burst', {", migration));
  const before = readFileSync(files.show);
  expect(json(files.home, 'eval', files.show, '--at', '1s').state.fogger).toEqual({ density: 0.25 });
  expect(readFileSync(files.show)).toEqual(before);
  await editAndSave(files);
  expect(fogIn(files.show).binding.tracks[0].sections).toMatchObject([
    { version: 2, data: { density: 0.25 } },
  ]);
  const backups = join(files.home, 'backups');
  const kept = readdirSync(backups, { recursive: true }).filter((name) => name.endsWith('.sequoia'));
  expect(kept.map((name) => readFileSync(join(backups, name)))).toContainEqual(before);
});

test("a plugin that throws while the log traces it doesn't end the host", async () => {
  const files = foggyShow({ density: 1 });
  install(
    files.home,
    'fog',
    FOGGER.replace("'burst', {", "'burst', { appearance() { throw new Error('No label'); },"),
  );
  const host = await serve(files);
  await host.run('log.trace', { on: true });
  const logs = join(files.home, 'logs');
  await eventually(() =>
    expect(readFileSync(join(logs, readdirSync(logs)[0]), 'utf8')).toContain('No label'),
  );
  expect(await cutsOf(host)).toEqual(TAKE);
});
