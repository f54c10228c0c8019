import { type Id, type RecorderContext, type Ticks, toSeconds } from '@sequoia/sdk';
import { FLOWN } from '../cameras';
import type { RigTypes } from '../handles';
import type { FlightSample, PathKey } from '../model';
import { rounded } from '../stance';
import { timed } from './live-flight';
import { PathThinner } from './path-thinner';

/** Adds each batch to the open hand-flown section. Only the keys that changed reach the journal. */
export function flightRecorder(
  { shots }: RigTypes,
  take: RecorderContext['take'],
): (samples: FlightSample[], at: Ticks) => void {
  let flown: { section: Id; thinner: PathThinner } | undefined;
  return (samples, at) =>
    take.amend(shots, at, ({ id, start, data: { shot, flight } }) => {
      if (shot !== FLOWN || !flight) return;
      const batch = timed(samples, toSeconds(at - start));
      if (flown?.section !== id || at < start) {
        // In a count-in, the operator is still choosing where the shot opens.
        const opening = at < start ? batch.slice(-1).map((key) => ({ ...key, at: 0 })) : flight.keys;
        flown = { section: id, thinner: new PathThinner(opening.map(rounded)) };
      }
      flown.thinner.add(batch);
      const { keys } = flown.thinner;
      flight.keys.length = Math.min(flight.keys.length, keys.length);
      for (const [i, key] of keys.entries()) {
        if (at < start || (flight.keys[i] as PathKey | undefined)?.at !== key.at) flight.keys[i] = key;
      }
    });
}
