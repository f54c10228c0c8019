import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, serve } from '../support/host';
import { failure, json } from './operator';
import { smallShow } from './small-show';

afterAll(cleanUp);

test('a new show that lacks a plugin names it, and is made once that is enabled', async () => {
  const { home, show, folder } = smallShow();
  const host = await serve({ home, show });
  const path = join(folder, 'new.sequoia');
  const list = join(folder, 'list.csv');
  writeFileSync(list, 'In,Out,Camera\n01:00:00:00,01:00:02:00,Wide\n');
  const importing = ['import', list, '--rate', '25', '--out', join(folder, 'imported.sequoia')];

  await host.run('plugin.disable', { plugin: 'effects' });
  const cause = "these aren't running: effects, demo. Enable or mend them in the plugins panel";
  expect((await host.attempt('show.new', { path })).body.error).toContain(cause);
  expect(failure(home, ...importing)).toContain(cause);
  expect(failure(home, 'demo', '--out', path)).toContain(cause);
  expect(existsSync(path)).toBe(false);

  await host.run('plugin.enable', { plugin: 'effects' });
  await host.run('plugin.disable', { plugin: 'obs' });
  expect((await host.attempt('show.new', { path, starter: 'opera' })).body.error).toMatch(
    /there are: .*blank/,
  );
  await host.run('show.new', { path });
  expect(existsSync(path)).toBe(true);
  expect(existsSync(json(home, ...importing).show)).toBe(true);
});
