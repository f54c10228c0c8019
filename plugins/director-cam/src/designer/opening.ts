import { type Id, Refusal, type Section, toSeconds, type World } from '@sequoia/sdk';
import { cameraOf, DEFAULT_DESIGN, FLOWN, inSong, newColor } from '../cameras';
import { keyBefore } from '../flight/path';
import type { RigTypes, RigView } from '../handles';
import { type Cut, currentBank, type Rig, type Shot } from '../model';
import { SLOTS } from '../rig-lookup';
import { previewed } from '../switcher';
import type { Destination, Draft } from './draft';

export function shotAt({ banks }: Rig, place: Destination): Shot | undefined {
  return 'slot' in place ? (banks[place.bank - 1]?.shots[place.slot - 1] ?? undefined) : undefined;
}

/** The first empty slot from the current bank on, which may be in a bank that is yet to be added. */
export function freeSlot({ data, live }: RigView): { bank: number; slot: number } {
  for (let bank = currentBank(data, live) + 1; ; bank++) {
    const slot = SLOTS.find((one) => !shotAt(data, { bank, slot: one }));
    if (slot) return { bank, slot };
  }
}

/** The shot in a slot or, if it is empty, a new one called `name`. */
export function draftOfSlot(
  rig: RigView,
  destination: { bank: number; slot: number },
  world: World,
  name: string,
): Draft {
  const shot = shotAt(rig.data, destination);
  if (shot)
    return { name: shot.name, color: shot.color, design: inSong(shot, world.song.id), key: 0, destination };
  return {
    name,
    color: newColor(destination.slot),
    design: DEFAULT_DESIGN,
    key: 0,
    destination,
  };
}

function draftOfCut(
  rig: RigView,
  { id, data, start, offset }: Section<Cut>,
  world: World,
): Draft | undefined {
  const shot = data.shot === FLOWN ? cameraOf(rig.data, data, world.song.id)?.shot : undefined;
  if (!shot) return undefined;
  const key = keyBefore(shot.path ?? [], toSeconds(Math.max(0, world.time - start) + (offset ?? 0)));
  return { name: shot.name, color: shot.color, design: shot, key, destination: { section: id }, section: id };
}

export function draftOfPreview(types: RigTypes, rig: RigView, world: World, name: string): Draft {
  const { placed, next } = previewed(types, rig, world) ?? {};
  const place = placed?.bank && placed.slot ? { bank: placed.bank, slot: placed.slot } : freeSlot(rig);
  return (next && draftOfCut(rig, next, world)) ?? draftOfSlot(rig, place, world, name);
}

/** The hand-flown cut that is selected, or else the one at the playhead. */
export function draftOfFlight(types: RigTypes, rig: RigView, world: World, selected: readonly Id[]): Draft {
  const cuts = rig.sections(types.shots);
  const cut =
    cuts.sections.find(({ id, data }) => selected.includes(id) && data.shot === FLOWN) ?? cuts.at(world.time);
  const draft = cut && draftOfCut(rig, cut, world);
  if (!draft) throw new Refusal('There is no hand-flown shot at the playhead or in the selection');
  return draft;
}
