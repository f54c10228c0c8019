import { seconds, toSeconds, type World } from '@sequoia/sdk';
import { FLOWN, flownCut } from '../cameras';
import { PAN } from '../follow';
import type { RigTypes, RigView } from '../handles';
import type { Cut, Flight, FlightSample, Layer, PathKey } from '../model';
import { stanceAt } from './path';

/** How often a window sends what it has flown. */
export const BATCH_SECONDS = 0.1;
/** Program runs this far behind the operator, so that it is always between two samples that have arrived. */
const DELAY_SECONDS = BATCH_SECONDS * 1.6;
/** A cut lands on the nearest frame, which may be still to come. */
const NEXT_FRAME = seconds(0.1);

/** Samples as keys, where `now` is the time at which they were sent. */
export function timed(samples: readonly FlightSample[], now: number): PathKey[] {
  return samples.map(({ ago, ...stance }) => ({ ...stance, at: now - ago }));
}

/** A live flight's keys are its last moments, on the host's clock. */
export function flownOn(flight: Flight, samples: readonly FlightSample[], { clock }: World): Flight {
  const now = toSeconds(clock);
  const keys: PathKey[] = [];
  for (const key of [...flight.keys.filter(({ at }) => at <= now), ...timed(samples, now)]) {
    if (key.at > (keys.at(-1)?.at ?? -Infinity)) keys.push(key);
  }
  const stale = keys.filter(({ at }) => at < now - 2 * DELAY_SECONDS).length;
  return { ...flight, keys: keys.slice(Math.max(0, stale - 1)) };
}

/** A cut that stays where a live flight is at a time on the host's clock. */
export function hovering(flight: Flight, at: number): Cut {
  return flownCut({ ...flight, keys: [{ ...stanceAt(flight.keys, at), at: 0 }] });
}

/** The flight that is on program. In a pass it is on only while the take has it, so undo ends it too. */
export function flightOnAir({ shots }: RigTypes, rig: RigView, world: World): Flight | null {
  const recording = rig.take?.recording;
  if (!rig.live.flight || !recording || world.time < recording.from) return rig.live.flight;
  const cuts = rig.sections(shots);
  const open = cuts.sections[cuts.lastStarted(world.time + NEXT_FRAME)];
  return open?.data.shot === FLOWN ? rig.live.flight : null;
}

/** Puts a live flight on top, keeping a dissolve to it. */
export function withFlight(layers: readonly Layer[], flight: Flight, world: World): Layer[] {
  const cut = hovering(flight, toSeconds(world.clock) - DELAY_SECONDS);
  const top = layers.at(-1);
  if (top?.shot === FLOWN) return [...layers.slice(0, -1), { ...top, ...cut }];
  return [{ ...cut, elapsed: 0, age: PAN, weight: 1 }];
}
