import { type AsRunSection, ticks, type World } from '@sequoia/sdk';
import { FLOWN } from './cameras';
import { flightOnAir } from './flight/live-flight';
import type { RigTypes, RigView } from './handles';
import { cutOf } from './inputs';
import { plainCut } from './model';
import { aired } from './stand-ins/stand-ins';

/** The shot and the target that are on. A stand-in is kept as itself, and a live flight without its path. */
export function asRunSections(types: RigTypes, rig: RigView, world: World): AsRunSection[] {
  const { layers, target, source } = rig.state;
  const layer = layers.at(-1);
  if (!layer) return [];
  const flying = layer.shot === FLOWN && flightOnAir(types, rig, world) !== null;
  const data = flying ? plainCut(FLOWN) : aired(rig, cutOf(layer), world)?.cut;
  const elapsed = flying || source === 'safe' ? undefined : ticks(layer.elapsed);
  return [
    { track: types.shots, data, elapsed },
    { track: types.targets, data: target },
  ];
}
