import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  watch,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach, expect, test } from 'vitest';
import { cleanUp, sequoia, serve } from '../support/host';
import { cutsOf, eventually, failure, json, playOn, recordFrom, seek, stateOf } from './operator';
import { contents, readJson, smallShow, spans, TAKE, withCast } from './small-show';

afterEach(cleanUp);

/** Makes one cut after another, each on a frame of its own, and returns them as `[camera, in]`. */
async function punch(host, seed) {
  const made = [];
  for (let n = 0; n < 2 + (seed % 3); n++) {
    const frame = await playOn(host);
    const slot = 4 + ((seed + n * 5) % 6);
    await host.run('camera.cut', { slot });
    made.push([`A${slot}`, frame]);
    if ((seed >> n) % 4 === 1) await host.run('show.save');
  }
  return made;
}

const CRASHES = {
  'right after a cut': (host) => host.stop('SIGKILL'),
  async 'while playing, after a save'(host) {
    await host.run('show.save');
    await host.run('transport.play');
    await host.stop('SIGKILL');
  },
  async 'during a save'(host, { folder }) {
    const watcher = watch(folder, (_, name) => name?.endsWith('.saving') && void host.stop('SIGKILL'));
    await host.attempt('show.save').catch(() => {});
    watcher.close();
    await host.stop('SIGKILL');
  },
  async 'that tears the last line of the journal'(host, { show }) {
    await host.stop('SIGKILL');
    appendFileSync(`${show}.journal`, '{"seq":99,"patches":[{"op":"remo');
  },
};

test('after each kill -9 in mid-recording, the show reopens with every acknowledged cut', async () => {
  const files = smallShow();
  let host = await serve(files);
  let before = TAKE;
  for (const [seed, [when, crash]] of Object.entries(CRASHES).entries()) {
    const from = 1600 + seed * 400;
    await recordFrom(host, from);
    const made = await punch(host, seed * 7 + 2);
    await crash(host, files);
    const left = contents(files.folder);
    const read = spans(json(files.home, 'cuts', files.show));
    expect(contents(files.folder), when).toEqual(left);

    host = await serve(files);
    const cuts = await cutsOf(host);
    expect(cuts, when).toEqual(read);
    const kept = before.length - 1;
    expect(cuts.slice(0, kept), when).toEqual(before.slice(0, kept));
    expect(
      cuts.slice(kept + 1, -1).map((cut) => cut.slice(0, 2)),
      when,
    ).toEqual(made);
    expect(cuts.at(-1), when).toEqual(['A3', cuts.at(-2)[2], 3600]);
    expect(await stateOf(host), when).toMatchObject({ recording: false, take: `Take ${seed + 2}` });
    before = cuts;
  }
  await host.stop();
  expect(readdirSync(files.folder)).toEqual([basename(files.show)]);
  expect(spans(json(files.home, 'cuts', files.show, '--take', '1'))).toEqual(TAKE);
});

/** Leaves a split at frame 100 in the journal alone, by standing in the way of the save. */
async function withUnsavedSplit() {
  const files = smallShow();
  const original = readFileSync(files.show);
  const host = await serve(files);
  mkdirSync(`${files.show}.saving`);
  await seek(host, 100);
  await host.run('edit.split');
  expect(readFileSync(files.show)).toEqual(original);
  return { ...files, host };
}

test('cuts sees an edit that is only in the journal; a journal that is no use is set aside', async () => {
  const { host, home, show } = await withUnsavedSplit();
  expect(spans(json(home, 'cuts', show))).toHaveLength(4);
  await host.stop('SIGKILL');
  expect(spans(json(home, 'cuts', show))).toHaveLength(4);

  const journal = readFileSync(`${show}.journal`, 'utf8');
  const spoilt = journal.replaceAll('"end":800000', '"end":-1');
  writeFileSync(`${show}.journal`, spoilt);
  const { stdout, stderr } = sequoia(home, 'cuts', show, '--json');
  expect(stderr).toMatch(/its journal can't be used/);
  expect(spans(JSON.parse(stdout))).toEqual(TAKE);
  expect(await cutsOf(await serve({ home, show }))).toEqual(TAKE);
  const kept = Object.keys(contents(join(home, 'backups'))).find((name) => name.endsWith('.journal'));
  expect(readFileSync(join(home, 'backups', kept), 'utf8')).toBe(spoilt);
});

test('live state and the tokens survive a crash, and a second host is refused by name', async () => {
  const files = smallShow(withCast);
  const host = await serve(files);
  expect(failure(files.home, 'serve', files.show, '--port', '0')).toContain(
    `${files.show}: it is already open`,
  );
  expect(existsSync(`${files.show}.lock`)).toBe(true);
  await host.run('song.next');
  await seek(host, 400);
  await host.run('camera.preview', { slot: 6 });
  await host.run('camera.target', { slot: 2 });
  await host.run('camera.nextBank');
  await host.run('camera.cut', { slot: 3 });
  await host.run('record.arm', { binding: 'Cameras', armed: false });
  const before = await stateOf(host);
  const live = join(files.home, 'live');
  await eventually(() =>
    expect(
      readJson(
        join(
          live,
          readdirSync(live).find((name) => name.endsWith('.json')),
        ),
      ).live.armed,
    ).toEqual({ rig: false }),
  );
  await host.stop('SIGKILL');

  const next = await serve(files);
  expect([next.token, next.programToken]).toEqual([host.token, host.programToken]);
  expect(await stateOf(next)).toEqual(before);
  await next.run('camera.cut', { slot: 1 });
  expect((await stateOf(next)).program.caption).toMatch(/B1.*Ann/);
  expect((await next.attempt('record.start')).status).toBe(409);
});
