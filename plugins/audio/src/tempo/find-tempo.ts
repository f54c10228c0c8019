import { beatPhase, exactTempo, steadiness } from './beat-grid';
import { firstDownbeat } from './downbeat';
import { levelled, onsetsOf } from './onsets';
import { roughPulse } from './pulse';
import { mixDown, secondsOf } from './signal';
import type { Work } from './slices';

export interface FoundTempo {
  bpm: number;
  /** Seconds from the first sample. */
  downbeat: number;
  beatsPerBar: number;
}

export type NoTempo = 'short' | 'silent' | 'unsteady';

export const SHORTEST_SECONDS = 5;
/** −60 dB. */
const SILENCE = 0.001;
const WEAKEST_PULSE = 0.1;
const LEAST_STEADINESS = 0.75;

/** The one tempo that holds through a sound, or why it has none. */
export function* findTempo(channels: readonly Float32Array[], rate: number): Work<FoundTempo | NoTempo> {
  if ((channels[0]?.length ?? 0) < SHORTEST_SECONDS * rate) return 'short';
  const sound = yield* mixDown(channels, rate);
  if (sound.peak < SILENCE) return 'silent';
  const onsets = yield* levelled(yield* onsetsOf(sound));
  const pulse = yield* roughPulse(onsets);
  // Chance alone makes a short sound repeat a little.
  if (pulse.strength < WEAKEST_PULSE + 0.5 / secondsOf(sound)) return 'unsteady';
  const bpm = yield* exactTempo(onsets, pulse.bpm);
  if ((yield* steadiness(onsets, bpm)) < LEAST_STEADINESS) return 'unsteady';
  return { bpm, ...(yield* firstDownbeat(sound, bpm, yield* beatPhase(sound, onsets, bpm))) };
}
