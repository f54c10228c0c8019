import type { Id } from '@sequoia/sdk';
import { LONGEST_LATENCY } from '@sequoia/sdk/internal';
import type { CueMark } from './protocol';

/** The cues of one pass that have been sent or missed. No cue before `next` is still to come. */
interface Marks {
  pass: number;
  next: number;
  fired: Id[];
}

/** A worker may be this many loop wraps or seeks behind the host. */
const KEPT_PASSES = 32;

/** The cues that one plugin has dealt with. The host's record outlives the plugin's workers, and starts each off. */
export class CueMarks {
  private readonly passes = new Map<number, Map<Id, number>>();
  /** When each cue was last fired in show mode. */
  private readonly spent = new Map<Id, CueMark>();

  constructor(marks: readonly CueMark[] = []) {
    for (const mark of marks) this.add(mark);
  }

  /** False if the cue was marked already. */
  add(mark: CueMark): boolean {
    const { pass, section, start } = mark;
    if (mark.spent) this.spent.set(section, mark);
    const starts = this.passes.get(pass) ?? new Map<Id, number>();
    this.passes.set(pass, starts);
    if (this.passes.size > KEPT_PASSES) this.passes.delete(Math.min(...this.passes.keys()));
    return starts.size < starts.set(section, start).size;
  }

  has(pass: number, section: Id): boolean {
    return this.passes.get(pass)?.has(section) ?? false;
  }

  spentSince(pass: number, section: Id): boolean {
    return (this.spent.get(section)?.pass ?? -Infinity) >= pass;
  }

  /** What a worker that joins has to know. Timecode may yet take it back to a pass that was left. */
  all(): CueMark[] {
    const recent = [...this.passes].flatMap(([pass, starts]) =>
      [...starts].map(([section, start]) => ({ pass, section, start })),
    );
    return [...this.spent.values(), ...recent];
  }

  of({ pass, passStart }: { pass: number; passStart: number }): Marks {
    const starts = this.passes.get(pass) ?? new Map<Id, number>();
    // The latest may be that of a device which runs ahead of the others.
    const next = [...starts.values()].reduce((a, b) => Math.max(a, b - LONGEST_LATENCY), passStart);
    return { pass, next, fired: [...starts.keys()] };
  }
}
