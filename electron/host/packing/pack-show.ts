import { existsSync, renameSync, statSync } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import { dirname, join, parse } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import type { Packed } from '@sequoia/sdk/internal';
import { SHOW_EXTENSION, showToText } from '../storage/show-text';
import { gatherMedia, type PackOrder } from './gather-media';
import { gatherPlugins } from './gather-plugins';
import { refuseTooMuch, refuseWithoutRoom, type Watch } from './limits';
import { portableStem } from './names';
import { failureOf, withScratch } from './scratch';
import { writeZip } from './zip-writer';

/** Writes a show, its media and its plugins as one zip, wholly or not at all. */
export async function packShow(
  order: PackOrder,
  { path, overwrite }: { path: string; overwrite: boolean },
  watch: Watch = {},
): Promise<Packed> {
  const refuseIfTaken = (): void => {
    if (existsSync(path) && (!overwrite || statSync(path).isDirectory()))
      throw new Refusal('it already exists');
  };
  const pack = async (scratch: string): Promise<Packed> => {
    const stem = portableStem(parse(order.showPath).name);
    const media = await gatherMedia(order, `${stem} media`);
    const plugins = await gatherPlugins(order, `${stem} plugins`, join(scratch, 'plugins'));
    const [file, zip] = [join(scratch, 'show'), join(scratch, 'zip')];
    await writeFile(file, showToText({ ...order.show, media: media.media }));
    const { size, mtime } = await stat(file);
    const show = { path: stem + SHOW_EXTENSION, file, size, mtime, compress: true };
    const sources = [show, ...media.sources, ...plugins.sources];
    const total = sources.reduce((sum, one) => sum + one.size, 0);
    refuseTooMuch(sources.length, total);
    await refuseWithoutRoom(scratch, total);
    await writeZip(zip, sources, watch);
    const bytes = (await stat(zip)).size;
    watch.signal?.throwIfAborted();
    refuseIfTaken();
    renameSync(zip, path);
    return {
      path,
      bytes,
      media: media.count,
      plugins: plugins.ids,
      notes: [...media.notes, ...plugins.notes],
    };
  };
  try {
    refuseIfTaken();
    return await withScratch(dirname(path), pack);
  } catch (error) {
    throw failureOf(path, error, watch.signal);
  }
}
