/** This machine's OSC input. */
export interface OscInputState {
  on: boolean;
  port: number;
  /** Other machines may send. */
  network: boolean;
  listening: boolean;
  /** Why it is on and not listening. */
  problem: string | null;
  /** Messages that were obeyed, or were a button's release. */
  accepted: number;
  /** Those that were malformed, refused, or dropped in a flood. */
  refused: number;
  /** The latest message that was accepted, and the latest that was not. `at` is an ISO date. */
  last: { at: string; from: string; text: string } | null;
  lastError: { at: string; from: string; text: string } | null;
}
