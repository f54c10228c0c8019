import { resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { readersOf } from '@sequoia/sdk/internal';
import { runJob } from '../host/exchange/run-job';
import { causeOf } from '../host/file-errors';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/plugins/installed';
import type { CommonOptions } from './open-song';
import { print, printTable } from './output';

const MOST_IN_A_LINE = 4;
const WRAPPED = /\S(?:.{0,78}(?:,|$)|[^,]*,?)/g;

/** `humanBones` becomes `Human bones`. */
const headingOf = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function textOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value !== 'object' || value === null) return String(value ?? 'none');
  if (Array.isArray(value)) return value.map(textOf).join(', ') || 'none';
  return textOf(Object.entries(value).map(([key, part]) => `${key}: ${textOf(part)}`));
}

/** A list of records has a line for each, as has a record of many entries. Other lists are wrapped. */
function linesOf(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [textOf(value)];
  if (!Array.isArray(value)) {
    const entries = Object.entries(value);
    return entries.length > MOST_IN_A_LINE
      ? entries.map(([key, part]) => `${key}: ${textOf(part)}`)
      : [textOf(value)];
  }
  return typeof value[0] === 'object' ? value.map(textOf) : (textOf(value).match(WRAPPED) ?? []);
}

const rowsOf = ([key, value]: [string, unknown]): string[][] =>
  linesOf(value).map((line, i) => [i === 0 ? headingOf(key) : '', line]);

/** Prints what the readers of a file's kind say of it. */
export async function inspectFile(given: string, options: CommonOptions): Promise<void> {
  const plugins = await loadInstalledPlugins(new Home(options.home), {
    safeMode: options.safeMode,
    mainOnly: true,
  });
  const file = resolve(given);
  if (!readersOf(plugins.registry, file).some(({ reader }) => reader.describe)) {
    const known = [...plugins.registry.readers.values()].flatMap(({ reader }) =>
      reader.describe ? reader.extensions : [],
    );
    const list = [...new Set(known)].sort().join(', ') || 'none';
    throw new Refusal(`${file}: no plugin inspects this kind of file; the installed ones inspect ${list}`);
  }
  const { description = {} } = await runJob(plugins, { kind: 'read', file }).catch((error: unknown) => {
    throw new Refusal(`${file}: ${causeOf(error)}`);
  });
  if (options.json) print(JSON.stringify(description, null, 2));
  else printTable(Object.entries(description).flatMap(rowsOf));
}
