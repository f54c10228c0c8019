import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal, z } from '@sequoia/sdk';
import type { PluginSummary, StudioChange, StudioWrite } from '@sequoia/sdk/internal';
import writeFileAtomic from 'write-file-atomic';
import { backupFolder } from '../authoring/plugin-backups';
import type { Desk } from '../desk';
import { causeOf, withFile } from '../file-errors';
import { Rejection } from '../rejection';
import { hashOf, MAX_FILE_BYTES, MAX_FILES, placeIn } from './plugin-folder';

const path = z.string().min(1).max(240);
const text = z.string();

export const changeSchema: z.ZodType<StudioChange> = z.discriminatedUnion('action', [
  z.strictObject({
    action: z.literal('write'),
    files: z
      .array(z.strictObject({ path, text, base: z.string().nullable(), keepCopy: z.boolean().optional() }))
      .max(MAX_FILES),
  }),
  z.strictObject({ action: z.literal('rename'), from: path, to: path }),
  z.strictObject({
    action: z.literal('delete'),
    path,
    unsaved: z.array(z.strictObject({ path, text })).max(MAX_FILES).default([]),
  }),
]);

const isManifest = (path: string): boolean => path.toLowerCase() === 'package.json';

async function put(file: string, text: string): Promise<void> {
  try {
    mkdirSync(dirname(file), { recursive: true });
    await writeFileAtomic(file, text);
  } catch (error) {
    throw new Refusal(`${file}: ${causeOf(error)}`);
  }
}

/** Nothing is written unless every file is as the window last saw it. */
async function write(
  desk: Desk,
  { id, folder }: PluginSummary,
  files: readonly StudioWrite[],
): Promise<void> {
  const places = files.map((file) => {
    const { path, text, base } = file;
    const place = placeIn(folder, path);
    // Another id, or a manifest that can't be read, would stop the plugin at once.
    if (isManifest(path)) desk.current?.refuseWhileRecording("change a plugin's manifest");
    if (Buffer.byteLength(text) > MAX_FILE_BYTES)
      throw new Rejection(413, `${path}: the studio saves files of up to ${MAX_FILE_BYTES / 1000} kB`);
    if (existsSync(place) && base === null) throw new Refusal(`${path} is already there`);
    const isSame = (): boolean =>
      existsSync(place) && statSync(place).size <= MAX_FILE_BYTES && hashOf(readFileSync(place)) === base;
    if (base !== null && !withFile(path, isSame))
      throw new Refusal(`${path} was changed by another program, and has not been saved`);
    return { ...file, place };
  });
  for (const { path, text, place, keepCopy } of places) {
    if (keepCopy && existsSync(place))
      withFile(path, () => cpSync(place, join(backupFolder(desk.home, id), path)));
    await put(place, text);
  }
}

function existing(folder: string, path: string): string {
  if (isManifest(path)) throw new Refusal('A plugin needs its package.json');
  const place = placeIn(folder, path);
  withFile(path, () => statSync(place));
  return place;
}

function rename({ folder }: PluginSummary, from: string, to: string): void {
  const [source, target] = [existing(folder, from), placeIn(folder, to)];
  // Where case doesn't count, a file is already there under its own new name.
  const isItself = (): boolean =>
    from.toLowerCase() === to.toLowerCase() && statSync(source).ino === statSync(target).ino;
  if (existsSync(target) && !isItself()) throw new Refusal(`${to} is already there`);
  if (to.startsWith(`${from}/`)) throw new Refusal(`${from} can't go inside itself`);
  withFile(to, () => {
    mkdirSync(dirname(target), { recursive: true });
    renameSync(source, target);
  });
}

async function remove(
  desk: Desk,
  { id, folder }: PluginSummary,
  { path, unsaved }: StudioChange & { action: 'delete' },
): Promise<void> {
  const place = existing(folder, path);
  for (const file of unsaved) placeIn(folder, file.path);
  const backup = backupFolder(desk.home, id);
  withFile(path, () => cpSync(place, join(backup, path), { recursive: true, verbatimSymlinks: true }));
  for (const file of unsaved) await put(join(backup, `${file.path}.unsaved`), file.text);
  withFile(path, () => rmSync(place, { recursive: true }));
  desk.log.write('notice', `Deleted ${path}; a copy is in ${backup}`);
}

/** Changes a plugin's files, and resolves once it has been reloaded, or has failed to be. */
export async function changeFiles(desk: Desk, plugin: PluginSummary, change: StudioChange): Promise<void> {
  if (plugin.builtIn) throw new Refusal("A built-in plugin can't be changed; make a new plugin instead");
  // In turn, so that of two windows that save one file, the second is refused.
  await desk.inTurn(async () => {
    desk.current?.showMode.refuseEdit();
    if (change.action === 'write') await write(desk, plugin, change.files);
    else if (change.action === 'rename') rename(plugin, change.from, change.to);
    else await remove(desk, plugin, change);
  });
  await desk.plugins.refresh([plugin.folder]);
}
