import { Refusal, type World, z } from '@sequoia/sdk';
import type { RigTypes, RigView } from './handles';
import { BANK_SIZE, currentBank, type PlacedShot } from './model';

export const SLOTS = Array.from({ length: BANK_SIZE }, (_, i) => i + 1);
export const slotArg = z.int().min(1).max(BANK_SIZE).describe('1 to 10, in the current bank');

export const rigIn = (types: RigTypes, world: World): RigView | undefined => world.objects(types.rig)[0];

export function requireRig(types: RigTypes, world: World): RigView {
  const rig = rigIn(types, world);
  if (!rig) throw new Refusal('The show has no camera rig');
  return rig;
}

/** The shot in a slot of the current bank. */
export function shotIn(rig: RigView, slot: number): PlacedShot {
  const bank = currentBank(rig.data, rig.live);
  const shot = rig.data.banks[bank]?.shots[slot - 1];
  if (!shot) throw new Refusal(`Slot ${slot} of this bank is empty`);
  return { shot, bank: bank + 1, slot };
}
