import {
  type Binding,
  type Group,
  type Id,
  playingTracks,
  type Sequence,
  type Show,
  type Track,
} from '../model/show';
import type { Query } from '../plugin/query';
import { answerKey, type Registry, unusable } from '../plugin/registry';
import { type BindingType, PHASES } from '../plugin/types';
import { type Ticks, ZERO } from '../time/ticks';
import type { EvalSection } from './eval-sections';
import { EvalType } from './eval-template';
import { type LifecycleEvent, type QueuedEvent, sortEvents } from './lifecycle';
import { ObjectRunner, type ObjectSource } from './object-runner';
import { type CueTrack, type OneShot, OneShotLedger, type PassMarks } from './one-shots';
import type { TrackRunner } from './track-runner';
import type { ObjectView, World } from './world';

export interface ComposerOptions {
  /** Only a composer that drives devices listens to these. */
  onOneShot?(oneShot: OneShot): void;
  onLifecycle?(event: LifecycleEvent): void;
  /** A track or an object has been switched off; `faultOf` says why. */
  onFault?(): void;
  trace?(message: string): void;
}

/** Each object's live state, by its id. */
export type LiveObjects = Readonly<Record<Id, unknown>>;

/** Turns a song and a time into each object's state. */
export class Composer implements World {
  time: Ticks = ZERO;
  /** Whoever steps the composer sets these three; a `Player` does. */
  clock: Ticks = ZERO;
  pass = 0;
  unscaled: Ticks | undefined;

  private loaded: { show: Show; song: Sequence; live: LiveObjects } | undefined;
  private runners = new Map<Id, ObjectRunner>();
  private all: ObjectRunner[] = [];
  private resolving: ObjectRunner[] = [];
  private tracks: TrackRunner[] = [];
  private cueTracks: CueTrack[] = [];
  /** Tracks that were removed or whose take was left, until the next step gives them their exits. */
  private retired: TrackRunner[] = [];
  private enteredGroups = new Map<Id, Group>();
  private lastUnscaled: Ticks | undefined;
  private playing = false;
  private readonly queue: QueuedEvent[] = [];
  private readonly ledger: OneShotLedger;

  constructor(
    readonly registry: Registry,
    private readonly options: ComposerOptions = {},
  ) {
    this.ledger = new OneShotLedger((oneShot) => options.onOneShot?.(oneShot));
  }

  get show(): Show {
    return this.source().show;
  }

  get song(): Sequence {
    return this.source().song;
  }

  get marks(): PassMarks | undefined {
    return this.ledger.marks;
  }

  set marks(marks: PassMarks | undefined) {
    this.ledger.marks = marks;
  }

  /** Sets what to evaluate. Documents are immutable: after an edit, load the new one. Little is rebuilt. */
  load(show: Show, songId: Id, live: LiveObjects = NO_LIVE): void {
    const before = this.loaded;
    if (before?.show === show && before.song.id === songId && before.live === live) return;
    const song = show.songs.find((one) => one.id === songId);
    if (!song) throw new Error(`The show has no song ${songId}`);
    if (before && before.song.id !== songId) this.unload();
    this.loaded = { show, song, live };
    this.bindObjects(show, song, live);
    const tracks = this.all.flatMap((runner) => runner.tracks);
    const kept = new Set(tracks);
    this.retired = [...this.retired, ...this.tracks].filter((track) => track.running && !kept.has(track));
    this.tracks = tracks;
    tracks.forEach((track, order) => {
      track.order = order;
      track.observed = this.options.onLifecycle !== undefined;
    });
    this.cueTracks = tracks.filter((track) => track.type?.oneShot).map(cueTrack);
  }

  /**
   * Takes one step. Anything but forward Play begins a new pass for one-shots, unless `samePass` says
   * that the step only corrects the position, as after jitter or a restart.
   */
  evaluate(from: Ticks, to: Ticks, type: EvalType, samePass = false): void {
    this.time = to;
    this.advance(from, to, type);
    for (const runner of this.all) runner.reset();
    for (const track of this.tracks) if (track.running) track.evaluate(type);
    for (const runner of this.resolving) runner.resolve();
    if (!this.options.onOneShot) return;
    if (type === EvalType.Play && to > from) this.ledger.advance(this.cueTracks, from, to);
    else if (samePass) this.ledger.advance(this.cueTracks, to, to - 1);
    else if (type !== EvalType.Play || to < from) this.ledger.beginPass(to);
  }

  /** Every section that the last step touched, with its mode. */
  getEvalSections(): (EvalSection & { track: Track })[] {
    return this.tracks.flatMap((runner) =>
      runner.getEvalSections().map((one) => ({ ...one, track: runner.track })),
    );
  }

  /** The sequence has begun to play. Templates that are first used later hear of it then. */
  start(): void {
    this.setPlaying(true);
  }

  pause(): void {
    this.setPlaying(false);
  }

  /** Exits everything that is entered. The next step is a first one again. */
  stop(): void {
    const running = [...this.retired, ...this.tracks].filter((track) => track.running);
    for (const track of running) track.stop(this.time, this.queue);
    this.retired = [];
    this.dispatch(this.time, 1);
    for (const track of running) track.call((template) => template.onStop?.());
    this.playing = false;
    this.lastUnscaled = undefined;
  }

  /** Stops, and lets go of the song and its templates. */
  unload(): void {
    this.stop();
    this.ledger.marks = undefined;
    this.runners = new Map();
    this.all = [];
    this.resolving = [];
    this.tracks = [];
    this.cueTracks = [];
    this.loaded = undefined;
  }

  /** Why a playing track, or an object, is switched off. */
  faultOf(id: Id): string | undefined {
    return this.runners.get(id)?.fault ?? this.tracks.find((runner) => runner.track.id === id)?.fault;
  }

  /** Every object whose plugin is loaded: those the song binds, in its order, then the others. */
  allObjects(): readonly ObjectView[] {
    return this.all;
  }

  object(id: Id): ObjectView | undefined {
    return this.runners.get(id);
  }

  objects<Data, State extends object, Live>(
    type: BindingType<Data, State, Live>,
  ): ObjectView<Data, State, Live>[] {
    return this.all.flatMap((runner) => runner.as(type) ?? []);
  }

  ask<Args extends unknown[], Answer>(id: Id, query: Query<Args, Answer>, ...args: Args): Answer | undefined {
    const object = this.runners.get(id);
    if (!object) return undefined;
    return this.registry.answers.get(answerKey(object.type, query.id))?.(object, this, ...args) as
      | Answer
      | undefined;
  }

  trace(message: string): void {
    this.options.trace?.(message);
  }

  private source(): { show: Show; song: Sequence } {
    if (!this.loaded) throw new Error('No song is loaded');
    return this.loaded;
  }

  private setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    for (const track of this.tracks) {
      if (track.running) track.call((template) => (playing ? template.onStart?.() : template.onPause?.()));
    }
  }

  private advance(from: Ticks, to: Ticks, type: EvalType): void {
    const { queue } = this;
    if (this.retired.length > 0) for (const track of this.retired.splice(0)) track.stop(from, queue);
    for (const track of this.tracks) {
      if (!track.canEvaluate()) {
        track.stop(from, queue);
        continue;
      }
      const joins = !track.running;
      if (track.track.unscaled && this.unscaled !== undefined) {
        track.advance(this.lastUnscaled ?? this.unscaled, this.unscaled, type, queue);
      } else track.advance(from, to, type, queue);
      if (joins && this.playing) track.call((template) => template.onStart?.());
    }
    this.lastUnscaled = this.unscaled;
    if (queue.length > 0) this.dispatch(from, to < from ? -1 : 1);
  }

  private dispatch(time: Ticks, direction: 1 | -1): void {
    if (this.options.onLifecycle) this.queueGroups(time);
    const events = this.queue.splice(0);
    sortEvents(events, direction);
    for (const { event, deliver } of events) {
      deliver?.();
      this.options.onLifecycle?.(event);
    }
  }

  /** A group is entered while any of its tracks is. */
  private queueGroups(time: Ticks): void {
    const before = this.enteredGroups;
    const now = new Map<Id, Group>();
    for (const { binding, tracks } of this.all) {
      const group = binding?.group && this.song.groups.find((one) => one.id === binding.group);
      if (group && tracks.some((track) => track.running)) now.set(group.id, group);
    }
    const queueMissing = (action: 'enter' | 'exit', groups: Map<Id, Group>, from: Map<Id, Group>): void => {
      [...groups.values()].forEach((group, order) => {
        if (!from.has(group.id)) this.queue.push({ event: { action, time, level: 'group', group }, order });
      });
    };
    queueMissing('exit', before, now);
    queueMissing('enter', now, before);
    this.enteredGroups = now;
  }

  private bindObjects(show: Show, song: Sequence, live: LiveObjects): void {
    const previous = this.runners;
    const passes = muteAndSolo(song);
    this.runners = new Map();
    const bind = (
      id: Id,
      type: BindingType,
      source: Pick<ObjectSource, 'name' | 'data' | 'binding'>,
    ): void => {
      let runner = previous.get(id);
      if (runner?.bindingType !== type) {
        runner = new ObjectRunner(id, type, this.registry, this, () => this.options.onFault?.());
      }
      runner.update({ ...source, live: live[id], passes: passes(source.binding) });
      this.runners.set(id, runner);
    };
    const objects = new Map(show.objects.map((object) => [object.id, object]));
    const bindObject = (id: Id, binding?: Binding): void => {
      const object = objects.get(id);
      const type = object && this.registry.bindings.get(object.type);
      if (type && !unusable(object, type)) bind(id, type, { name: object.name, data: object.data, binding });
    };
    for (const binding of song.bindings) {
      const type = this.registry.bindings.get(binding.type);
      if (binding.object !== null) bindObject(binding.object, binding);
      else if (type) {
        const data = previous.get(binding.id)?.data ?? type.model.safeParse({}).data;
        bind(binding.id, type, { name: type.title, data, binding });
      }
    }
    for (const id of objects.keys()) if (!this.runners.has(id)) bindObject(id);
    this.all = [...this.runners.values()];
    const phase = (runner: ObjectRunner): number => PHASES.indexOf(runner.bindingType.phase ?? 'pose');
    this.resolving = this.all
      .filter((runner) => runner.bindingType.resolve)
      .sort((a, b) => phase(a) - phase(b));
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

/** A mute always silences. While anything playing is soloed, so is everything that isn't. */
function muteAndSolo(song: Sequence): (binding: Binding | undefined) => (track: Track) => boolean {
  const soloing =
    song.groups.some((group) => group.solo) ||
    song.bindings.some((binding) => playingTracks(binding).some((track) => track.solo));
  return (binding) => {
    const group = song.groups.find((one) => one.id === binding?.group);
    return (track) => !track.muted && !group?.muted && (!soloing || Boolean(track.solo || group?.solo));
  };
}
