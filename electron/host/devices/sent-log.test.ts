import { readdirSync } from 'node:fs';
import { afterAll, expect, test, vi } from 'vitest';
import { cleanUp, tempFolder } from '../../../tests/support/host';
import { SentLog } from './sent-log';

afterAll(cleanUp);

test('a host that runs past midnight begins the next file', async () => {
  const folder = tempFolder();
  const log = new SentLog(folder);
  for (const date of ['2030-01-01T23:59Z', '2030-01-02T00:01Z']) {
    vi.setSystemTime(date);
    log.write('sent');
  }
  vi.useRealTimers();
  await log.close();
  await vi.waitFor(() =>
    expect(readdirSync(folder).sort()).toEqual(['2030-01-01-devices.log', '2030-01-02-devices.log']),
  );
});
