import type { Id } from '@sequoia/sdk';
import type { CueMark } from './protocol';

/** The cues of one pass that have been sent or missed. No cue before `next` is still to come. */
export interface Marks {
  pass: number;
  next: number;
  fired: Id[];
}

/** A worker may be this many loop wraps or seeks behind the host. */
const KEPT_PASSES = 32;

/** The host's record of the cues that one plugin has dealt with. It outlives the plugin's workers. */
export class CueMarks {
  private readonly passes = new Map<number, Map<Id, number>>();

  /** False if the cue was marked already. */
  add({ pass, section, start }: CueMark): boolean {
    const starts = this.passes.get(pass) ?? new Map<Id, number>();
    this.passes.set(pass, starts);
    if (this.passes.size > KEPT_PASSES) this.passes.delete(Math.min(...this.passes.keys()));
    return starts.size < starts.set(section, start).size;
  }

  of({ pass, passStart }: { pass: number; passStart: number }): Marks {
    const starts = this.passes.get(pass) ?? new Map<Id, number>();
    const next = [...starts.values()].reduce((a, b) => Math.max(a, b), passStart);
    return { pass, next, fired: [...starts.keys()] };
  }
}
