import { mkdtempSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ReadingCache } from './reading-cache';

it('removes what was used longest ago, down to each limit, but not what is in use', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'sequoia-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [age, name] of [...'edcba'].entries()) {
    writeFileSync(join(folder, name), 'ten bytes.');
    utimesSync(join(folder, name), 1e9 - age, 1e9 - age);
  }
  await new ReadingCache(folder, undefined, { bytes: 35, files: 9 }).trim(new Set([join(folder, 'a')]));
  expect(readdirSync(folder).sort()).toEqual([...'acde']);
  await new ReadingCache(folder, undefined, { bytes: 99, files: 2 }).trim(new Set());
  expect(readdirSync(folder).sort()).toEqual([...'de']);
});
