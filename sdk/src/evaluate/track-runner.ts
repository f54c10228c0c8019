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
import { placeAlone, type WeightedSection, weigh } from './weights';

// A closure within `setPlaying` would be paid for at each step.
const tellStart = (template: EvalTemplate): void => template.onStart?.();
const tellPause = (template: EvalTemplate): void => template.onPause?.();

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
  /** What `measureCover` found. */
  covering = 0;
  /** The last that the template heard of the sequence was its start. */
  private started = false;
  private readonly cursor: Cursor;
  readonly plugin: number;
  private made: EvalTemplate | undefined;
  /** The template's context. A getter for its track would make V8 look each of its fields up by name. */
  private given: (TemplateContext & { track: Track }) | undefined;
  /** The one that was made, or a spy's stand-in for it. */
  private template: EvalTemplate | undefined;
  private spy: ((call: TemplateCall) => void) | undefined;
  private misfit: string | undefined;
  private failure: string | undefined;
  /** The type that the template last got its source with. */
  private sourceType: EvalType | undefined;
  private readonly entered = new Map<Id, Section>();
  private from = ZERO;
  private to = ZERO;
  private first = true;
  /** Its last step was in the time of the song that is cued, and needn't be repeated to it. See `restsIn`. */
  private resting = false;
  /** While it rests in a single section, which the template has been given: that section. */
  private alone: WeightedSection | undefined;

  constructor(
    public track: Track,
    readonly type: TrackType | undefined,
    private readonly context: Omit<TemplateContext, 'track'>,
    private readonly onFault: () => void,
  ) {
    this.plugin = pluginCalls.numberOf(pluginOf(track.type));
    this.cursor = new Cursor(sectionIndex(track), type?.maxEvalCount ?? MAX_EVAL_COUNT);
    this.inspect();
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
    if (this.given) this.given.track = track;
    this.cursor.reindex(sectionIndex(track));
    this.inspect();
  }

  /** Has the template given its source again, though that is the same. */
  forgetSource(): void {
    this.sourceType = undefined;
  }

  canEvaluate(): boolean {
    return this.audible && this.misfit === undefined && this.failure === undefined;
  }

  getEvalSections(): EvalSection[] {
    return this.running ? getEvalSections(this.index, this.from, this.to, this.first) : [];
  }

  report(): TrackReport {
    const weightOf = (id: Id): number | undefined => this.cursor.active.find((one) => one.id === id)?.weight;
    const sections = this.getEvalSections().map((one) => ({ ...one, weight: weightOf(one.section.id) }));
    return { sections, state: this.context.state };
  }

  setSpy(spy: ((call: TemplateCall) => void) | undefined): void {
    this.spy = spy;
    this.template = this.made && spy ? spiedOn(this.made, spy) : this.made;
  }

  /** The first half of a step: finds the active sections, and queues enters and exits if given a queue. */
  advance(from: Ticks, to: Ticks, type: EvalType, queue: QueuedEvent[] | undefined): void {
    this.from = from;
    this.to = to;
    this.first = !this.running;
    this.resting = false;
    this.alone = undefined;
    const { cursor } = this;
    if (this.first || !cursor.covers(to) || !cursor.covers(from)) this.move(type, queue);
    const { active } = cursor;
    for (let n = 0; n < active.length; n++) {
      const one = active[n] as WeightedSection;
      const inside = !this.first && one.start <= from && from < one.until;
      one.mode = inside ? EvalMode.EEM_Inside : EvalMode.EEM_JumpIn;
    }
  }

  /**
   * After `advance`: notes, at `place` and the next, the times between which further steps need no `advance`,
   * and from then on takes its times from `evaluate`. There are none just after a section's edge.
   */
  restsIn(spans: Float64Array, place: number): void {
    const { cursor } = this;
    this.resting = !this.first && cursor.covers(this.from);
    spans[place] = cursor.validFrom;
    spans[place + 1] = this.resting ? cursor.validUntil : -Infinity;
  }

  /** After `advance`: sets `covering` to how much its sections will cover of what a track of the same type sets below them. */
  measureCover(below: TrackRunner): void {
    const { active } = this.cursor;
    weigh(active, this.to);
    this.covering = 0;
    pluginCalls.enter(this.plugin);
    try {
      for (const { data, weight } of active) {
        let covers = true;
        for (const under of below.cursor.active) covers &&= this.type?.covers?.(data, under.data) ?? true;
        if (covers) this.covering += weight;
      }
    } catch (error) {
      this.fail(error);
    } finally {
      pluginCalls.leave();
    }
  }

  /** The second half, after the step's hooks have run. It throws what the template does: see `writeTracks`. */
  evaluate(from: Ticks, to: Ticks, type: EvalType): void {
    const { alone } = this;
    if (alone !== undefined && this.sourceType === type) {
      placeAlone(alone, to, this);
      (this.template as EvalTemplate).evaluate(from, to, type);
    } else if (this.resting) this.evaluateInFull(from, to, type);
    else this.evaluateInFull(this.from, this.to, type);
  }

  private evaluateInFull(from: Ticks, to: Ticks, type: EvalType): void {
    const { template } = this;
    if (template === undefined || !this.running || this.failure !== undefined) return;
    const { active } = this.cursor;
    if (active.length === 1) placeAlone(active[0] as WeightedSection, to, this);
    else if (active.length > 1) this.placeAll(to);
    if (this.resting && active.length === 1) this.alone = active[0];
    if (this.sourceType !== type) {
      this.sourceType = type;
      template.setTemplateSource(active, type);
    }
    template.evaluate(from, to, type);
  }

  /** Exits whatever was entered, and forgets the source. */
  stop(time: Ticks, queue: QueuedEvent[] | undefined): void {
    if (!this.running) return;
    this.from = this.to = time;
    if (queue) {
      for (const section of this.entered.values()) this.queue(queue, 'exit', time, section);
      this.queue(queue, 'exit', time);
    }
    this.entered.clear();
    this.running = false;
    this.alone = undefined;
    this.cursor.clear();
    this.sourceType = undefined;
  }

  /** Tells the template of a start or a pause, unless that is what it heard last. */
  setPlaying(playing: boolean): void {
    if (playing === this.started) return;
    this.started = playing;
    this.call(playing ? tellStart : tellPause);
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

  /** Switches the track off. */
  fail(error: unknown): void {
    if (this.failure !== undefined) return;
    this.alone = undefined;
    this.failure = `${this.track.type} failed: ${messageOf(error)}`;
    pluginCalls.report(pluginOf(this.track.type), error, true);
    this.onFault();
  }

  private createTemplate(): void {
    this.contain(() => {
      const template = this.type?.createTemplate?.();
      if (!template) return;
      const { state, object, world } = this.context;
      this.given = { state, object, world, track: this.track };
      (this.spy ? spiedOn(template, this.spy) : template).initTemplate(this.given);
      this.made = template;
      this.setSpy(this.spy);
    });
  }

  private inspect(): void {
    const expected = this.type?.section;
    const odd = this.index.firstNotOf(expected);
    this.misfit =
      unusable(this.track, this.type) ??
      this.misplacement() ??
      (odd && unusable(odd, odd.type === expected?.id ? expected : undefined));
  }

  /** The plugin of the object may have changed its state since a shared track was put on it. */
  private misplacement(): string | undefined {
    const { type, context } = this;
    if (!type?.fits || type.fits(context.state)) return undefined;
    return `A ${context.object.type} takes no ${type.id} track`;
  }

  private move(type: EvalType, queue: QueuedEvent[] | undefined): void {
    const { from, to } = this;
    if (this.first) {
      this.running = true;
      if (!this.template) this.createTemplate();
      if (queue) this.queue(queue, 'enter', from);
    }
    if (this.cursor.moveTo(to)) this.sourceType = undefined;
    if (queue && this.wantsSections()) this.queueSections(queue, from, to, type);
  }

  private placeAll(time: Ticks): void {
    const { active } = this.cursor;
    weigh(active, time);
    for (const one of active) {
      one.elapsed = (time - one.zero) as Ticks;
      one.weight *= this.scale;
    }
  }

  /** Compares what is entered with what contains `to`. The edges the step crossed only give the times. */
  private queueSections(queue: QueuedEvent[], from: Ticks, to: Ticks, type: EvalType): void {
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
    const { track, order, from, to } = this;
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
