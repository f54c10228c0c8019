import { type Section, type Sequence, sectionIndex, type Track } from '@sequoia/sdk';
import { type Anchor, playheadAt } from '@sequoia/sdk/internal';

/** After the machine has slept, a short loop has gone round more often than anyone wants to read. */
const MOST_LAPS = 16;

export interface PassedCue {
  song: Sequence;
  device: string;
  track: Track;
  section: Section;
  pass: number;
}

export type CueTracks = (song: string) => Omit<PassedCue, 'section' | 'pass'>[];

/** Remembers where the playhead has been since a worker was last heard from, to tell which cues it missed. */
export class UnheardCues {
  private spans: { anchor: Anchor; from: number }[];

  constructor(anchor: Anchor, now: number) {
    this.spans = [{ anchor, from: now }];
  }

  follow(anchor: Anchor, now: number): void {
    const last = this.spans.at(-1)?.anchor;
    // A start is a little older than the news of it. A correction's clock, though, is that of the start.
    const begins = anchor.run !== last?.run || last.speed === 0;
    this.spans.push({ anchor, from: begins ? Math.min(now, anchor.clock) : now });
  }

  heardUntil(clock: number): void {
    this.spans = this.spans
      .filter((_, i) => (this.spans[i + 1]?.from ?? Infinity) > clock)
      .map(({ anchor, from }) => ({ anchor, from: Math.max(from, clock) }));
  }

  /** The cues that have been passed since, in order. They count as heard from now on. */
  take(now: number, tracksOf: CueTracks): PassedCue[] {
    const passed = this.spans.flatMap(({ anchor, from }, i) =>
      anchor.speed > 0 ? passedUnder(anchor, from, this.spans[i + 1]?.from ?? now, tracksOf) : [],
    );
    this.heardUntil(now);
    return passed.sort((a, b) => a.pass - b.pass || a.section.start - b.section.start);
  }
}

function passedUnder(anchor: Anchor, from: number, to: number, tracksOf: CueTracks): PassedCue[] {
  const [first, last] = [playheadAt(anchor, from), playheadAt(anchor, to)];
  const passed: PassedCue[] = [];
  for (let pass = Math.max(first.pass, last.pass - MOST_LAPS); pass <= last.pass; pass++) {
    const start = pass === first.pass ? first.position : last.passStart;
    const end = pass === last.pass ? last.position : (anchor.loop?.end ?? start);
    for (const one of tracksOf(anchor.song)) {
      for (const section of sectionIndex(one.track).between(start, end))
        if (section.start >= start) passed.push({ ...one, section, pass });
    }
  }
  return passed;
}
