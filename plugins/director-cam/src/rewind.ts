import { toSeconds, type World } from '@sequoia/sdk';
import { hovering } from './flight/live-flight';
import type { RigView } from './handles';
import { momentOf } from './inputs';
import type { Live } from './model';

/** Only a flight moves between samples. Its keys carry their own times, so both samples' make one curve. */
export function interpolateLive(earlier: Live, later: Live): Live {
  const { flight } = earlier;
  if (!flight || !later.flight) return earlier;
  const end = flight.keys.at(-1)?.at ?? -Infinity;
  const keys = [...flight.keys, ...later.flight.keys.filter(({ at }) => at > end)];
  return { ...earlier, flight: { ...flight, keys } };
}

/** The bank, the switches and the stand-ins are where the hand left them. A flight that nobody flies any more is landed. */
export function liveAfterRewind({ live }: RigView, left: Live, world: World): Live {
  const { bank, dissolve, rehearsing, standIns } = left;
  const kept = { ...live, bank, dissolve, rehearsing, standIns };
  const { flight } = live;
  if (!flight) return kept;
  const now = toSeconds(world.clock);
  const cut = hovering(flight, now);
  if (left.flight && left.shot?.at.clock === live.shot?.at.clock) {
    const keys = flight.keys.filter(({ at }, i) => i === 0 || at <= now);
    return { ...kept, flight: { ...flight, keys } };
  }
  return { ...kept, flight: null, shot: { at: momentOf(world), cut, elapsed: 0, from: null } };
}
