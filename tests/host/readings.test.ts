import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listener } from '../support/devices';
import { gaugeShow, installGauge } from '../support/gauge-plugin';
import { cleanUp, type Host, sequoia, serve } from '../support/host';
import { checked, eventually, failure, json } from './operator';
import { type Replica, replicaOf } from './replica';

afterAll(cleanUp);

describe("a host reads its show's files", () => {
  let udp: Awaited<ReturnType<typeof listener>>;
  let files: ReturnType<typeof gaugeShow>;
  let host: Host;
  let replica: Replica;
  const sends = (level) => eventually(() => expect(udp.heard.at(-1)).toBe(level));
  const reads = () => replica.pluginLog.flatMap(({ text }) => /^read (.*)/.exec(text)?.[1] ?? []);

  beforeAll(async () => {
    udp = await listener();
    files = gaugeShow('inner.txt', udp.port);
    files.write('inner.txt', '3');
    host = await serve(files);
    replica = await replicaOf(host);
    await host.run('outputs.arm');
  });

  test('for drivers, exporters and read-only pages', async () => {
    await sends('3');
    await host.run('song.export', { path: 'out.levels' });
    expect(readFileSync(join(files.folder, 'out.levels'), 'utf8')).toBe('3');
    const viewer = await replicaOf({ url: host.url, token: host.programToken });
    expect(JSON.stringify(viewer.readings)).not.toContain('cache');
    const address = `${host.url}/readings/dial-file/${viewer.readings['dial-file'].version}`;
    const answer = await fetch(address, { headers: { Authorization: `Bearer ${host.programToken}` } });
    expect(new Float32Array(await answer.arrayBuffer()).at(-2)).toBe(3);
    expect((await fetch(address)).status).toBe(401);
  });

  test('again when a companion changes', async () => {
    files.write('inner.txt', '4.5');
    await sends('4.5');
    expect(reads()).toEqual(['dial.lvl', 'dial.lvl']);
  });

  test('before one is placed, and only once however often it is added', async () => {
    const path = files.write('new.lvl', '7');
    await host.run('media.add', { path, object: 'Ann' });
    await host.run('media.add', { path });
    const notes = () => replica.log.filter(({ level }) => level === 'notice').map(({ text }) => text);
    await eventually(() => expect(notes()).toEqual(['new holds 7 for Ann', 'new holds 7 for undefined']));
    expect(replica.show.media.map((one) => one.path)).toEqual(['dial.lvl', 'new.lvl']);
    expect(reads().slice(2)).toEqual(['new.lvl']);
    await host.run('edit.undo');
    await host.run('edit.undo');
    await eventually(() => expect(Object.keys(replica.readings)).toEqual(['dial-file']));
  });

  test('and names one that is too large, for as long as the show uses it', async () => {
    const path = files.write('vast.lvl', '');
    truncateSync(path, 501e6);
    await host.run('media.add', { path });
    const problem = "vast.lvl can't be read: it is larger than 500 MB";
    await eventually(() => expect(replica.status).toMatchObject({ problems: [problem], reading: [] }));
    await host.run('edit.undo');
    await eventually(() => expect(replica.status.problems).toEqual([]));
  });

  test('again when their reader is reloaded', async () => {
    installGauge(files.home, { scale: 2, device: true });
    await sends('9');
  });
});

test('the command line waits for readings, and names a companion that is missing until it is there', () => {
  const { home, show, write } = gaugeShow('inner.txt');
  const ofDial = checked(home, show).errors.filter((text) => text.includes('Dial'));
  expect(ofDial).toEqual([
    expect.stringMatching(/On Dial: dial.lvl can't be read: it needs inner.txt beside it$/),
  ]);
  write('inner.txt', '6');
  expect(json(home, 'eval', show, '--at', '1s').state.dial).toEqual({ level: 6 });
});

test('inspect prints what readers describe, and fails in one line', () => {
  const { home, write } = gaugeShow('');
  expect(sequoia(home, 'inspect', write('a.lvl', '2')).stdout).toBe(
    'Top level  2\nMarks      name: low, at: 0.333\n           name: high, at: 1\n',
  );
  expect(failure(home, 'inspect', write('b.lvl', ''))).toMatch(/b\.lvl: it is empty$/m);
  expect(failure(home, 'inspect', write('c.doc', ''))).toMatch(/c\.doc: no plugin inspects .* lvl/);
});
