import { expect, test } from 'vitest';
import { runsOn } from './manifest';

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
