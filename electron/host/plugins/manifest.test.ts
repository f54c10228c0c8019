import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, tempFolder } from '../../../tests/support/host';
import { readPackage, runsOn } from './manifest';

afterAll(cleanUp);

const LEAST = { name: 'fog', sequoia: { id: 'fog', sdk: '^0.1.0', main: 'main.ts' } };
const MOST = {
  name: '@acme/fog',
  version: '1.2.3',
  description: 'Fog',
  sequoia: {
    ...LEAST.sequoia,
    buildsOn: ['stage'],
    view: 'view.tsx',
    device: 'device.ts',
    drives: ['fog.fogger'],
  },
};

// Published plugins have these manifests. A key that was renamed would be passed over without a word.
test.each([LEAST, MOST])('the manifest of $name, written for release 0.1.0, is read whole', (manifest) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  expect(readPackage(folder)).toMatchObject({ manifest });
});

test.each([
  ['0.1.0', '^0.1.0', true],
  ['0.1.0', '*', true],
  ['0.2.0', '^0.1.0', true],
  ['2.3.0', '0.1.0', true],
  ['0.1.0', '^0.1.1', false],
  ['0.2.0', '^1.0.0', false],
  ['0.2.0', '^0.0.1', false],
  ['0.1.0', '<0.1.0', false],
])('SDK %s runs a plugin for %s: %s', (version, range, runs) => {
  expect(runsOn(version, range)).toBe(runs);
});
