import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { inWords } from '../../renderer/src/inspector/schema-fields';
import { chinese } from '../../renderer/src/language/zh-cn';
import { cleanUp, demoShow, greetingOf, serve } from '../support/host';

const PLUGINS = join(import.meta.dirname, '../../plugins');

afterAll(cleanUp);

// Many titles are handed to a function that makes the command, where reading the source doesn't find them.
it('has Chinese for the title of every command, key and form field that a window is sent', async () => {
  const host = await serve(demoShow());
  const { commands } = await greetingOf(host);
  const titles = commands.flatMap(({ title, keys }) => [title, ...keys.flatMap((key) => key.title ?? [])]);
  for (const { id, args } of commands.filter(({ asks }) => asks)) {
    const response = await fetch(`${host.url}/api/forms/${id}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${host.token}` },
      body: '{}',
    });
    const form = response.ok ? await response.json() : {};
    const names = Object.keys(form);
    // One list alone is shown with no label.
    if (names.length === 1 && form[names[0]].choices) continue;
    titles.push(...names.map((name) => args.properties[name].title ?? inWords(name)));
  }
  expect(titles).toEqual(expect.arrayContaining(['Nudge a beat later', 'Frame rate']));

  const ofPlugins = await Promise.all(
    readdirSync(PLUGINS).map((name) => import(join(PLUGINS, name, 'src/zh-cn.ts'))),
  );
  const known = Object.assign({}, chinese, ...ofPlugins.map((plugin) => plugin.chinese));
  expect(titles.filter((title) => !(title in known))).toEqual([]);
});
