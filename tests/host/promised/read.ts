import { readFileSync } from 'node:fs';

/** The words on each line of one of the lists in this folder. */
export const promised = (name) =>
  readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '));
