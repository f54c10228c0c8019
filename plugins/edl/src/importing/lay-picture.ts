import { Refusal, type Timebase } from '@sequoia/sdk';
import { fpsOf } from '../clock';
import { isBlack } from '../reels';
import type { Edit, EditEvent } from './edit-list';
import { countOf } from './label';
import type { Losses } from './losses';
import { overlay, type Span } from './overlay';
import { excessOf } from './rate-evidence';
import type { RecordClock } from './record-clock';

/** A stretch of the record that shows one edit's source. */
export interface Shot extends Span {
  edit: Edit;
  event: EditEvent;
  dissolve: number;
  /** The event's comments are said of this shot: not of what it dissolves from, nor of its return after an insert. */
  described: boolean;
}

function shotsOf(event: EditEvent, clock: RecordClock, timebase: Timebase, losses: Losses): Shot[] {
  const counting = { fps: fpsOf(timebase), drop: timebase.dropFrame };
  for (const { audio, video, transition, line } of event.edits) {
    if (audio) losses.add('audio', line);
    if (video && (transition === 'key' || transition === 'wipe')) losses.add(transition, line);
  }
  const edits = event.edits.filter(({ video, transition }) => video && transition !== 'key');
  return edits.flatMap((edit) => {
    const { line, recordIn, recordOut, videoDelay } = edit;
    const [from, out] = [clock(recordIn, line), clock(recordOut, line)];
    const black = isBlack(edit.reel);
    // Premiere writes black filler that runs backwards.
    if (out < from && !black)
      throw new Refusal(
        `line ${line}: the record out, ${recordOut.text}, is before the in, ${recordIn.text}`,
      );
    const start = from + (videoDelay ? countOf(videoDelay, counting.fps, false) : 0);
    const described = edit === edits.at(-1);
    if (out <= start) {
      if (described) losses.add('empty', line);
      return [];
    }
    if (black && edit.transition === 'dissolve') losses.add('toBlack', line);
    const overMidnight = recordOut.minutes < recordIn.minutes;
    if (!black && !overMidnight && edit.speed === undefined && excessOf(edit, counting) !== 0)
      losses.add('mismatch', line);
    const whole = Number(/^\d{4,7}$/.exec(event.own.DISSOLVE ?? '')?.[0] ?? edit.duration);
    return { in: start, out, edit, event, described, dissolve: edit.transition === 'dissolve' ? whole : 0 };
  });
}

/** The picture as a tape would hold it: a later event covers an earlier, and black is a gap. */
export function layPicture(
  events: readonly EditEvent[],
  clock: RecordClock,
  timebase: Timebase,
  losses: Losses,
): Shot[] {
  const recorded = events.flatMap((event) => shotsOf(event, clock, timebase, losses));
  const seen = new Set<Shot>();
  const shots = overlay(recorded).flatMap(({ of: shot, ...span }) => {
    const { line, reel } = shot.edit;
    if (isBlack(reel)) return [];
    const described = shot.described && !seen.has(shot);
    seen.add(shot);
    if (span.in !== shot.in || span.out !== shot.out) losses.add('overlap', line);
    const dissolve = span.in === shot.in ? shot.dissolve : 0;
    if (dissolve > span.out - span.in) losses.add('longDissolve', line);
    return { ...shot, ...span, dissolve, described };
  });
  for (const shot of recorded)
    if (!seen.has(shot) && !isBlack(shot.edit.reel)) losses.add('covered', shot.edit.line);
  return shots;
}
