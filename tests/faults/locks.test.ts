import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { json } from '../host/operator';
import { readJson, smallShow, spans, TAKE } from '../host/small-show';
import { cleanUp, serve, tempFolder } from '../support/host';
import { SHORT } from './length';

afterAll(cleanUp);

/** Hosts take too long to start, and too unevenly, ever to meet in the lock's few system calls. This has only those. */
const RACER = `
import { createInterface } from 'node:readline';
import { ShowLock } from './electron/host/storage/lock';
createInterface(process.stdin).on('line', (show) => {
  try {
    new ShowLock(show);
    console.log('won');
  } catch (error) {
    console.log(error.message.replace(/ \\(.*/, ''));
  }
});`;

test("of several processes that find a dead host's lock at once, one takes it", async () => {
  const [outfile, folder] = [join(tempFolder(), 'racer.cjs'), tempFolder()];
  const stdin = { contents: RACER, resolveDir: join(import.meta.dirname, '../..') };
  await build({ stdin, outfile, bundle: true, platform: 'node' });
  const racers = [0, 1, 2].map(() => spawn(process.execPath, [outfile]));
  const lines = racers.map(({ stdout }) => createInterface(stdout));
  const lost = 'it is already open in Sequoia Director';
  try {
    for (let race = 0; race < (SHORT ? 100 : 1000); race++) {
      const show = join(folder, `${race}.sequoia`);
      writeFileSync(`${show}.lock`, 'Left by a dead host');
      const answers = Promise.all(lines.map((one) => once(one, 'line')));
      for (const racer of racers) racer.stdin.write(`${show}\n`);
      expect((await answers).flat().sort(), `Race ${race}`).toEqual([lost, lost, 'won']);
    }
  } finally {
    for (const racer of racers) racer.kill();
  }
  expect(readdirSync(folder).filter((name) => !name.endsWith('.lock'))).toEqual([]);
});

test.skipIf(process.platform === 'win32')(
  'a host that slept while another took its show writes nothing there, and keeps its work',
  async () => {
    const files = smallShow();
    const sleeper = await serve(files);
    await sleeper.run('transport.seek', { to: '1s' });
    process.kill(sleeper.pid, 'SIGSTOP');
    utimesSync(`${files.show}.lock`, 0, 0);
    const other = await serve({ ...files, home: tempFolder() });
    await other.run('marker.add', { name: 'Awake' });
    process.kill(sleeper.pid, 'SIGCONT');
    expect((await sleeper.attempt('edit.split')).body).toEqual({
      ok: true,
      journalled: false,
      warning: expect.stringContaining(`already open in Sequoia Director (process ${other.pid}`),
    });
    expect((await sleeper.attempt('show.save')).status).toBe(409);
    const path = join(files.folder, 'Mine.sequoia');
    await sleeper.run('show.saveAs', { path });
    await other.stop();
    expect(readJson(files.show).songs[0].markers).toMatchObject([{ name: 'Awake' }]);
    expect([files.show, path].map((show) => spans(json(files.home, 'cuts', show)).length)).toEqual([
      TAKE.length,
      TAKE.length + 1,
    ]);
  },
);
