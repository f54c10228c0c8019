import { sameJson } from '../model/same-json';
import { type SectionIndex, sectionIndex } from '../model/section-index';
import type { Id, Section, Track } from '../model/show';
import { pluginCalls, pluginOf } from '../plugin/plugin-calls';
import { unusable } from '../plugin/registry';
import type { TrackType } from '../plugin/types';
import { messageOf } from '../refusal';
import { type Ticks, ZERO } from '../time/ticks';
import { Cursor } from './cursor';
import { type EvalSection, getEvalSections } from './eval-sections';
import { EvalMode, type EvalTemplate, EvalType, MAX_EVAL_COUNT, type TemplateContext } from './eval-template';
import type { QueuedEvent } from './lifecycle';
import { spiedOn, type TemplateCall, type TrackReport } from './track-report';
import { WeightedSection, weigh } from './weights';

/** Evaluates one track: its cursor, its template, and what it has entered. */
export class TrackRunner {
  /** Its take is active, and no mute or solo silences it. */
  audible = false;
  /** Its place in the walk. */
  order = 0;
  /** Evaluated in the last step, and so entered. */
  running = false;
  /** Set by the composer when someone observes the lifecycle of every track. */
  observed = false;
  /** What its sections' weights are multiplied by: below 1 while the song that it is in fades. */
  scale = 1;
  /** The last that the template heard of the sequence was its start. */
  private started = false;
  private cursor: Cursor;
  private readonly plugin: number;
  private made: EvalTemplate | undefined;
  /** The one that was made, or a spy's stand-in for it. */
  private template: EvalTemplate | undefined;
  private spy: ((call: TemplateCall) => void) | undefined;
  private misfit: string | undefined;
  private failure: string | undefined;
  private active: WeightedSection[] = [];
  /** The type that the template last got its source with. */
  private sourceType: EvalType | undefined;
  private readonly entered = new Map<Id, Section>();
  private step = { from: ZERO, to: ZERO, first: true };

  constructor(
    public track: Track,
    readonly type: TrackType | undefined,
    private readonly context: Omit<TemplateContext, 'track'>,
    private readonly onFault: () => void,
  ) {
    this.plugin = pluginCalls.numberOf(pluginOf(track.type));
    this.cursor = this.inspect();
  }

  get index(): SectionIndex {
    return this.cursor.index;
  }

  /** Why the track is switched off, if it is. */
  get fault(): string | undefined {
    return this.misfit ?? this.failure;
  }

  get failed(): boolean {
    return this.failure !== undefined;
  }

  update(track: Track): void {
    if (track === this.track) return;
    this.track = track;
    this.cursor = this.inspect();
  }

  /** Has the template given its source again, though that is the same. */
  forgetSource(): void {
    this.sourceType = undefined;
  }

  canEvaluate(): boolean {
    return this.audible && this.misfit === undefined && this.failure === undefined;
  }

  getEvalSections(): EvalSection[] {
    const { from, to, first } = this.step;
    return this.running ? getEvalSections(this.index, from, to, first) : [];
  }

  report(): TrackReport {
    const weightOf = (id: Id): number | undefined => this.active.find((one) => one.id === id)?.weight;
    const sections = this.getEvalSections().map((one) => ({ ...one, weight: weightOf(one.section.id) }));
    return { sections, state: this.context.state };
  }

  setSpy(spy: ((call: TemplateCall) => void) | undefined): void {
    this.spy = spy;
    this.template = this.made && spy ? spiedOn(this.made, spy) : this.made;
  }

  /** The first half of a step: finds the active sections, and queues enters and exits if given a queue. */
  advance(from: Ticks, to: Ticks, type: EvalType, queue: QueuedEvent[] | undefined): void {
    const { step, cursor } = this;
    const first = !this.running;
    step.first = first;
    step.from = from;
    step.to = to;
    if (first) {
      this.running = true;
      if (!this.template) this.createTemplate();
      if (queue) this.queue(queue, 'enter', from);
    } else if (cursor.covers(to) && cursor.covers(from)) return;
    cursor.moveTo(to);
    this.pickActive();
    if (queue) this.queueSections(queue, from, to, type);
  }

  /** After `advance`: how much its sections will cover of what a track of the same type sets below them. */
  cover(below: TrackRunner): number {
    weigh(this.active, this.step.to);
    let sum = 0;
    this.contain(() => {
      for (const { data, weight } of this.active)
        if (below.active.every((under) => this.type?.covers?.(data, under.data) ?? true)) sum += weight;
    });
    return sum;
  }

  /** The second half, after the step's hooks have run. False if the template threw, maybe midway. */
  evaluate(type: EvalType): boolean {
    const { template, active } = this;
    if (!template || !this.running || this.failure !== undefined) return true;
    const { from, to, first } = this.step;
    for (const one of active) {
      const inside = !first && one.start <= from && from < one.until;
      one.mode = inside ? EvalMode.EEM_Inside : EvalMode.EEM_JumpIn;
      one.elapsed = (to - one.start + (one.section.offset ?? 0)) as Ticks;
    }
    weigh(active, to);
    if (this.scale !== 1) for (const one of active) one.weight *= this.scale;
    pluginCalls.enter(this.plugin);
    try {
      if (this.sourceType !== type) {
        this.sourceType = type;
        template.setTemplateSource(active, type);
      }
      template.evaluate(from, to, type);
      return true;
    } catch (error) {
      this.fail(error);
      return false;
    } finally {
      pluginCalls.leave();
    }
  }

  /** Exits whatever was entered, and forgets the source. */
  stop(time: Ticks, queue: QueuedEvent[] | undefined): void {
    if (!this.running) return;
    this.step.from = this.step.to = time;
    if (queue) {
      for (const section of this.entered.values()) this.queue(queue, 'exit', time, section);
      this.queue(queue, 'exit', time);
    }
    this.entered.clear();
    this.running = false;
    this.active = [];
    this.sourceType = undefined;
  }

  /** Tells the template of a start or a pause, unless that is what it heard last. */
  setPlaying(playing: boolean): void {
    if (playing === this.started) return;
    this.started = playing;
    this.call((template) => (playing ? template.onStart?.() : template.onPause?.()));
  }

  announceStop(): void {
    this.started = false;
    this.call((template) => template.onStop?.());
  }

  /** Calls into the template. One that throws switches the track off. */
  private call(hook: (template: EvalTemplate) => void): void {
    const { template } = this;
    if (template) this.contain(() => hook(template));
  }

  private contain(work: () => void): void {
    pluginCalls.enter(this.plugin);
    try {
      work();
    } catch (error) {
      this.fail(error);
    } finally {
      pluginCalls.leave();
    }
  }

  private fail(error: unknown): void {
    if (this.failure !== undefined) return;
    this.failure = `${this.track.type} failed: ${messageOf(error)}`;
    pluginCalls.report(pluginOf(this.track.type), error, true);
    this.onFault();
  }

  private createTemplate(): void {
    this.contain(() => {
      const template = this.type?.createTemplate?.();
      if (!template) return;
      const current = (): Track => this.track;
      (this.spy ? spiedOn(template, this.spy) : template).initTemplate({
        ...this.context,
        get track() {
          return current();
        },
      });
      this.made = template;
      this.setSpy(this.spy);
    });
  }

  private inspect(): Cursor {
    const index = sectionIndex(this.track);
    const expected = this.type?.section;
    const odd = index.sections.find((one) => one.type !== expected?.id || one.version !== expected.version);
    this.misfit =
      unusable(this.track, this.type) ??
      this.misplacement() ??
      (odd && unusable(odd, odd.type === expected?.id ? expected : undefined));
    return new Cursor(index);
  }

  /** The plugin of the object may have changed its state since a shared track was put on it. */
  private misplacement(): string | undefined {
    const { type, context } = this;
    if (!type?.fits || type.fits(context.state)) return undefined;
    return `A ${context.object.type} takes no ${type.id} track`;
  }

  private pickActive(): void {
    const { contained, count, index } = this.cursor;
    const wanted = Math.min(count, this.type?.maxEvalCount ?? MAX_EVAL_COUNT);
    let same = wanted === this.active.length;
    for (let n = 0; same && n < wanted; n++) {
      const i = contained[wanted - 1 - n] as number;
      const one = this.active[n] as WeightedSection;
      const section = index.sections[i] as Section;
      same = section.id === one.id && sameJson(section, one.section);
      if (same) one.until = index.ends[i] as number;
    }
    if (same) return;
    this.active = [];
    for (let n = wanted - 1; n >= 0; n--) {
      const i = contained[n] as number;
      this.active.push(new WeightedSection(index.sections[i] as Section, index.ends[i] as number));
    }
    this.sourceType = undefined;
  }

  /** Compares what is entered with what contains `to`. The edges the step crossed only give the times. */
  private queueSections(queue: QueuedEvent[], from: Ticks, to: Ticks, type: EvalType): void {
    if (!this.wantsSections()) return;
    const { index, entered } = this;
    const play = type === EvalType.Play;
    // Only Play passes through what lies between, so a long jump costs no more than a short one.
    const touched = play
      ? index.touching(Math.min(from, to), Math.max(from, to))
      : new Set([...index.touching(from, from), ...index.touching(to, to)]);
    const stale = new Map(entered);
    for (const i of touched) {
      const section = index.sections[i] as Section;
      const end = index.ends[i] as Ticks;
      const hadFrom = section.start <= from && from < end;
      const hasTo = section.start <= to && to < end;
      const wasEntered = stale.delete(section.id);
      const enters = !wasEntered && (hasTo || !hadFrom);
      if (enters) this.queue(queue, 'enter', hadFrom ? from : to > from ? section.start : end, section);
      if (hasTo) entered.set(section.id, section);
      else if (enters || wasEntered) {
        this.queue(queue, 'exit', to > from ? end : section.start, section);
        entered.delete(section.id);
      }
    }
    for (const section of stale.values()) {
      this.queue(queue, 'exit', from, section);
      entered.delete(section.id);
    }
  }

  private wantsSections(): boolean {
    return this.observed || Boolean(this.template?.onEnterSection ?? this.template?.onExitSection);
  }

  private queue(queue: QueuedEvent[], action: 'enter' | 'exit', time: Ticks, section?: Section): void {
    const { track, order } = this;
    const { from, to } = this.step;
    const entering = action === 'enter';
    queue.push({
      event: section
        ? { action, time, level: 'section', track, section }
        : { action, time, level: 'track', track },
      progress: to === from ? 0 : (time - from) / (to - from),
      order,
      deliver: () =>
        this.call((template) => {
          if (section) template[entering ? 'onEnterSection' : 'onExitSection']?.(section);
          else template[entering ? 'onEnterTrack' : 'onExitTrack']?.();
        }),
    });
  }
}
