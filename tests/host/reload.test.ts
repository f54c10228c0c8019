import { readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { cleanUp, type Host, serve } from '../support/host';
import { FOGGER, install, plugin } from '../support/plugins';
import { foggyShow, fogIn } from './foggy-show';
import { eventually, recordFrom, stateOf } from './operator';
import { type Replica, replicaOf } from './replica';

const files = foggyShow({ density: 0.75 });
let host: Host;
let replica: Replica;
let folder: string;

const FOG = FOGGER.replace(/\}\);\s*$/, 'return { fogger }; $&');

/** Its command says, by refusing, how thick the fog is. */
const GAUGE = `import { definePlugin, Refusal } from '@sequoia/sdk';
import fog from 'fog';
export default definePlugin((builder) => {
  const { fogger } = builder.use(fog);
  builder.registerCommand('gauge.read', { kind: 'live', title: 'Read', run(_, { world }) {
    throw new Refusal(String(world.objects(fogger)[0].state.density));
  } });
});`;

const density = async () => Number((await host.attempt('gauge.read')).body.error);
const burst = () => replica.show.songs[0].bindings.at(-1).tracks[0].sections.burst;
const scaled = (by) =>
  FOG.replace('mixer,', 'template,').replace(
    "mixer(['density'])",
    `template((state, [one]) => { state.density = one.data.density * ${by}; })`,
  );

/** Saves as editors do, by renaming, and waits for the new code to run. */
async function reload(source) {
  const before = replica.plugin('fog').running.main;
  writeFileSync(join(folder, 'main.ts~'), source);
  renameSync(join(folder, 'main.ts~'), join(folder, 'main.ts'));
  await replica.until('fog', { status: 'ok', running: { main: expect.not.stringMatching(before) } });
}

beforeAll(async () => {
  folder = install(files.home, 'fog', FOG);
  install(files.home, 'meter', GAUGE, { id: 'a-gauge', buildsOn: ['fog'] });
  host = await serve(files);
  replica = await replicaOf(host);
});
afterAll(cleanUp);

test('a saved file is reloaded during play, with the plugins that build on it and no others', async () => {
  const stamps = () => Object.fromEntries(replica.plugins.map(({ id, running }) => [id, running.main]));
  const [before, { show }] = [stamps(), replica];
  expect(await density()).toBe(0.75);
  await host.run('transport.seek', { to: '9s' });
  await host.run('range.out');
  await host.run('transport.seek', { to: '0s' });
  await host.run('transport.loop', { on: true });
  await host.run('transport.play');
  await reload(scaled(2));
  expect(await density()).toBe(1.5);
  expect(Object.keys(before).filter((id) => before[id] !== stamps()[id])).toEqual(['fog', 'a-gauge']);
  expect(replica.show).toBe(show);
  expect((await stateOf(host)).transport.playing).toBe(true);
  await host.run('transport.pause');
  await host.run('transport.seek', { to: '0s' });
});

test.each([
  ['has a syntax error', `// 雾\nconst 雾 = ;`, /^main\.ts:2: Unexpected ";"/, { line: 2, column: 11 }],
  ['throws as it loads', plugin("\n\nthrow new Error('No fluid');"), /^main\.ts:4: No fluid/, { line: 4 }],
  ["doesn't fit the show", FOG.replace('.max(1)', '.max(0.6)'), /add a migration/, undefined],
  [
    "takes a running plugin's command",
    FOG.replace(
      'const burst =',
      "builder.registerCommand('camera.cut', { kind: 'live', title: '', run() {} }); $&",
    ),
    /"camera.cut" is already among the commands of the plugin "director-cam"/,
    { file: 'main.ts' },
  ],
])('a version that %s leaves the last good one running', async (_, source, status, place) => {
  const { running } = replica.plugin('fog');
  writeFileSync(join(folder, 'main.ts'), source);
  const summary = await replica.until('fog', { status: expect.stringMatching(status) });
  expect(summary.running).toEqual(running);
  expect(summary.problems).toMatchObject(place ? [place] : []);
  expect(await density()).toBe(1.5);
  expect(replica.status.problems).toEqual([]);
});

test('a reload waits for the pass to end', async () => {
  await recordFrom(host, 10);
  writeFileSync(join(folder, 'main.ts'), scaled(4));
  await replica.until('fog', { waiting: true });
  expect(await density()).toBe(1.5);
  await host.run('record.stop');
  await replica.until('fog', { waiting: false, status: 'ok' });
  expect(await density()).toBe(3);
});

test('a new field gets its default, also in a section that undo brings back; a removed one is kept', async () => {
  await host.run('edit.delete', { sections: ['burst'] });
  await reload(
    FOG.replace('{ density: level.default(0.5) }', '{ density: level, tint: z.string().default("white") }'),
  );
  await host.run('edit.undo');
  await eventually(() => expect(burst()?.data).toEqual({ density: 0.75, tint: 'white' }));
  await reload(FOG);
  expect(burst().data).toEqual({ density: 0.75, tint: 'white' });
});

test('no stored value is changed by a reload, at any depth', async () => {
  const withModel = (fields) =>
    FOG.replace('{ density: level.default(0.5) }', `{ density: level.default(0.5), ${fields} }`);
  await reload(
    withModel('fan: z.object({ speed: z.number().default(50), tilt: z.number().default(1) }).prefault({})'),
  );
  await reload(withModel('fan: z.object({ speed: z.number().transform((percent) => percent / 100) })'));
  expect(burst().data.fan).toEqual({ speed: 50, tilt: 1 });
  await reload(FOG);
});

test('a version that an installed plugin no longer fits is restored, without that plugin', async () => {
  await host.run('version.save', { name: 'Thick' });
  await host.run('section.update', { sections: ['burst'], data: { density: 0.25 } });
  await reload(FOG.replace('.max(1)', '.max(0.6)'));
  await host.run('version.restore', { version: 'Thick' });
  await replica.until('fog', { running: null, status: expect.stringMatching(/add a migration/) });
  expect(burst().data.density).toBe(0.75);
  writeFileSync(join(folder, 'main.ts'), FOG);
  await replica.until('a-gauge', { status: 'ok' });
});

test('a manifest that is half typed leaves the plugin running', async () => {
  const path = join(files.home, 'plugins', 'meter', 'package.json');
  const whole = readFileSync(path);
  writeFileSync(path, '{ "name": ');
  await replica.until('a-gauge', { status: expect.stringMatching(/package\.json/) });
  expect(await density()).toBe(0.75);
  writeFileSync(path, whole);
  await replica.until('a-gauge', { status: 'ok' });
});

test('a migration runs on the open show, after a backup of what was not yet saved', async () => {
  await host.run('section.update', { sections: ['burst'], data: { density: 0.5 } });
  await reload(FOG.replace("'burst', {", '$& migrations: [({ density }) => ({ density: density / 4 })],'));
  expect(burst()).toMatchObject({ version: 2, data: { density: 0.125 } });
  expect(await density()).toBe(0.125);
  expect(replica.status.undo).toBe(null);
  const backups = join(files.home, 'backups');
  const kept = readdirSync(backups, { recursive: true }).filter((name) => name.endsWith('Z.sequoia'));
  expect(kept.map((name) => fogIn(join(backups, name)).binding.tracks[0].sections[0])).toContainEqual(
    expect.objectContaining({ version: 1, data: expect.objectContaining({ density: 0.5 }) }),
  );
});

test('a folder that goes takes its plugin and its dependants with it, and no section; one that comes is loaded', async () => {
  const { show } = replica;
  rmSync(folder, { recursive: true });
  await replica.until('a-gauge', { running: null, status: expect.stringMatching(/builds on "fog"/) });
  expect((await host.attempt('gauge.read')).status).toBe(404);
  expect(replica.show).toBe(show);
  install(files.home, 'fog', FOG.replace("'burst', {", '$& migrations: [(data) => data],'));
  await replica.until('a-gauge', { status: 'ok' });
  expect(await density()).toBe(0.125);
});
