import { seconds } from '@sequoia/sdk';
import { type Anchor, loopAhead } from '@sequoia/sdk/internal';

/** As long as a worker may be silent before it is restarted, after which its cues are missed too. */
const LATEST = seconds(2);

/** Whether the playhead passed a cue too long ago to send it, as when the machine has slept and its clock ran on. */
export function isOverdue(anchor: Anchor, pass: number, start: number, now: number): boolean {
  if (anchor.speed <= 0) return false;
  const loop = loopAhead(anchor);
  const laps = loop ? (pass - anchor.pass) * (loop.end - loop.start) : 0;
  // What lies behind the anchor, as when timecode picks the playhead up, is due with the anchor.
  const due = anchor.clock + Math.max(0, laps + start - anchor.position) / anchor.speed;
  return now - due > LATEST;
}
