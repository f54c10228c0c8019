import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { cleanUp, serve } from '../support/host';
import { smallShow } from './small-show';

afterAll(cleanUp);

test('a video goes to a slot as one undo step, and a stand-in made in show mode outlasts the host', async () => {
  const files = smallShow();
  let host = await serve(files);
  const path = join(dirname(files.show), 'Left.mp4');
  copyFileSync(join(import.meta.dirname, '../support/numbered-frames.mp4'), path);
  const program = async () => (await host.get('/api/state')).program;
  const add = (command: string, args: object) => host.attempt('media.add', { path, command, args });

  expect((await add('camera.cut', { slot: 1 })).body.error).toMatch(/not an edit command/);
  expect((await add('camera.setVideo', { slot: 11 })).body.error).toMatch(/slot/);
  await add('camera.setVideo', { slot: 1 });
  expect((await program()).caption).toBe('1 A1 · Left.mp4');
  await host.run('edit.undo');
  await host.run('show.save');
  expect(readFileSync(files.show, 'utf8')).not.toContain('Left.mp4');
  await host.run('edit.redo');

  const cuts = await host.get('/api/cuts');
  await host.run('show.mode', { on: true });
  await host.run('camera.substitute', { slot: 1, with: 3 });
  await host.stop();
  rmSync(path);
  host = await serve(files);
  expect((await program()).slot).toBe(3);
  expect(await host.get('/api/cuts')).toEqual(cuts);
  const headers = { Authorization: `Bearer ${host.token}` };
  const preflight = await (await fetch(`${host.url}/api/preflight`, { method: 'POST', headers })).text();
  expect(preflight).toContain('Left.mp4');
  expect(preflight).toContain('A3 stands in for A1');
});
