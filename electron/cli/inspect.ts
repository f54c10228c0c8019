import { resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { extensionOf, formatsOf, readersOf } from '@sequoia/sdk/internal';
import { runJob } from '../host/exchange/run-job';
import { causeOf, withFile } from '../host/file-errors';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/plugins/installed';
import { describeWav } from './inspect-wav';
import type { CommonOptions } from './open-song';
import { print, printTable, warn } from './output';

const WAVS = ['wav', 'wave', 'bwf', 'rf64'];
const MOST_IN_A_LINE = 4;
const WRAPPED = /\S(?:.{0,78}(?:,|$)|[^,]*,?)/g;

/** `humanBones` becomes `Human bones`. */
const headingOf = (key: string): string =>
  key
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/^ltc\b|^./, (start) => start.toUpperCase());

function textOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toFixed(3)));
  if (typeof value !== 'object' || value === null) return String(value ?? 'none').replace(/\p{Cc}+/gu, ' ');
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

/** It is read here and not by a plugin's reader, which would be handed hours of sound all at once. */
function inspectWav(file: string): Record<string, unknown> {
  const status = (text: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`));
  return withFile(file, () =>
    describeWav(file, {
      onProgress: (share) => status(share < 0.999 ? `Looking for LTC: ${Math.floor(share * 100)}%` : ''),
      onWarning: (text) => warn(`${file}: ${text}`),
    }),
  );
}

async function describe(file: string, options: CommonOptions): Promise<Record<string, unknown>> {
  const plugins = await loadInstalledPlugins(new Home(options.home), {
    safeMode: options.safeMode,
    mainOnly: true,
  });
  const { registry } = plugins;
  const extension = extensionOf(file);
  const refuse = (error: unknown): never => {
    throw new Refusal(`${file}: ${causeOf(error)}`);
  };
  const own = WAVS.includes(extension) ? inspectWav(file) : undefined;
  if (readersOf(registry, file).some(({ reader }) => reader.describe)) {
    const { description } = await runJob(plugins, { kind: 'read', file }).catch(refuse);
    return { ...own, ...description };
  }
  if (own) return own;
  const describer = formatsOf(registry, 'importers', extension).find(({ handler }) => handler.describe);
  if (describer) {
    const job = { kind: 'describe', source: { path: file }, extension, plugin: describer.plugin } as const;
    const { description, notes } = await runJob(plugins, job).catch(refuse);
    for (const note of notes) warn(`${file}: ${note}`);
    return description;
  }
  const describers = [
    ...[...registry.readers.values()].map(({ reader }) => reader),
    ...registry.importers.values(),
  ];
  const known = describers.flatMap((one) => (one.describe ? one.extensions : []));
  const list = [...new Set([...known, 'wav'])].sort().join(', ');
  throw new Refusal(`${file}: no plugin inspects this kind of file; the installed ones inspect ${list}`);
}

/** Prints what the readers or the importer of a file's kind say of it, and a WAV's timecode. */
export async function inspectFile(given: string, options: CommonOptions): Promise<void> {
  const description = await describe(resolve(given), options);
  if (options.json) print(JSON.stringify(description, null, 2));
  else printTable(Object.entries(description).flatMap(rowsOf));
}
