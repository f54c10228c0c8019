import type { Shot } from './items';

type Camera = Pick<Shot, 'camera'> & { bank?: number | null; slot?: number | null };

/** Gives each camera a name of its own: cameras that share one get their bank and slot after it. */
export function nameCameras(all: readonly Camera[]): (camera: Camera) => string {
  const placeOf = ({ bank, slot }: Camera): string => (bank && slot ? ` (${bank}.${slot})` : '');
  const places = new Map<string, Set<string>>();
  for (const one of all)
    if (placeOf(one)) places.set(one.camera, (places.get(one.camera) ?? new Set<string>()).add(placeOf(one)));
  return (one) => one.camera + ((places.get(one.camera)?.size ?? 0) > 1 ? placeOf(one) : '');
}
