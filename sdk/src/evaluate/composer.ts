import { findRig } from '../cuts/cut-list';
import type { Gallery } from '../cuts/gallery';
import { galleryOf } from '../cuts/gallery-of';
import { programAt } from '../cuts/program-at';
import type { OnAir } from '../cuts/switcher';
import { sectionIndex } from '../model/section-index';
import type { Id, Sequence, Show, Track } from '../model/show';
import { NestedTracks } from '../nest/nested-tracks';
import type { Nests } from '../nest/nests';
import { Hang, pluginOf } from '../plugin/plugin-calls';
import type { Query } from '../plugin/query';
import type { Reading } from '../plugin/reading';
import type { Registry } from '../plugin/registry';
import { answerKey } from '../plugin/tables';
import type { BindingType } from '../plugin/types';
import { liveKey, type Stream } from '../record/stream';
import { messageOf } from '../refusal';
import { type Ticks, ZERO } from '../time/ticks';
import { Cast, type LiveObjects } from './cast';
import { EnteredGroups } from './entered-groups';
import type { EvalSection } from './eval-sections';
import { EvalType } from './eval-template';
import { type LifecycleEvent, type QueuedEvent, sortEvents } from './lifecycle';
import type { ObjectRunner } from './object-runner';
import { type CueTrack, type OneShot, OneShotLedger, type PassMarks } from './one-shots';
import type { TemplateCall, TrackReport } from './track-report';
import type { TrackRunner } from './track-runner';
import type { ObjectView, World } from './world';

export interface ComposerOptions {
  /** Only a composer that drives devices listens to these. */
  onOneShot?(oneShot: OneShot): void;
  onLifecycle?(event: LifecycleEvent): void;
  /** A track or an object has been switched off; `faultOf` says why. */
  onFault?(): void;
  trace?(message: string): void;
  /** Without it, `t` gives English. */
  t?: World['t'];
  /**
   * Only these objects are evaluated from the start, and any other once something asks for it. A
   * composer that drives one plugin's devices is thus not held up by the rest of the show.
   */
  only?(bindingType: string, object: Id): boolean;
}

export type { LiveObjects };

/** Turns a song and a time into each object's state. */
export class Composer implements World {
  time: Ticks = ZERO;
  /** Whoever steps the composer sets these three; a `Player` does. */
  clock: Ticks = ZERO;
  pass = 0;
  unscaled: Ticks | undefined;
  /** The pass that one-shots count in, if not `pass`: a rewind returns to an old one, whose cues fire anew. */
  cuePass: number | undefined;

  private loaded: { show: Show; song: Sequence; live: LiveObjects } | undefined;
  private cast: Cast;
  /** The objects that are evaluated, and those of them that have a `resolve`. */
  private awake: { all: ObjectRunner[]; resolving: ObjectRunner[] } = { all: [], resolving: [] };
  private readonly failedAnswers = new WeakSet<object>();
  private readonly woken = new Set<Id>();
  private spy: { track: Id; tell(call: TemplateCall): void } | undefined;
  private tracks: TrackRunner[] = [];
  private nested: NestedTracks;
  private cueTracks: CueTrack[] = [];
  /** Tracks that were removed or whose take was left, until the next step gives them their exits. */
  private retired: TrackRunner[] = [];
  private readonly groups = new EnteredGroups();
  /** An edit may have moved a binding to another group, which no track's enter or exit would reveal. */
  private edited = false;
  private lastUnscaled: Ticks | undefined;
  private playing = false;
  private readonly queue: QueuedEvent[] = [];
  private readonly ledger: OneShotLedger;

  constructor(
    readonly registry: Registry,
    private readonly options: ComposerOptions = {},
  ) {
    this.cast = this.emptyCast();
    this.nested = this.emptyNested();
    this.ledger = new OneShotLedger((oneShot) => options.onOneShot?.(oneShot));
  }

  get show(): Show {
    return this.source().show;
  }

  get song(): Sequence {
    return this.source().song;
  }

  /** @internal What the song plays of other songs. */
  get nests(): Nests | undefined {
    return this.cast.nests;
  }

  get marks(): PassMarks | undefined {
    return this.ledger.marks;
  }

  set marks(marks: PassMarks | undefined) {
    this.ledger.marks = marks;
  }

  t(text: string, ...values: (string | number)[]): string {
    return (
      this.options.t?.(text, ...values) ??
      text.replace(/\{(\d)\}/g, (whole, place: string) => String(values[Number(place)] ?? whole))
    );
  }

  /** Sets what to evaluate. Documents are immutable: after an edit, load the new one. Little is rebuilt. */
  load(show: Show, songId: Id, live: LiveObjects = NO_LIVE): void {
    const before = this.loaded;
    const same = before?.show === show && before.song.id === songId && before.live === live;
    if (same && !this.cast.stale) return;
    const song = show.songs.find((one) => one.id === songId);
    if (!song) throw new Error(`The show has no song ${songId}`);
    if (before && before.song.id !== songId) this.unload();
    this.loaded = { show, song, live };
    this.edited = true;
    this.cast.bind(show, song, live);
    this.listTracks();
  }

  /**
   * Takes one step. Anything but forward Play begins a new pass for one-shots, unless `samePass` says
   * that the step only corrects the position, as after jitter or a restart.
   */
  evaluate(from: Ticks, to: Ticks, type: EvalType, samePass = false): void {
    this.time = to;
    this.advance(from, to, type);
    const { all, resolving } = this.awake;
    for (const runner of all) runner.reset();
    for (const runner of all) runner.write(type);
    for (const runner of resolving) runner.resolve();
    if (!this.options.onOneShot || !this.ledger.admit(this.cuePass ?? this.pass)) return;
    if (type === EvalType.Play && to > from) this.ledger.advance(this.cueTracks, from, to);
    else if (samePass) this.ledger.advance(this.cueTracks, to, to - 1);
    else if (type !== EvalType.Play || to < from) this.ledger.beginPass(to);
  }

  /** Fires the cues at the current time, for a pass that ends on the tick it began on and so takes no step. */
  leaveTick(): void {
    if (this.options.onOneShot && this.ledger.admit(this.cuePass ?? this.pass))
      this.ledger.advance(this.cueTracks, this.time, this.time);
  }

  /** Every section that the last step touched, with its mode. */
  getEvalSections(): (EvalSection & { track: Track })[] {
    return [...this.tracks, ...this.nested.tracks].flatMap((runner) =>
      runner.getEvalSections().map((one) => ({ ...one, track: runner.track })),
    );
  }

  /** The sequence has begun to play. A track that joins later hears of it then, and of a pause as it leaves. */
  start(): void {
    this.setPlaying(true);
  }

  pause(): void {
    this.setPlaying(false);
  }

  /** Exits everything that is entered. The next step is a first one again. */
  stop(): void {
    const running = [...this.retired, ...this.tracks, ...this.nested.tracks].filter((track) => track.running);
    for (const track of running) track.stop(this.time, this.queue);
    this.retired = [];
    this.dispatch(this.time);
    for (const track of running) track.announceStop();
    this.playing = false;
    this.lastUnscaled = undefined;
  }

  /** Stops, and lets go of the song and its templates. */
  unload(): void {
    this.stop();
    this.ledger.marks = undefined;
    this.cast = this.emptyCast();
    this.nested = this.emptyNested();
    this.listTracks();
    this.loaded = undefined;
  }

  /** Why an object, an active take or a playing track is switched off. */
  faultOf(id: Id): string | undefined {
    return this.cast.faultOf(id);
  }

  /** @internal Puts an object at rest, and has its tracks say why, until its plugin or another is reloaded. */
  switchOff(object: Id, why: string): void {
    this.cast.get(object)?.switchOff(why);
  }

  /** @internal Tells of each call into one track's template, until it is given no track. */
  spyOn(spy: { track: Id; tell(call: TemplateCall): void } | undefined): void {
    this.spy = spy;
    this.listTracks();
  }

  /** @internal What the last step did with a track of the song, outside takes or in an active one. */
  reportOn(track: Id): TrackReport | undefined {
    return this.tracks.find((runner) => runner.track.id === track)?.report();
  }

  /** Whether a track is being evaluated: in the active take, and neither silenced nor switched off. */
  isPlaying(track: Id): boolean {
    return (
      this.tracks.some((runner) => runner.track.id === track && runner.canEvaluate()) ||
      this.cueTracks.some((cues) => cues.track.id === track && cues.audible)
    );
  }

  /** @internal Unlike `object`, it wakes nothing. */
  runnerOf(id: Id): ObjectRunner | undefined {
    return this.cast.get(id);
  }

  /** Every object whose plugin is loaded: those the song binds, in its order, then the others. */
  allObjects(): readonly ObjectView[] {
    return this.cast.all;
  }

  object(id: Id): ObjectView | undefined {
    const runner = this.cast.get(id);
    return runner && this.wake(runner);
  }

  objects<Data, State extends object, Live>(
    type: BindingType<Data, State, Live>,
  ): ObjectView<Data, State, Live>[] {
    return this.cast.all.flatMap((runner) =>
      runner.type === type.id ? (this.wake(runner).as(type) ?? []) : [],
    );
  }

  ask<Args extends unknown[], Answer>(id: Id, query: Query<Args, Answer>, ...args: Args): Answer | undefined {
    const object = this.object(id);
    if (!object) return undefined;
    const key = answerKey(object.type, query.id);
    const answer = this.registry.answers.get(key);
    if (!answer || this.failedAnswers.has(answer)) return undefined;
    try {
      return answer(object, this, ...args) as Answer;
    } catch (error) {
      // The fault is not the asker's, which may be the camera that is on air.
      const owner = this.registry.ownerOf('answers', key);
      if (error instanceof Hang && error.plugin !== owner) throw error;
      this.failedAnswers.add(answer);
      if (owner === pluginOf(object.type)) this.switchOff(id, `${object.type} failed: ${messageOf(error)}`);
      return undefined;
    }
  }

  read<Contents>(media: Id, reading: Reading<Contents>): Contents | undefined {
    return this.registry.readings.get(media, reading);
  }

  program(time: Ticks = this.time): OnAir | undefined {
    const rig = findRig(this);
    // Asking for it wakes it.
    return rig && this.object(rig.object.id) && programAt(rig, this, time);
  }

  gallery(): Gallery | undefined {
    const rig = findRig(this);
    return rig && this.object(rig.object.id) && galleryOf(rig, this);
  }

  stream(media: Id): Stream | undefined {
    return this.registry.streams.stream(media);
  }

  liveStream(object: Id, input: { id: string }): Stream | undefined {
    return this.registry.streams.stream(liveKey(object, input.id));
  }

  trace(message: string): void {
    this.options.trace?.(message);
  }

  private source(): { show: Show; song: Sequence } {
    if (!this.loaded) throw new Error('No song is loaded');
    return this.loaded;
  }

  private isAwake({ id, type }: ObjectRunner): boolean {
    return !this.options.only || this.woken.has(id) || this.options.only(type, id);
  }

  private awakeRunner(id: Id): ObjectRunner | undefined {
    const runner = this.cast.get(id);
    return runner && this.isAwake(runner) ? runner : undefined;
  }

  private listTracks(): void {
    const awake = (runners: ObjectRunner[]): ObjectRunner[] => runners.filter((one) => this.isAwake(one));
    this.awake = { all: awake(this.cast.all), resolving: awake(this.cast.resolving) };
    const tracks = this.awake.all.flatMap((runner) => runner.tracks);
    const kept = new Set(tracks);
    this.retired = [...this.retired, ...this.tracks].filter((track) => track.running && !kept.has(track));
    this.tracks = tracks;
    tracks.forEach((track, order) => {
      track.order = order;
      track.observed = this.options.onLifecycle !== undefined;
      track.setSpy(track.track.id === this.spy?.track ? this.spy.tell : undefined);
    });
    this.cueTracks = tracks.filter((track) => track.type?.oneShot).map(cueTrack);
    for (const { player, track } of (this.options.onOneShot && this.nests?.cues) || []) {
      const runner = this.awakeRunner(player);
      if (runner) this.cueTracks.push({ track, index: sectionIndex(track), audible: !track.muted });
    }
  }

  /** Brings an object that has not been evaluated up to the present, and evaluates it from now on. */
  private wake(runner: ObjectRunner): ObjectRunner {
    if (this.isAwake(runner)) return runner;
    this.woken.add(runner.id);
    this.listTracks();
    for (const track of runner.tracks) {
      if (track.canEvaluate()) track.advance(this.time, this.time, EvalType.Jump, this.queue);
    }
    this.retired.push(...this.nested.advance(this.time, this.time, EvalType.Jump, this.playing));
    runner.reset();
    runner.write(EvalType.Jump);
    runner.resolve();
    return runner;
  }

  private emptyCast(): Cast {
    return new Cast(this.registry, this, () => this.options.onFault?.());
  }

  private emptyNested(): NestedTracks {
    return new NestedTracks(
      this,
      (id) => this.awakeRunner(id),
      this.queue,
      Boolean(this.options.onLifecycle),
    );
  }

  private setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    for (const track of [...this.tracks, ...this.nested.tracks]) if (track.running) track.setPlaying(playing);
  }

  private advance(from: Ticks, to: Ticks, type: EvalType): void {
    const { queue } = this;
    let leaving = this.retired.length > 0 ? this.retired.splice(0) : undefined;
    for (const track of this.tracks) {
      if (track.canEvaluate()) {
        if (track.track.unscaled && this.unscaled !== undefined) {
          track.advance(this.lastUnscaled ?? this.unscaled, this.unscaled, type, queue);
        } else track.advance(from, to, type, queue);
        track.setPlaying(this.playing);
      } else if (track.running) {
        leaving ??= [];
        leaving.push(track);
      }
    }
    const left = this.nested.advance(from, to, type, this.playing);
    if (left.length > 0) leaving = [...(leaving ?? []), ...left];
    this.lastUnscaled = this.unscaled;
    if (leaving) for (const track of leaving) track.stop(from, queue);
    if (queue.length > 0 || this.edited) this.dispatch(from);
    if (leaving) for (const track of leaving) track.setPlaying(false);
  }

  private dispatch(time: Ticks): void {
    this.edited = false;
    if (this.options.onLifecycle) {
      this.queue.push(...this.groups.update(this.loaded?.song.groups ?? [], this.cast.all, time));
    }
    const events = this.queue.splice(0);
    sortEvents(events);
    for (const { event, deliver } of events) {
      deliver?.();
      this.options.onLifecycle?.(event);
    }
  }
}

const NO_LIVE: LiveObjects = {};

function cueTrack(runner: TrackRunner): CueTrack {
  return {
    track: runner.track,
    index: runner.index,
    get audible(): boolean {
      return runner.canEvaluate();
    },
  };
}
