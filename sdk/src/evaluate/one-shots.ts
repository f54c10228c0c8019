import type { SectionIndex } from '../model/section-index';
import type { Id, Section, Track } from '../model/show';

export interface OneShot {
  track: Track;
  section: Section;
  /** The cue was passed while its track was silenced, or was skipped. It is for the log, not for sending. */
  missed: boolean;
}

/** What a pass has dealt with. Plain JSON, so that a restarted worker can be handed it and repeat nothing. */
export interface PassMarks {
  /** Whose marks these are. Without it they are taken to be those of the pass under way. */
  pass?: number;
  /** The earliest start that is still to come. */
  next: number;
  /** So that a cue moved ahead of the playhead doesn't fire a second time. */
  fired: Id[];
}

export interface CueTrack {
  track: Track;
  index: SectionIndex;
  audible: boolean;
}

/** Fires each cue once a pass. It only ever moves forward, so jitter and pauses repeat nothing. */
export class OneShotLedger {
  private pass: number | undefined;
  private next: number | undefined;
  private fired = new Set<Id>();

  constructor(private readonly emit: (oneShot: OneShot) => void) {}

  get marks(): PassMarks | undefined {
    return this.next === undefined ? undefined : { pass: this.pass, next: this.next, fired: [...this.fired] };
  }

  set marks(marks: PassMarks | undefined) {
    this.pass = marks?.pass;
    this.next = marks?.next;
    this.fired = new Set(marks?.fired);
  }

  /** False for a pass that is over, to which jitter or a late pause can take the playhead back. */
  admit(pass: number): boolean {
    if (this.pass !== undefined && pass < this.pass) return false;
    this.pass = pass;
    return true;
  }

  beginPass(start: number): void {
    this.next = start;
    if (this.fired.size > 0) this.fired.clear();
  }

  /** Deals with the cues that start up to `to`, inclusive. Those before `from` were skipped. */
  advance(tracks: readonly CueTrack[], from: number, to: number): void {
    const next = this.next ?? from;
    this.next = Math.max(next, to + 1);
    let due: OneShot[] | undefined;
    for (const { track, index, audible } of tracks) {
      for (let i = index.lastStarted(next - 1) + 1; i < index.sections.length; i++) {
        const section = index.sections[i] as Section;
        if (section.start > to) break;
        if (this.fired.has(section.id)) continue;
        this.fired.add(section.id);
        due ??= [];
        due.push({ track, section, missed: !audible || section.start < from });
      }
    }
    if (due) for (const oneShot of due.sort((a, b) => a.section.start - b.section.start)) this.emit(oneShot);
  }
}
