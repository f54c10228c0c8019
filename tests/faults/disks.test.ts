import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { readSampleFile } from '../../electron/host/streams/sample-file';
import { cutsOf, eventually, playOn, recordFrom, stateOf } from '../host/operator';
import { readJson, smallShow, TAKE, withCast } from '../host/small-show';
import { cleanUp, greetingOf, serve, tempFolder } from '../support/host';
import { SHORT } from './length';
import { CAN_MOUNT, onSmallDisk, unmountAll } from './small-disk';

afterAll(async () => {
  unmountAll();
  await cleanUp();
});

const namesIn = ({ songs }) => songs[0].markers.map(({ name }) => name);
const inMemory = async (host) => namesIn((await greetingOf(host)).show);
const inFile = (path) => namesIn(readJson(path));
const mark = (host, name, second = 1) => host.attempt('marker.add', { name, at: `${second}s` });
const until = (host, state) => eventually(async () => expect(await stateOf(host)).toMatchObject(state));
const saying = (...texts) => ({ problems: texts.map((text) => expect.stringContaining(text)) });
const SAVED = { saving: 'saved', problems: [] };

describe.skipIf(!CAN_MOUNT).concurrent('on a real small disk', () => {
  test.for([
    ['full', 'fill', 'makeRoom'],
    ['read-only', 'protect', 'unprotect'],
  ])(
    'that turns %s, a take is recorded, outlives kill -9, and is saved once it can be',
    async ([cause, spoil, mend]) => {
      const disk = onSmallDisk(smallShow());
      const good = readFileSync(disk.show);
      let host = await serve(disk);
      disk[spoil]();
      const told = `${disk.show} can't be saved: the disk is ${cause}`;
      await recordFrom(host, 400);
      const frame = await playOn(host);
      expect(await host.attempt('camera.cut', { slot: 7 })).toEqual({
        status: 200,
        body: { ok: true, warning: expect.stringContaining(told) },
      });
      expect(await stateOf(host)).toMatchObject({ saving: 'failed', ...saying(told) });
      await host.stop('SIGKILL');

      host = await serve(disk);
      const cuts = await cutsOf(host);
      expect(cuts).toContainEqual(['A7', frame, expect.any(Number)]);
      expect(await host.attempt('show.save')).toMatchObject({
        status: 409,
        body: { error: expect.stringContaining(told) },
      });
      await eventually(() => expect(host.stderr()).toContain(told));
      await mark(host, 'After');
      await host.stop();
      expect(readFileSync(disk.show)).toEqual(good);

      host = await serve(disk);
      expect([await cutsOf(host), await inMemory(host)]).toEqual([cuts, ['After']]);
      disk[mend]();
      // Left alone, it tries again within seconds.
      if (SHORT) await host.run('show.save');
      await until(host, SAVED);
      expect(await mark(host, 'Mended', 2)).toEqual({ status: 200, body: { ok: true } });
      await expect(serve(disk)).rejects.toThrow('already open');
      await host.stop();
      expect(inFile(disk.show)).toEqual(['After', 'Mended']);
      expect(readdirSync(disk.folder)).toEqual([basename(disk.show)]);
    },
  );

  test('that fills in the middle of a journal entry, no edit is lost', async () => {
    const disk = onSmallDisk(smallShow());
    const host = await serve(disk);
    await mark(host, 'Before', 0);
    disk.fill();
    const names = ['Before'];
    // The journal's last block still has room for some.
    for (let beyond = 0; beyond < 3 || names.length < 50; ) {
      names.push(`Marker ${names.length}`);
      if ((await mark(host, names.at(-1), names.length / 10)).body.warning) beyond++;
    }
    await host.stop('SIGKILL');
    disk.makeRoom();
    expect(await inMemory(await serve(disk))).toEqual(names);
    expect(inFile(disk.show)).toEqual(names);
  });

  test('that is full and has the home folder too, the answer says so, and Save as keeps the work', async () => {
    const disk = onSmallDisk(smallShow(), true);
    const good = readFileSync(disk.show);
    await (await serve(disk)).stop();
    disk.fill();
    const host = await serve(disk);
    disk.fill();
    expect(await mark(host, 'In memory')).toEqual({
      status: 200,
      body: { ok: true, journalled: false, warning: expect.stringContaining('the disk is full') },
    });
    for (const [id, args] of [
      ['show.save', {}],
      ['show.saveAs', { path: join(disk.folder, 'Beside') }],
      ['show.open', { path: smallShow().show }],
    ])
      expect(await host.attempt(id, args), id).toMatchObject({
        status: 409,
        body: { error: expect.stringContaining('the disk is full') },
      });
    const path = join(tempFolder(), 'Elsewhere.sequoia');
    await host.run('show.saveAs', { path });
    expect(inFile(path)).toEqual(['In memory']);
    expect(await mark(host, 'Next', 2)).toEqual({ status: 200, body: { ok: true } });
    await host.stop();
    expect([inFile(path), readFileSync(disk.show)]).toEqual([['In memory', 'Next'], good]);
  });

  test('that fills during motion capture, the file is carried on with, and not written again', async () => {
    const disk = onSmallDisk(smallShow(withCast));
    const host = await serve(disk);
    const face = Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`shape${i}`, 0.5]));
    const perform = async (count) => {
      for (let i = 0; i < count; i++) {
        await host.run('input.send', { object: 'mei', input: 'capture', value: { face } });
        await host.run('transport.advance', { steps: 1 });
      }
    };
    await recordFrom(host, 100);
    await perform(5);
    const media = join(disk.folder, '小 show media');
    const file = join(media, readdirSync(media)[0]);
    const { ino } = statSync(file);
    disk.fill();
    await perform(40);
    await host.run('record.stop');
    expect((await stateOf(host)).problems).toContainEqual(
      expect.stringContaining(`${file} can't be saved: the disk is full`),
    );
    disk.makeRoom();
    if (!SHORT) await until(host, SAVED);
    await host.stop();
    const { samples, problem } = await readSampleFile(file);
    const sent = samples.filter(({ signal }) => signal === 'on');
    expect([sent.length, problem, statSync(file).ino]).toEqual([45, undefined, ino]);
  });
});

describe.concurrent('a show file that another program', () => {
  const theirs = readFileSync(
    smallShow(({ songs }) => songs[0].markers.push({ id: 'm', name: 'Theirs', at: 0 })).show,
  );

  test('changes is told of and left until the next edit, and either version can be had', async () => {
    const files = smallShow();
    const host = await serve(files);
    writeFileSync(files.show, theirs);
    await until(host, { saving: 'failed', ...saying(`Another program changed ${files.show}`) });
    expect([await inMemory(host), readFileSync(files.show)]).toEqual([[], theirs]);
    await mark(host, 'Ours');
    await until(host, { saving: 'saved', ...saying('Another program changed') });
    expect(inFile(files.show)).toEqual(['Ours']);
    await host.run('version.restore', { version: 'Changed by another program' });
    await host.run('show.save');
    expect(inFile(files.show)).toEqual(['Theirs']);
    expect(await stateOf(host)).toMatchObject(SAVED);
  });

  test.for([
    ['empties', (path) => writeFileSync(path, ''), 'Another program changed'],
    ['deletes', (path) => rmSync(path), 'has been moved or deleted'],
  ])('%s is told of, and Save writes it again', async ([, spoil, told]) => {
    const files = smallShow();
    const host = await serve(files);
    spoil(files.show);
    await until(host, saying(told));
    await host.run('show.save');
    expect(await stateOf(host)).toMatchObject(SAVED);
    await host.stop();
    expect(await cutsOf(await serve(files))).toEqual(TAKE);
  });

  /** Leaves one edit in the file, and one in the journal alone. */
  async function crashed() {
    const files = smallShow();
    const host = await serve(files);
    await mark(host, 'Saved');
    await host.run('show.save');
    mkdirSync(`${files.show}.saving`);
    await mark(host, 'Unsaved', 2);
    await host.stop('SIGKILL');
    rmSync(`${files.show}.saving`, { recursive: true });
    // As if the crash had come before the save that was tried.
    const backups = join(files.home, 'backups');
    for (const name of readdirSync(backups, { recursive: true }))
      if (name.endsWith('.unsaved.sequoia')) rmSync(join(backups, name));
    return files;
  }

  test('changes after a crash opens as theirs, and the unsaved edits can be restored', async () => {
    const files = await crashed();
    writeFileSync(files.show, theirs);
    const host = await serve(files);
    const { show, log } = await greetingOf(host);
    expect(namesIn(show)).toEqual(['Theirs']);
    expect(log).toContainEqual(
      expect.objectContaining({
        level: 'error',
        text: expect.stringContaining('while it had unsaved edits'),
      }),
    );
    await host.run('version.restore', { version: 'Unsaved work' });
    expect(await inMemory(host)).toEqual(['Saved', 'Unsaved']);
  });

  test('ruins after a crash opens from its backup, with the unsaved edits', async () => {
    const files = await crashed();
    writeFileSync(files.show, 'Ruined');
    const host = await serve({ ...smallShow(), home: files.home });
    await host.run('show.openBackup', { path: files.show });
    expect(await inMemory(host)).toEqual(['Saved', 'Unsaved']);
  });
});
