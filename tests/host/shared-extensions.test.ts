import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, serve } from '../support/host';
import { install, MARKER_CSV, plugin } from '../support/plugins';
import { failure, json } from './operator';
import { readJson, smallShow } from './small-show';

afterAll(cleanUp);

const files = smallShow();
const { home, folder, show } = files;
// By its name it would come before every built-in plugin.
install(home, 'aaa', MARKER_CSV);
const csv = join(folder, 'marks.csv');
writeFileSync(csv, 'Chorus,2\n');
const markersIn = (path) => readJson(path).songs[0].markers.map(({ name }) => name);

test('the command line keeps the built-in format, until it is told of another plugin', () => {
  const out = join(folder, 'made.sequoia');
  expect(failure(home, 'import', csv, '--out', out)).toContain('--answer plugin=aaa');
  expect(json(home, 'import', csv, '--out', out, '--answer', 'plugin=aaa').notes).toEqual([]);
  expect(markersIn(out)).toEqual(['Chorus']);

  const written = join(folder, 'out.csv');
  json(home, 'export', show, '--out', written);
  expect(readFileSync(written, 'utf8')).toContain('Camera');
  json(home, 'export', out, '--out', written, '--force', '--plugin', 'aaa');
  expect(readFileSync(written, 'utf8')).toBe('Chorus');
  expect(failure(home, 'export', show, '--out', written, '--plugin', 'edl')).toContain(
    '"edl" is not a plugin for this kind of file; use one of spreadsheets, aaa',
  );
});

test('commands name the plugin too', async () => {
  const host = await serve(files);
  await host.run('song.import', { path: csv, answers: { plugin: 'aaa' } });
  await host.run('song.export', { path: 'by command.csv', plugin: 'aaa' });
  expect(readFileSync(join(folder, 'by command.csv'), 'utf8')).toBe('Chorus');
});

test('a second handler of every file of a kind is told how to share it', () => {
  install(home, 'greedy', plugin("builder.registerMediaHandler({ extensions: ['wav'], place() {} });"));
  expect(json(home, 'plugin', 'list').find(({ id }) => id === 'greedy').status).toContain(
    'the plugin "audio" takes every .wav file; give this media handler an "accepts"',
  );
});
