import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { eventually } from '../host/operator';
import { replicaOf } from '../host/replica';
import { readJson, smallShow } from '../host/small-show';
import { cleanUp, greetingOf } from '../support/host';
import { HOUR_MS, playingHost, probedHost } from './probed-host';

afterAll(cleanUp);

test.concurrent('the wall clock jumps both ways: the show plays on, and the latest backup is the latest', async () => {
  const { files, host, playsOn, strayCues } = await playingHost();
  const replica = await replicaOf(host);
  const { anchor } = await greetingOf(host);
  const [key] = readdirSync(join(files.home, 'backups'));
  const backups = join(files.home, 'backups', key);
  // As many as are kept, so that each new one pushes one out.
  for (let i = 0; i < 60; i++) {
    const stamp = new Date(Date.now() - HOUR_MS - i * 1000).toISOString().replaceAll(':', '-');
    writeFileSync(join(backups, `${stamp}.sequoia`), readFileSync(files.show));
  }

  for (const hours of [30, -30, 0]) {
    host.shiftClock(hours * HOUR_MS);
    await playsOn();
    await host.run('show.rename', { name: `At ${hours}` });
    await host.run('show.save');
    const kept = () => readdirSync(backups).filter((name) => name.endsWith('.sequoia'));
    await eventually(() =>
      expect([kept().length, readJson(join(backups, kept().sort().at(-1))).name]).toEqual([
        60,
        `At ${hours}`,
      ]),
    );
    const { devices } = await host.get('/api/state');
    const sentAt = Date.parse(devices[0].recent.at(-1).at);
    expect(Math.round((sentAt - Date.now()) / HOUR_MS) + 0, "the worker's clock has jumped too").toBe(hours);
  }

  const now = await greetingOf(host);
  expect(now.anchor).toEqual(anchor);
  await eventually(() => expect(replica.show).toEqual(now.show));
  expect(strayCues()).toEqual([]);
  await host.stop();
});

test.concurrent.skipIf(process.platform === 'win32')(
  'after a sleep that the steady clock ran through, the cues that were slept over are logged and not sent',
  async () => {
    const { host, playsOn, cues } = await playingHost();
    const { anchor } = await greetingOf(host);
    const sleepers = [host.pid, (await host.memory('a')).pid];
    await playsOn();
    for (const pid of sleepers) process.kill(pid, 'SIGSTOP');
    await delay(3500);
    for (const pid of sleepers) process.kill(pid, 'SIGCONT');
    await playsOn();
    await playsOn();

    const sent = cues();
    expect(sent).toEqual([...new Set(sent)].sort((a, b) => a - b));
    const unsent = sent.at(-1) / 3 + 1 - sent.length;
    // There are ten a second, and those of the last two seconds still go out.
    expect(unsent).toBeGreaterThanOrEqual(10);
    await eventually(async () => expect((await host.get('/api/state')).devices[0].missed).toBe(unsent));
    expect((await greetingOf(host)).anchor).toEqual(anchor);
    await host.stop();
  },
);

test.concurrent('a lock that nobody holds is taken over, though the clock has jumped back before its date', async () => {
  const files = smallShow();
  const lock = `${files.show}.lock`;
  // After a restart, a dead host's process id may be any program's.
  writeFileSync(lock, JSON.stringify({ pid: process.pid, machine: hostname(), show: files.show }));
  const host = await probedHost(files, -HOUR_MS);
  expect(readJson(lock).pid).toBe(host.pid);
  await host.stop();
});
