import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { readArguments } from './arguments';

const cwd = resolve('/gigs');
const read = (...args: string[]): object => readArguments(['electron', ...args], cwd);

it('finds the show among switches and the app’s folder', () => {
  expect(read('--inspect=0', '--no-sandbox', '/app', '冬 Live.SEQUOIA')).toEqual({
    show: resolve(cwd, '冬 Live.SEQUOIA'),
  });
  expect(read('/app', '--no-sandbox')).toEqual({});
});

it('does not take a home folder for a show', () => {
  expect(read('--home', 'my.sequoia')).toEqual({ home: resolve(cwd, 'my.sequoia') });
});

it('takes any file from --show, so that the host can say what is wrong with it', () => {
  expect(read('--home=h', '--show=notes.txt')).toEqual({
    home: resolve(cwd, 'h'),
    show: resolve(cwd, 'notes.txt'),
  });
});

it('takes a file URL', () => {
  const show = resolve('/巡演 2026/a.sequoia');
  expect(read(pathToFileURL(show).href)).toEqual({ show });
});
