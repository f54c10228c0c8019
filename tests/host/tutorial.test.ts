import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { cleanUp, serve, tempFolder } from '../support/host';
import { json, playOn, recordFrom } from './operator';
import { smallShow } from './small-show';

const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));
const tutorial = readFileSync(new URL('../../docs/tutorial.md', import.meta.url), 'utf8');

const files = smallShow();
const { home } = files;
const folder = join(tempFolder(), 'haze');
json(home, 'plugin', 'new', folder, '--template', 'stage');
const listings = [...tutorial.matchAll(/Replace `(.+?)`.*?```ts\r?\n(.*?)```/gs)];
for (const [, path, code] of listings) writeFileSync(join(folder, path), code);

afterAll(cleanUp);

describe("the tutorial's own test", () => import(join(folder, 'src/main.test.ts')));

test('all the code of the tutorial passes the check, and records a take in the app', async () => {
  expect(listings).toHaveLength(tutorial.split('```ts').length - 1);
  json(home, 'plugin', 'check', folder);
  json(home, 'plugin', 'add', folder, '--link');
  const host = await serve(files);
  await host.run('track.add', { type: 'haze.bursts' });
  const frame = await recordFrom(host, 0);
  await host.run('input.send', { object: 'Haze machine', input: 'haze.fader', value: 0.8 });
  await playOn(host);
  await host.run('record.stop');
  await host.stop();
  expect(Object.values(json(home, 'eval', files.show, '--at', `${frame + 1}f`).state)).toContainEqual({
    density: 0.8,
  });
});

test.each(readdirSync(EXAMPLES).filter((name) => name !== 'README.md'))(
  'the example %s passes the check',
  (name) => {
    expect(json(home, 'plugin', 'check', join(EXAMPLES, name))).toMatchObject({ errors: [], warnings: [] });
  },
);

test('the prompter example writes the file that it read', () => {
  const [given, show, written] = ['in.prompt', 'lines.sequoia', 'out.prompt'].map((name) =>
    join(files.folder, name),
  );
  writeFileSync(given, '1.5 Good evening\r\n\r\n12 晚上好\r\n');
  json(home, 'plugin', 'add', join(EXAMPLES, 'prompter'));
  json(home, 'import', given, '--out', show);
  json(home, 'export', show, '--out', written);
  expect(readFileSync(written, 'utf8')).toBe('1.5 Good evening\n12 晚上好\n');
});
