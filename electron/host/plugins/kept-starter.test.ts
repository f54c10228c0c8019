import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { appFiles } from '../app-files';
import { keepStarter, keptStarter } from './kept-starter';

const show = { name: 'Gala', media: [{ id: 'tune', path: 'Tune.wav' }], objects: [], songs: [] };

function pluginsAt(stamp) {
  const create = vi.fn(() => ({ show, files: { tune: Buffer.from(`music of ${stamp}`) } }));
  const registry = { starters: new Map([['gala', { create }]]), ownerOf: () => 'demo' };
  return { create, registry, running: [{ id: 'demo', main: { stamp } }] };
}

beforeEach(() => {
  appFiles.starter = mkdtempSync(join(tmpdir(), 'sequoia-starter-'));
});
afterEach(() => rmSync(appFiles.starter, { recursive: true, force: true }));

test('a starter is made once for each version of its plugin, and given only to that version', () => {
  const [first, second] = [pluginsAt('a'), pluginsAt('b')];
  keepStarter(first, 'gala');
  keepStarter(first, 'gala');
  expect(first.create).toHaveBeenCalledOnce();
  expect(keptStarter(first, 'gala')).toEqual({ show, files: { tune: Buffer.from('music of a') } });
  expect(keptStarter(first, 'blank')).toBeUndefined();
  expect(keptStarter(second, 'gala')).toBeUndefined();
  keepStarter(second, 'gala');
  expect(String(keptStarter(second, 'gala').files.tune)).toBe('music of b');
});

test('a kept starter that has lost a file is not used', () => {
  const plugins = pluginsAt('a');
  keepStarter(plugins, 'gala');
  expect(readdirSync(appFiles.starter)).toContain('tune');
  rmSync(join(appFiles.starter, 'tune'));
  expect(keptStarter(plugins, 'gala')).toBeUndefined();
});
