import { resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { readersOf } from '@sequoia/sdk/internal';
import { runJob } from '../host/exchange/run-job';
import { causeOf } from '../host/file-errors';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/plugins/installed';
import type { CommonOptions } from './open-song';
import { print, printTable } from './output';

/** `humanBones` becomes `Human bones`. */
const headingOf = (key: string): string =>
  key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function textOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value !== 'object' || value === null) return String(value ?? 'none');
  if (Array.isArray(value)) return value.map(textOf).join(', ') || 'none';
  return Object.entries(value)
    .map(([key, part]) => `${key} ${textOf(part)}`)
    .join(', ');
}

/** A list of records has a line for each. */
function rowsOf([key, value]: [string, unknown]): string[][] {
  const lines = Array.isArray(value) && typeof value[0] === 'object' ? value : [value];
  return lines.map((line, i) => [i === 0 ? headingOf(key) : '', textOf(line)]);
}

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
