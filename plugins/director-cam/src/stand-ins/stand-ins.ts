import type { Id, World } from '@sequoia/sdk';
import { type Camera, cameraOf } from '../cameras';
import type { RigView } from '../handles';
import { type Cut, findShot, type PlacedShot, placedShots, plainCut } from '../model';

/** A camera, then its stand-in, that one's, and so on. It stops short of one that is gone or would come twice. */
export function chainFrom({ data, live }: RigView, id: Id): Id[] {
  const chain = [id];
  for (;;) {
    const next = live.standIns.find(({ out }) => out === chain.at(-1))?.by;
    if (next === undefined || chain.includes(next) || !findShot(data, next)) return chain;
    chain.push(next);
  }
}

/** The camera that is seen when this one is cut to. */
export const seenFor = (rig: RigView, id: Id): Id => chainFrom(rig, id).at(-1) ?? id;

/** What a cut really shows. The lens and move that were set for one camera mean nothing to its stand-in. */
export function aired(rig: RigView, cut: Cut, world: World): { camera: Camera; cut: Cut } | undefined {
  const id = seenFor(rig, cut.shot);
  const shown = id === cut.shot ? cut : plainCut(id);
  const camera = cameraOf(rig.data, shown, world.song.id);
  return camera && { camera, cut: shown };
}

/** The cameras that are out, each with the one that is seen instead. */
export function substitutions(rig: RigView): { out: PlacedShot; by: PlacedShot }[] {
  if (rig.live.standIns.length === 0) return [];
  return placedShots(rig.data).flatMap((out) => {
    const by = findShot(rig.data, seenFor(rig, out.shot.id));
    return by && by.shot !== out.shot ? { out, by } : [];
  });
}
