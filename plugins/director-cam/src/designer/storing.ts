import type { World } from '@sequoia/sdk';
import type { ViewContext } from '@sequoia/sdk/view';
import type { RigTypes, RigView } from '../handles';
import { slotKey } from '../model';
import { requireRig } from '../rig-lookup';
import { usesOf } from '../shot-uses';
import type { Designer } from './designer';
import { type Destination, finished, keysOf } from './draft';
import { shotAt } from './opening';

/** What storing in a slot would change besides the slot. */
export interface Reach {
  /** Cuts in this song's takes. */
  cuts: number;
  otherSongs: string[];
}

export function reachOf(
  types: RigTypes,
  rig: RigView,
  destination: Destination,
  { show, song }: World,
): Reach {
  const shot = shotAt(rig.data, destination);
  const uses = shot ? usesOf(types, show, rig.id, shot.id) : [];
  return {
    cuts: uses.find((use) => use.song.id === song.id)?.cuts ?? 0,
    otherSongs: uses.filter((use) => use.song.id !== song.id).map((use) => use.song.name),
  };
}

/** Stores the draft as one undo step, and closes the designer. Other songs change only if `everywhere`. */
export async function store(
  designer: Designer,
  everywhere: boolean,
  { world, run, notify, t }: ViewContext,
): Promise<void> {
  const { name, color, destination, design: rough } = designer.designing.draft;
  const design = finished(rough);
  if ('section' in destination) {
    const flight = { subject: design.subject, part: design.part, keys: keysOf(design) };
    if (await run('camera.storePath', { ...destination, flight })) designer.set(undefined);
    return;
  }
  const rig = requireRig(designer.types, world);
  const recording = !!rig.take?.recording;
  const shared = reachOf(designer.types, rig, destination, world).otherSongs.length > 0;
  const scope = shared && !everywhere ? 'here' : 'everywhere';
  if (!(await run('camera.storeShot', { ...destination, name, color, design, scope }))) return;
  designer.set(undefined);
  const key = slotKey(destination.slot);
  notify(
    scope === 'here'
      ? t('Stored {0} on key {1}, for this song only', name, key)
      : t('Stored {0} on key {1}', name, key),
  );
  // In a pass, the digits must go on meaning what they meant.
  if (recording) return;
  await run('camera.bank', { bank: destination.bank });
  await run('camera.preview', { slot: destination.slot });
}
