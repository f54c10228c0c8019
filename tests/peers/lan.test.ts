import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { eventually } from '../host/operator';
import { replicaOf } from '../host/replica';
import { readJson, smallShow } from '../host/small-show';
import { cleanUp, serve } from '../support/host';
import { ask } from '../support/raw-request';
import './peer';

const [FIRST, SECOND] = ['192.168.77.5', '10.77.0.5'];
const PORT = 7400;
const inside = process.env.SEQUOIA_OWN_NETWORK === '1';

/** A private address on `lo` stands for a network. */
const network = (change: 'add' | 'del', address: string) =>
  execFileSync('ip', ['address', change, `${address}/32`, 'dev', 'lo']);

afterAll(cleanUp);

function runInOwnNetwork() {
  const vitest = join(import.meta.dirname, '../../node_modules/vitest/vitest.mjs');
  const command = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh', process.execPath, vitest];
  const { status, stdout, stderr } = spawnSync(
    'unshare',
    ['--net', ...command, 'run', 'tests/peers/lan.test.ts'],
    {
      env: { ...process.env, SEQUOIA_OWN_NETWORK: '1' },
      encoding: 'utf8',
    },
  );
  expect(status, stdout + stderr).toBe(0);
}

// The other peers' tests share a network, so this one runs itself again in one whose addresses it may change.
test('the LAN is answered only while that is on, with only the two pages, and never for control', async () => {
  if (!inside) return runInOwnNetwork();
  const { bearer, FOR_PROGRAM, openSocket, PAGES, routesOpenTo } = await import('../support/viewers');
  const files = smallShow();
  const lan = `http://${FIRST}:${PORT}`;
  const refusesAll = (origin) => expect(ask(origin, 'GET', '/crew')).rejects.toThrow('ECONNREFUSED');
  let host = await serve({ ...files, port: PORT });
  const { control, program, crew } = readJson(join(files.home, 'settings.json')).tokens;
  const window = await replicaOf(host);
  const lists = (addresses) => eventually(() => expect(window.sharing.lan).toEqual(addresses));

  await host.run('lan.access', { on: true });
  await lists([]);
  await host.run('lan.access', { on: false });
  for (const address of [SECOND, FIRST]) network('add', address);
  await refusesAll(lan);

  const squatter = createServer().listen(PORT, SECOND);
  await once(squatter, 'listening');
  await host.run('lan.access', { on: true });
  const [first, second] = [lan, `http://${SECOND}:${PORT}`].map((origin) => ({ network: 'lo', origin }));
  await lists([first, { ...second, problem: `Port ${PORT}: it is already in use` }]);
  squatter.close();

  const signedIn = [...PAGES, 'POST /api/session'];
  expect(await routesOpenTo(lan, bearer(control))).toEqual(PAGES);
  expect(await routesOpenTo(lan, bearer(crew))).toEqual(signedIn);
  expect(await routesOpenTo(lan, bearer(program))).toEqual([...signedIn, ...FOR_PROGRAM].sort());
  for (const [path, token] of [
    ['/socket', program],
    ['/crew/socket', crew],
  ]) {
    for (const headers of [
      bearer(control),
      { Cookie: `sequoia-${PORT}-control=${control}` },
      { ...bearer(control), Host: `127.0.0.1:${PORT}` },
      { ...bearer(token), Host: `other.invalid:${PORT}` },
      { ...bearer(token), Origin: 'http://other.invalid' },
    ]) {
      await expect(openSocket(lan, path, headers)).rejects.toThrow('403');
      expect((await ask(lan, 'POST', '/api/session', headers)).status).toBe(403);
    }
  }

  await lists([first, second]);
  network('del', SECOND);
  await lists([first]);

  await host.stop('SIGKILL');
  host = await serve({ ...files, port: PORT });
  const remote = [
    await openSocket(lan, '/socket', bearer(program)),
    await openSocket(lan, '/crew/socket', { ...bearer(crew), Origin: lan }),
  ];
  const local = await openSocket(host.url, '/socket', bearer(program));
  await host.run('lan.access', { on: false });
  await Promise.all(remote.map(({ closed }) => closed));
  await refusesAll(lan);
  expect(local.socket.readyState).toBe(local.socket.OPEN);
  expect(readJson(join(files.home, 'settings.json')).lan).toBe(false);
});
