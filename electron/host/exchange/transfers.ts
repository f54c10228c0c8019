import { existsSync, renameSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import {
  type ExportResult,
  extensionOf,
  type FormatTable,
  formatsOf,
  PLUGIN_QUESTION,
  type Registry,
} from '@sequoia/sdk/internal';
import { withFileAsync } from '../file-errors';
import { withScratch } from '../packing/scratch';
import type { Plugins } from '../plugins/plugins';
import { type Snapshot, snapshotOf } from '../render/snapshot';
import { drawStills, type StillsOptions } from './draw-stills';
import type { ChosenFormat, ExportJob, ImportJob, JobResults, Source } from './job';
import { type JobOptions, runJob } from './run-job';

export const nameOf = (source: Source): string => ('path' in source ? source.path : source.name);

/** What imports or exports a file of this kind: the `wanted` plugin, or else the first that does. */
export function formatOf(
  registry: Registry,
  table: FormatTable,
  file: string,
  wanted?: string,
): ChosenFormat {
  const extension = extensionOf(file);
  const plugins = formatsOf(registry, table, extension).map(({ plugin }) => plugin);
  const plugin = plugins.find((one) => one === (wanted ?? one));
  if (plugin) return { extension, plugin };
  if (plugins.length > 0)
    throw new Refusal(
      `${file}: "${wanted}" is not a plugin for this kind of file; use one of ${plugins.join(', ')}`,
    );
  const known =
    [...new Set(formatsOf(registry, table).map((one) => one.extension))].sort().join(', ') || 'none';
  throw new Refusal(
    table === 'importers'
      ? `${file}: no plugin imports this kind of file; the installed ones import ${known}`
      : `${file}: no plugin exports this kind of file; the installed ones export ${known}`,
  );
}

/** Has a plugin read a file for a song. Nothing is changed: the result says what to change. */
export function readImport(
  plugins: Plugins,
  order: Omit<ImportJob, 'kind' | keyof ChosenFormat>,
  options?: JobOptions,
): Promise<JobResults['import']> {
  const file = nameOf(order.source);
  const format = formatOf(plugins.registry, 'importers', file, order.answers?.[PLUGIN_QUESTION]);
  return withFileAsync(file, () => runJob(plugins, { kind: 'import', ...format, ...order }, options));
}

export interface ExportOptions extends Omit<JobOptions, 'draw'>, StillsOptions {
  /** For stills, if the plugins were loaded without their view entries. */
  withViews?(): Promise<Plugins>;
}

/** Has a plugin write a song to a file, wholly or not at all. */
export function writeExport(
  plugins: Plugins,
  {
    path,
    overwrite,
    plugin,
    ...order
  }: Omit<ExportJob, 'kind' | 'into' | keyof ChosenFormat> & {
    plugin?: string;
    path: string;
    showPath: string;
    overwrite: boolean;
  },
  options: ExportOptions = {},
): Promise<ExportResult> {
  const format = formatOf(plugins.registry, 'exporters', path, plugin);
  const { dir, name, ext } = parse(path);
  const part = (number: number): string => join(dir, `${name}-${number}${ext}`);
  const mayWrite = (one: string): void => {
    if (existsSync(one) && (!overwrite || statSync(one).isDirectory()))
      throw new Refusal(
        one === path ? 'it already exists' : `it needs several files, and ${one} already exists`,
      );
  };
  const snapshot = async (): Promise<Snapshot> =>
    snapshotOf({ readings: {}, ...order, plugins: (await options.withViews?.()) ?? plugins });
  const draw: JobOptions['draw'] = (stills, signal) => drawStills(snapshot, stills, { ...options, signal });
  return withFileAsync(path, async () => {
    mayWrite(path);
    const replaces = existsSync(path);
    return withScratch(dir, async (into) => {
      const { notes, files } = await runJob(
        plugins,
        { kind: 'export', ...format, into, ...order },
        { ...options, draw },
      );
      const more = Array.from({ length: files - 1 }, (_, i) => part(i + 2));
      for (const one of [path, ...more]) mayWrite(one);
      for (const [i, one] of [path, ...more].entries()) renameSync(join(into, String(i + 1)), one);
      if (replaces && existsSync(part(files + 1)))
        notes.push(`${part(files + 1)} is not part of this export; it may be left from a longer one`);
      return { path, more, notes };
    });
  });
}
