import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

it('compiles the fogger example with no annotation or cast, and refuses handles that do not fit', () => {
  const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module preserve --target es2023'.split(
    ' ',
  );
  const files = [path('fogger.fixture.ts'), path('misuse.fixture.ts')];
  const tsc = path('../../../node_modules/typescript/bin/tsc');
  const { status, stdout } = spawnSync(process.execPath, [tsc, ...options, ...files], { encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
