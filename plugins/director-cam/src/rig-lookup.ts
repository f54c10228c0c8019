import { Refusal, type World, z } from '@sequoia/sdk';
import type { RigTypes, RigView } from './handles';
import { BANK_SIZE, currentBank, type PlacedShot, type Rig } from './model';

export const SLOTS = Array.from({ length: BANK_SIZE }, (_, i) => i + 1);
export const slotArg = z.int().min(1).max(BANK_SIZE).describe('1 to 10, in the current bank');
export const bankArg = z.int().min(1).optional().describe('From 1; by default the current bank');

export const bankNumber = (rig: RigView, given?: number): number =>
  given ?? currentBank(rig.data, rig.live) + 1;

export const rigIn = (types: RigTypes, world: World): RigView | undefined => world.objects(types.rig)[0];

export function requireRig(types: RigTypes, world: World): RigView {
  const rig = rigIn(types, world);
  if (!rig) throw new Refusal('The show has no camera rig');
  return rig;
}

export function bankIn({ banks }: Rig, number: number): Rig['banks'][number] {
  const bank = banks[number - 1];
  if (!bank) throw new Refusal(`There is no bank ${number}; the rig has ${banks.length}`);
  return bank;
}

/** The shot in a slot, by default of the current bank. */
export function shotIn(rig: RigView, slot: number, bank = bankNumber(rig)): PlacedShot {
  const shot = (bank > 1 ? bankIn(rig.data, bank) : rig.data.banks[0])?.shots[slot - 1];
  if (!shot) throw new Refusal(`Slot ${slot} of this bank is empty`);
  return { shot, bank, slot };
}
