import { existsSync, renameSync, rmSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { newId, Refusal } from '@sequoia/sdk';
import type { ExportResult, Registry } from '@sequoia/sdk/internal';
import { causeOf } from '../file-errors';
import type { Plugins } from '../plugins/plugins';
import type { ExportJob, ImportJob, JobResults, Source } from './job';
import { type JobOptions, runJob } from './run-job';

export const nameOf = (source: Source): string => ('path' in source ? source.path : source.name);

/** A file's extension, if some plugin imports or exports that. */
export function formatOf(registry: Registry, table: 'importers' | 'exporters', file: string): string {
  const extension = extname(file).slice(1).toLowerCase();
  if (registry[table].has(extension)) return extension;
  const known = [...registry[table].keys()].sort().join(', ') || 'none';
  throw new Refusal(
    table === 'importers'
      ? `${file}: no plugin imports this kind of file; the installed ones import ${known}`
      : `${file}: no plugin exports this kind of file; the installed ones export ${known}`,
  );
}

async function naming<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new Refusal(`${file}: ${causeOf(error)}`, { cause: error });
  }
}

/** Has a plugin read a file for a song. Nothing is changed: the result says what to change. */
export function readImport(
  plugins: Plugins,
  order: Omit<ImportJob, 'kind' | 'extension'>,
  options?: JobOptions,
): Promise<JobResults['import']> {
  const file = nameOf(order.source);
  const extension = formatOf(plugins.registry, 'importers', file);
  return naming(file, () => runJob(plugins, { kind: 'import', extension, ...order }, options));
}

/** Has a plugin write a song to a file, wholly or not at all. */
export function writeExport(
  plugins: Plugins,
  {
    path,
    overwrite,
    ...order
  }: Omit<ExportJob, 'kind' | 'extension' | 'into'> & { path: string; overwrite: boolean },
  options?: JobOptions,
): Promise<ExportResult> {
  const extension = formatOf(plugins.registry, 'exporters', path);
  const into = join(dirname(path), `.sequoia-${newId()}.part`);
  const mayWrite = (): void => {
    if (!overwrite && existsSync(path)) throw new Refusal('it already exists');
  };
  return naming(path, async () => {
    mayWrite();
    try {
      const { notes } = await runJob(plugins, { kind: 'export', extension, into, ...order }, options);
      mayWrite();
      renameSync(into, path);
      return { path, notes };
    } finally {
      if (existsSync(into)) rmSync(into, { force: true });
    }
  });
}
