import type { Group, Section, Track } from '../model/show';
import type { Ticks } from '../time/ticks';

/** A group or a track is entered while it can evaluate, a section while it contains the time. */
export type LifecycleEvent = { action: 'enter' | 'exit'; time: Ticks } & (
  | { level: 'group'; group: Group }
  | { level: 'track'; track: Track }
  | { level: 'section'; track: Track; section: Section }
);

export interface QueuedEvent {
  event: LifecycleEvent;
  /** How far into the step it happens, from 0 to 1. Times can't say: unscaled tracks have their own. */
  progress: number;
  /** Its track's place in the walk. */
  order: number;
  /** Calls the template's hook. */
  deliver?(): void;
}

const DEPTH = { group: 1, track: 2, section: 3 } as const;

/** Exits before enters; inside out on the way out, outside in on the way in. */
function rank({ action, level }: LifecycleEvent): number {
  return action === 'exit' ? -DEPTH[level] : DEPTH[level];
}

function tieBreak({ event: a }: QueuedEvent, { event: b }: QueuedEvent): number {
  if (a.level !== 'section' || b.level !== 'section') return 0;
  return a.section.start - b.section.start || (a.section.id < b.section.id ? -1 : 1);
}

/** Puts a step's events in the order they happen. Exits unwind in the opposite order to enters. */
export function sortEvents(queue: QueuedEvent[]): void {
  queue.sort(
    (a, b) =>
      a.progress - b.progress ||
      rank(a.event) - rank(b.event) ||
      (a.order - b.order || tieBreak(a, b)) * (a.event.action === 'exit' ? -1 : 1),
  );
}
