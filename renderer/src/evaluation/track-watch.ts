import { type ActiveSection, EvalMode, type Id, type Section, type Ticks } from '@sequoia/sdk';
import { type Composer, type TemplateCall, timecodeAt } from '@sequoia/sdk/internal';

/** How long a section that has been left, or a mode that lasted one step, stays on show. */
const HOLD_MS = 3000;
const KEPT_CALLS = 40;
const KEPT_SECTIONS = 12;
/** The cost of `evaluate` is taken over this many calls, as one is too short for a browser's clock. */
const COSTED_CALLS = 60;

export interface SeenSection {
  section: Section;
  mode: EvalMode;
  weight: number | undefined;
  /** The last step touched it. */
  current: boolean;
  seenAt: number;
  /** The latest mode other than `EEM_Inside`. */
  passing?: { mode: EvalMode; at: number };
}

export interface SeenCall {
  /** Its place among all the calls. */
  number: number;
  method: TemplateCall['method'];
  args: string;
  timecode: string;
  ms: number;
}

export interface MethodSummary extends SeenCall {
  count: number;
  /** Only for `evaluate`, whose `ms` is a mean. */
  worstMs?: number;
}

/** What one track has been doing, gathered at every step and read a few times a second. */
export class TrackWatch {
  /** Every call but `evaluate`, the latest first. */
  history: SeenCall[] = [];
  private readonly seen = new Map<Id, SeenSection>();
  private readonly methods = new Map<string, MethodSummary>();
  private readonly costs: number[] = [];
  private evaluated: { args: readonly unknown[]; count: number } = { args: [], count: 0 };
  private calls = 0;

  constructor(
    private readonly composer: Pick<Composer, 'reportOn' | 'song' | 'time'>,
    readonly track: Id,
    private readonly labelOf: (section: Section) => string,
  ) {}

  readonly tell = ({ method, args, ms }: TemplateCall): void => {
    if (method === 'evaluate') {
      this.costs[this.evaluated.count % COSTED_CALLS] = ms;
      this.evaluated = { args, count: this.evaluated.count + 1 };
      // A loop's wrap takes two steps in one refresh.
      this.look();
      return;
    }
    const timecode = timecodeAt(this.composer.song, this.composer.time);
    const call = { number: ++this.calls, method, args: this.argsOf(method, args), timecode, ms };
    this.history = [call, ...this.history].slice(0, KEPT_CALLS);
    this.methods.set(method, { ...call, count: (this.methods.get(method)?.count ?? 0) + 1 });
  };

  /** Notes what the last step did with the track's sections. */
  look(now = performance.now()): void {
    for (const [id, one] of this.seen) {
      one.current = false;
      if (now - one.seenAt > HOLD_MS) this.seen.delete(id);
      else if (one.passing && now - one.passing.at > HOLD_MS) one.passing = undefined;
    }
    const touched = this.composer.reportOn(this.track)?.sections ?? [];
    const passed = touched.filter(({ weight }) => weight === undefined).slice(-KEPT_SECTIONS);
    for (const one of [...passed, ...touched.filter(({ weight }) => weight !== undefined)]) {
      const { id } = one.section;
      const passing =
        one.mode === EvalMode.EEM_Inside ? this.seen.get(id)?.passing : { mode: one.mode, at: now };
      this.seen.set(id, { ...one, passing, current: true, seenAt: now });
    }
  }

  /** Those that the last step touched, then those that were left a moment ago. */
  sections(): SeenSection[] {
    return [...this.seen.values()]
      .sort((a, b) => b.seenAt - a.seenAt || a.section.start - b.section.start)
      .slice(0, KEPT_SECTIONS);
  }

  /** The latest call of each method, `evaluate` first. */
  summaries(): MethodSummary[] {
    const { costs, evaluated, composer } = this;
    const others = [...this.methods.values()];
    if (evaluated.count === 0) return others;
    const [from, to, type] = evaluated.args as [Ticks, Ticks, string];
    const timecode = timecodeAt(composer.song, to);
    const evaluate: MethodSummary = {
      number: 0,
      method: 'evaluate',
      args: `${timecodeAt(composer.song, from)}, ${timecode}, ${type}`,
      timecode,
      count: evaluated.count,
      ms: costs.reduce((sum, ms) => sum + ms) / costs.length,
      worstMs: Math.max(...costs),
    };
    return [evaluate, ...others];
  }

  private argsOf(method: TemplateCall['method'], [first, type]: readonly unknown[]): string {
    if (method === 'initTemplate') return '{ state, object, world }';
    if (method !== 'setTemplateSource') return first ? this.labelOf(first as Section) : '';
    return `[${(first as ActiveSection[]).map(({ section }) => this.labelOf(section)).join(', ')}], ${type}`;
  }
}
