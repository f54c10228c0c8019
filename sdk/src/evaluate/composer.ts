import { findRig } from '../cuts/cut-list';
import type { Gallery } from '../cuts/gallery';
import { galleryOf } from '../cuts/gallery-of';
import { programAt } from '../cuts/program-at';
import type { OnAir } from '../cuts/switcher';
import type { Id, Sequence, Show, Track } from '../model/show';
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
import { Cues } from './cues';
import type { EvalSection } from './eval-sections';
import type { EvalType } from './eval-template';
import type { LifecycleEvent } from './lifecycle';
import type { ObjectRunner } from './object-runner';
import type { OneShot, PassMarks } from './one-shots';
import { Stepper } from './stepper';
import type { TemplateCall, TrackReport } from './track-report';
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

const NO_LIVE: LiveObjects = {};

/** A song as a `World`, at the time of the last step. `Cast` binds it, `Stepper` steps it and `Cues` fires it. */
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
  private stepper: Stepper;
  private readonly cues: Cues;
  private readonly failedAnswers = new WeakSet<object>();
  private readonly woken = new Set<Id>();
  private spy: { track: Id; tell(call: TemplateCall): void } | undefined;

  constructor(
    readonly registry: Registry,
    private readonly options: ComposerOptions = {},
  ) {
    this.cast = this.emptyCast();
    this.stepper = this.emptyStepper();
    this.cues = new Cues(options.onOneShot?.bind(options));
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
    return this.cues.ledger.marks;
  }

  set marks(marks: PassMarks | undefined) {
    this.cues.ledger.marks = marks;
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
    this.cast.bind(show, song, live);
    this.listTracks();
  }

  /**
   * Takes one step. Anything but forward Play begins a new pass for one-shots, unless `samePass` says
   * that the step only corrects the position, as after jitter or a restart.
   */
  evaluate(from: Ticks, to: Ticks, type: EvalType, samePass = false): void {
    this.time = to;
    this.stepper.step(from, to, type);
    this.cues.step(this.cuePass ?? this.pass, from, to, type, samePass);
  }

  /** Fires the cues at the current time, for a pass that ends on the tick it began on and so takes no step. */
  leaveTick(): void {
    this.cues.fireAt(this.cuePass ?? this.pass, this.time);
  }

  /** Every section that the last step touched, with its mode. */
  getEvalSections(): (EvalSection & { track: Track })[] {
    return this.stepper.allTracks.flatMap((runner) =>
      runner.getEvalSections().map((one) => ({ ...one, track: runner.track })),
    );
  }

  /** The sequence has begun to play. A track that joins later hears of it then, and of a pause as it leaves. */
  start(): void {
    this.stepper.setPlaying(true);
  }

  pause(): void {
    this.stepper.setPlaying(false);
  }

  /** Exits everything that is entered. The next step is a first one again. */
  stop(): void {
    this.stepper.stop();
  }

  /** Stops, and lets go of the song and its templates. */
  unload(): void {
    this.stop();
    this.cues.ledger.marks = undefined;
    this.cast = this.emptyCast();
    this.stepper = this.emptyStepper();
    this.cues.setTracks([], []);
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
    return this.stepper.tracks.find((runner) => runner.track.id === track)?.report();
  }

  /** Whether a track is being evaluated: in the active take, and neither silenced nor switched off. */
  isPlaying(track: Id): boolean {
    return (
      this.stepper.tracks.some((runner) => runner.track.id === track && runner.canEvaluate()) ||
      this.cues.isAudible(track)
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
    const { stepper, spy } = this;
    stepper.setObjects(awake(this.cast.all), awake(this.cast.resolving));
    for (const runner of stepper.tracks) runner.setSpy(runner.track.id === spy?.track ? spy.tell : undefined);
    const nested = (this.options.onOneShot && this.nests?.cues) || [];
    this.cues.setTracks(
      stepper.tracks,
      nested.flatMap(({ player, track }) => (this.awakeRunner(player) ? track : [])),
    );
  }

  /** Brings an object that has not been evaluated up to the present, and evaluates it from now on. */
  private wake(runner: ObjectRunner): ObjectRunner {
    if (this.isAwake(runner)) return runner;
    this.woken.add(runner.id);
    this.listTracks();
    this.stepper.catchUp(runner);
    return runner;
  }

  private emptyCast(): Cast {
    return new Cast(this.registry, this, () => {
      this.stepper.unsettle();
      this.options.onFault?.();
    });
  }

  private emptyStepper(): Stepper {
    const { options } = this;
    return new Stepper(this, (id) => this.awakeRunner(id), options.onLifecycle?.bind(options));
  }
}
