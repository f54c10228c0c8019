import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, tempFolder } from '../support/host';

afterAll(cleanUp);

test('a built-in plugin whose source has changed since the build is compiled again', () => {
  const [root, app] = [join(import.meta.dirname, '../..'), tempFolder()];
  for (const path of ['dist/cli.cjs', 'dist/commands.cjs', 'dist/three.cjs', 'dist/precompiled', 'plugins'])
    cpSync(join(root, path), join(app, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(app, 'node_modules'), 'junction');
  const status = () => {
    const args = [join(app, 'dist/cli.cjs'), '--home', tempFolder(), 'plugin', 'list', '--json'];
    const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
    return JSON.parse(stdout).find(({ id }) => id === 'sequences').status;
  };
  expect(status()).toBe('ok');
  appendFileSync(join(app, 'plugins/sequences/src/model.ts'), "throw new Error('It was edited');\n");
  expect(status()).toMatch('It was edited');
});
