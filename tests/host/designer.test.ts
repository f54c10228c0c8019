import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, demoShow, sequoia, serve } from '../support/host';

afterAll(cleanUp);

const STANCE = { azimuth: 0, elevation: 5, distance: 6, rise: 0, side: 0, depth: 0, lens: 35 };
const SHOT = { name: 'Mine', color: '#79b8f5', design: { lens: 200 } };
const cutsOf = async (host) => (await host.get('/api/cuts')).cuts;

function cameraAt({ home, show }, at, ...more) {
  const { state } = JSON.parse(sequoia(home, 'eval', show, '--at', at, '--json', ...more).stdout);
  return Object.values(state)
    .find((one) => one.picture)
    .picture.at(-1).camera;
}

test('a swap and a new target keep the cut, and each is one undo step', async () => {
  const host = await serve(demoShow());
  const before = await cutsOf(host);
  const sections = [before[2].id];
  await host.run('camera.swap', { slot: 10, sections });
  await host.run('camera.setTarget', { target: 'Far left', sections });
  expect(await cutsOf(host)).toEqual(
    before.with(2, { ...before[2], camera: 'Top', cameraId: 'top', bank: 1, slot: 10, target: 'Far left' }),
  );
  await host.run('edit.undo');
  await host.run('edit.undo');
  expect(await cutsOf(host)).toEqual(before);
}, 60_000);

test('a shot that another song uses is changed here or everywhere, and is not cleared', async () => {
  const files = demoShow();
  const file = JSON.parse(readFileSync(files.show, 'utf8'));
  const { songs } = file.show ?? file;
  const text = JSON.stringify(songs[0]);
  const own = new Set([...text.matchAll(/"id":"([^"]+)"/g)].map(([, id]) => id));
  songs.push({
    ...JSON.parse(text.replace(/"([\w-]+)"/g, (all, id) => (own.has(id) ? `"${id}-2"` : all))),
    name: 'Encore',
  });
  writeFileSync(files.show, JSON.stringify(file));
  const host = await serve(files);
  const [{ bank, slot }] = await cutsOf(host);
  const lenses = () => ['1', '2'].map((song) => cameraAt(files, '0s', '--song', song).lens);
  const [, old] = lenses();
  expect((await host.attempt('camera.storeShot', { bank, slot, ...SHOT })).body.error).toMatch(/Encore/);
  await host.run('camera.storeShot', { bank, slot, ...SHOT, scope: 'here' });
  expect(lenses()).toEqual([200, old]);
  await host.run('camera.storeShot', { bank, slot, ...SHOT, scope: 'everywhere', design: { lens: 99 } });
  expect(lenses()).toEqual([99, 99]);
  expect((await host.attempt('camera.clearSlot', { bank, slot })).body.error).toMatch(/Encore cut to Mine/);
}, 60_000);

test('a flight survives a crash and a split, and undo in the pass takes back all of it', async () => {
  const files = demoShow();
  let host = await serve(files);
  const fly = async (lenses) => {
    await sleep(150);
    await host.run('camera.takeOff', { subject: 'stage', stance: STANCE });
    for (const lens of lenses) {
      await sleep(200);
      await host.run('camera.fly', { samples: [{ ...STANCE, lens, ago: 0 }] });
    }
  };
  await host.run('record.start', { preroll: '0s' });
  await fly([50, 20]);
  await host.run('edit.undo');
  expect((await cutsOf(host)).map(({ camera }) => camera)).not.toContain('Hand-flown');
  await fly([90, 24, 70]);
  await sleep(150);
  await host.run('camera.cut', { slot: 2 });
  await host.stop('SIGKILL');

  host = await serve(files);
  const flown = (await cutsOf(host))[1];
  expect(flown).toMatchObject({ camera: 'Hand-flown', bank: null, slot: null });
  expect(flown.missing).toBeUndefined();
  expect(cameraAt(files, `${flown.in}f`).lens).toBe(35);
  expect(cameraAt(files, `${flown.out - 1}f`).lens).toBe(70);
  const moving = cameraAt(files, `${flown.in + 4}f`);
  await host.run('transport.seek', { to: `${flown.in + 2}f` });
  await host.run('edit.split');
  expect((await cutsOf(host))[2]).toMatchObject({ camera: 'Hand-flown', in: flown.in + 2 });
  expect(cameraAt(files, `${flown.in + 4}f`)).toEqual(moving);
}, 60_000);
