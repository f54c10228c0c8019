import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { messageOf, type Packed, type Unpacked } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { exchangeOf } from '../exchange/exchange';
import type { Home } from '../home';
import type { Watch } from './limits';
import { isZip } from './names';
import { packShow } from './pack-show';
import { isAmongPlugins, type UnpackOrder, unpackShow } from './unpack-show';

/** Packs the open show as it is now, saved or not. It may be played and edited meanwhile. */
export async function packOpenShow(
  desk: Desk,
  to: { path: string; overwrite: boolean },
  watch: Watch = {},
): Promise<Packed> {
  const { session, registry, home, log } = desk;
  const exchange = exchangeOf(desk);
  const path = exchange.locate(to.path);
  if (!isZip(path)) throw new Refusal(`${path}: a packed show's name ends in .zip`);
  session.refuseWhileRecording('export');
  const [unsaved] = session.streams.recorded.failures;
  if (unsaved) throw new Refusal(unsaved);
  const order = { show: session.show, showPath: session.store.path, registry, home };
  const packed = await exchange.run(watch, ({ signal }) =>
    packShow(order, { ...to, path }, { ...watch, signal }),
  );
  for (const note of packed.notes) log.write('info', `${path}: ${note}`);
  // It may have come upon files that have gone since the show was opened.
  if (packed.notes.length > 0) await desk.findFiles();
  return packed;
}

/** Beside the zip, as a file manager would; or, where nothing may be written there, among the home's shows. */
export function placeFor(home: Home, zip: string): { parent: string } {
  try {
    accessSync(dirname(zip), constants.W_OK);
    if (!isAmongPlugins(home, dirname(zip))) return { parent: dirname(zip) };
  } catch {
    // It is read-only.
  }
  return { parent: home.folder('shows') };
}

export function refuseToOpenAnother({ current }: Desk): void {
  current?.showMode.refuseEdit();
  current?.refuseWhileRecording('open another show');
}

/** Unpacks a zip and opens its show. The present show stays open until then. */
export async function openZip(
  desk: Desk,
  {
    zip,
    name,
    to = placeFor(desk.home, zip),
  }: Pick<UnpackOrder, 'zip' | 'name'> & Partial<Pick<UnpackOrder, 'to'>>,
  watch: Watch = {},
): Promise<Unpacked> {
  refuseToOpenAnother(desk);
  const order = { zip, name, to, home: desk.home, registry: desk.plugins.builtIns };
  const unpacked = await exchangeOf(desk).run(watch, ({ signal }) => unpackShow(order, { ...watch, signal }));
  desk.log.write('info', `Unpacked to ${unpacked.show}`);
  for (const note of unpacked.notes) desk.log.write('info', `${name ?? zip}: ${note}`);
  await desk
    .inTurn(() => desk.open(unpacked.show))
    .catch((error: unknown) => {
      throw new Refusal(`It was unpacked to ${unpacked.show}, but not opened: ${messageOf(error)}`);
    });
  return unpacked;
}
