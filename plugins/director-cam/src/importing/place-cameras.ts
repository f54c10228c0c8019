import { type Id, type ImportedCamera, newId, type TakeOrder } from '@sequoia/sdk';
import { DEFAULT_DESIGN, newColor } from '../cameras';
import { BANK_SIZE, type Design, designModel, placedShots, type Rig } from '../model';

const IMPORTED_BANK = 'Imported';
/** A file that asks for a later bank would leave many empty ones before it. */
const LAST_BANK_ASKED = 50;

interface Place {
  bank: number;
  slot: number;
}

const isFree = (rig: Rig, { bank, slot }: Place): boolean => !rig.banks[bank - 1]?.shots[slot - 1];

const keyOf = ({ key, name }: ImportedCamera): string => key ?? name;

function wanted({ bank = 1, slot }: ImportedCamera): Place | undefined {
  const within = (value: number, most: number): boolean =>
    Number.isInteger(value) && value >= 1 && value <= most;
  return slot && within(slot, BANK_SIZE) && within(bank, LAST_BANK_ASKED) ? { bank, slot } : undefined;
}

function* freePlaces(rig: Rig): Generator<Place, never> {
  for (let bank = 1; ; bank++)
    for (let slot = 1; slot <= BANK_SIZE; slot++) if (isFree(rig, { bank, slot })) yield { bank, slot };
}

/**
 * Adds the cameras that the rig lacks, and returns every camera's shot by what cuts call it. A new one borrows the
 * design of one of the rig's, so that each cut is seen to be one, unless `designs` has its own.
 */
export function placeCameras(
  rig: Rig,
  { cameras, newShow }: TakeOrder,
  designs: ReadonlyMap<string, { design: Design }>,
): Map<string, Id> {
  const models = placedShots(rig).map(({ shot }) => ({ name: shot.name, design: designModel.parse(shot) }));
  if (newShow) Object.assign(rig, { banks: [], safeShot: null });
  const ids = new Map(cameras.flatMap((one) => (one.id ? [[keyOf(one), one.id] as const] : [])));
  const designFor = (name: string, { bank, slot }: Place): Design =>
    (models.find((one) => one.name === name) ?? models[((bank - 1) * BANK_SIZE + slot - 1) % models.length])
      ?.design ?? DEFAULT_DESIGN;
  const names = new Set(placedShots(rig).map(({ shot }) => shot.name));
  const add = (camera: ImportedCamera, place: Place): void => {
    const { name } = camera;
    while (rig.banks.length < place.bank) {
      const count = rig.banks.filter((one) => one.name.startsWith(IMPORTED_BANK)).length;
      rig.banks.push({ name: count > 0 ? `${IMPORTED_BANK} ${count + 1}` : IMPORTED_BANK, shots: [] });
    }
    const shots = rig.banks[place.bank - 1]?.shots ?? [];
    while (shots.length < place.slot) shots.push(null);
    const id = newId();
    const own = designs.get(keyOf(camera))?.design;
    let free = name;
    for (let n = 2; own && names.has(free); n++) free = `${name} (${n})`;
    names.add(free);
    shots[place.slot - 1] = {
      id,
      name: free,
      color: newColor(place.slot),
      ...(own ?? designFor(name, place)),
    };
    ids.set(keyOf(camera), id);
  };
  for (const camera of cameras) {
    const place = wanted(camera);
    if (!ids.has(keyOf(camera)) && place && isFree(rig, place)) add(camera, place);
  }
  const free = freePlaces(rig);
  for (const camera of cameras) if (!ids.has(keyOf(camera))) add(camera, free.next().value);
  return ids;
}
