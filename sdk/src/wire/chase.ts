import type { LtcFrame } from '../ltc/decoder';

/** This machine's, and not the show's. */
export interface ChaseSettings {
  on: boolean;
  /** The audio input's name: empty for the system's default, and null to listen to none. */
  input: string | null;
  /** From 1. */
  channel: number;
  /** In seconds, as is `tolerance`. */
  freewheel: number;
  tolerance: number;
  /** Added to the incoming time. */
  offsetMs: number;
}

/** `start` and `end` are ticks of the input's own sample clock. `at` is the host's clock at `end`. */
export interface HeardFrame extends LtcFrame {
  at: number;
}

/** How the window that has the audio is getting on with the input. */
export interface InputReport {
  type: 'chase-input';
  inputs: string[];
  channels: number;
  problem: string | null;
}

/** What that window's worker sends, on a socket of its own. A ping is answered with `{sent, clock}`. */
export type SignalMessage =
  { type: 'ping'; sent: number } | { type: 'signal'; frames: HeardFrame[]; peak: number };

export type Lock = 'no-signal' | 'locking' | 'locked' | 'freewheeling' | 'parked' | 'scrubbing';

export interface ChaseState extends ChaseSettings {
  /** The input is listened to even while chase is off. */
  lock: Lock;
  /** Seconds, while freewheeling. */
  freewheelLeft: number | null;
  /** Where the incoming time is in relation to the song that it selects. */
  place: 'before' | 'in' | 'after' | 'no-song' | null;
  /** The last frame that was believed, without the offset. */
  incoming: string | null;
  /** Such as `25` or `29.97 DF`. */
  rate: string | null;
  wrongRate: string | null;
  /** Why the input can't be heard. */
  problem: string | null;
  /** Songs whose timecodes overlap. */
  clashes: string[];
  /** The peak, in dB below full scale; null in silence. */
  level: number | null;
  inputs: string[];
  channels: number;
}
