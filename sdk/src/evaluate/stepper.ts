import type { SectionIndex } from '../model/section-index';
import type { Id } from '../model/show';
import { NestedTracks, type NestingWorld } from '../nest/nested-tracks';
import { seconds, type Ticks } from '../time/ticks';
import { EnteredGroups } from './entered-groups';
import { EvalType } from './eval-template';
import { type LifecycleEvent, type QueuedEvent, sortEvents } from './lifecycle';
import type { ObjectRunner } from './object-runner';
import { readAhead } from './read-ahead';
import type { TrackRunner } from './track-runner';
import { Writer } from './writer';

/** A step that is likely to take most tracks to other sections. */
const LONG_JUMP = seconds(5);

/** The first track from a place on that a step over `low` to `high` may change, or -1. */
function firstRestless(rests: Float64Array, place: number, low: number, high: number): number {
  for (let i = 2 * place; i < rests.length; i += 2)
    if (!(low >= (rests[i] as number) && high < (rests[i + 1] as number))) return i >> 1;
  return -1;
}

/** Takes the steps of one song: moves its tracks, delivers their enters and exits, and has the objects written. */
export class Stepper {
  /** The song's own tracks, in the order of the walk. */
  tracks: TrackRunner[] = [];
  private objects: readonly ObjectRunner[] = [];
  private resolving: readonly ObjectRunner[] = [];
  /** Two entries for each track: the half-open range within which a step leaves it as it is. */
  private rests = new Float64Array(0);
  private indexes: readonly SectionIndex[] = [];
  private writer: Writer | undefined;
  private readonly nested: NestedTracks;
  /** The nested tracks that the writer was made with. */
  private written: readonly TrackRunner[] | undefined;
  /** Tracks that were removed or whose take was left, until the next step gives them their exits. */
  private retired: TrackRunner[] = [];
  private readonly groups = new EnteredGroups();
  /** An edit may have moved a binding to another group, which no track's enter or exit would reveal. */
  private edited = false;
  private lastUnscaled: Ticks | undefined;
  private playing = false;
  private readonly queue: QueuedEvent[] = [];

  constructor(
    private readonly world: NestingWorld,
    hostOf: (player: Id) => ObjectRunner | undefined,
    private readonly onLifecycle?: (event: LifecycleEvent) => void,
  ) {
    this.nested = new NestedTracks(world, hostOf, this.queue, onLifecycle !== undefined);
  }

  /** The song's tracks, then those of nested songs that the last step advanced. */
  get allTracks(): TrackRunner[] {
    return [...this.tracks, ...this.nested.tracks];
  }

  /** Sets the objects to evaluate, and those of them that have a `resolve`. */
  setObjects(objects: readonly ObjectRunner[], resolving: readonly ObjectRunner[]): void {
    this.objects = objects;
    this.resolving = resolving;
    const tracks: TrackRunner[] = [];
    for (const runner of objects) for (const track of runner.tracks) tracks.push(track);
    if (this.retired.length > 0 || this.tracks.some((track, i) => track !== tracks[i])) {
      const kept = new Set(tracks);
      this.retired = [...this.retired, ...this.tracks].filter((track) => track.running && !kept.has(track));
    }
    this.tracks = tracks;
    this.indexes = tracks.map(({ index }) => index);
    if (this.rests.length !== 2 * tracks.length) this.rests = new Float64Array(2 * tracks.length);
    this.unsettle();
    this.edited = true;
    tracks.forEach((track, order) => {
      track.order = order;
      track.observed = this.onLifecycle !== undefined;
    });
  }

  /** Has the next step look at every track, since one may have been switched off. */
  unsettle(): void {
    this.rests.fill(0);
    this.writer = undefined;
  }

  step(from: Ticks, to: Ticks, type: EvalType): void {
    this.advance(from, to, type);
    const { resolving, nested } = this;
    if (!this.writer || this.written !== nested.tracks) this.writer = new Writer(this.objects);
    this.written = nested.tracks;
    this.writer.write(from, to, type);
    for (let i = 0; i < resolving.length; i++) (resolving[i] as ObjectRunner).resolve();
  }

  /** Brings an object that has just joined up to the present. */
  catchUp(runner: ObjectRunner): void {
    const { time } = this.world;
    for (const track of runner.tracks) {
      if (track.canEvaluate()) track.advance(time, time, EvalType.Jump, this.queue);
    }
    this.retired.push(...this.nested.advance(time, time, EvalType.Jump, this.playing));
    runner.write(time, time, EvalType.Jump);
    runner.resolve();
  }

  setPlaying(playing: boolean): void {
    if (playing === this.playing) return;
    this.playing = playing;
    for (const track of this.allTracks) if (track.running) track.setPlaying(playing);
  }

  stop(): void {
    const { time } = this.world;
    const running = [...this.retired, ...this.allTracks].filter((track) => track.running);
    for (const track of running) track.stop(time, this.queue);
    this.retired = [];
    this.unsettle();
    this.dispatch(time);
    for (const track of running) track.announceStop();
    this.playing = false;
    this.lastUnscaled = undefined;
  }

  private advance(from: Ticks, to: Ticks, type: EvalType): void {
    const { queue, tracks, rests } = this;
    const { unscaled } = this.world;
    const low = Math.min(from, to);
    const high = Math.max(from, to);
    let leaving = this.retired.length > 0 ? this.retired.splice(0) : undefined;
    if (high - low > LONG_JUMP) readAhead(this.indexes, to);
    for (let i = firstRestless(rests, 0, low, high); i >= 0; i = firstRestless(rests, i + 1, low, high)) {
      const track = tracks[i] as TrackRunner;
      if (track.canEvaluate()) {
        const apart = track.track.unscaled;
        if (apart && unscaled !== undefined)
          track.advance(this.lastUnscaled ?? unscaled, unscaled, type, queue);
        else track.advance(from, to, type, queue);
        track.setPlaying(this.playing);
        // Its template may have failed just now, or have woken an object and so replaced the list.
        if (!apart && track.canEvaluate() && tracks === this.tracks) track.restsIn(rests, 2 * i);
      } else if (track.running) {
        leaving ??= [];
        leaving.push(track);
      }
    }
    const left = this.nested.advance(from, to, type, this.playing);
    if (left.length > 0) leaving = [...(leaving ?? []), ...left];
    this.lastUnscaled = unscaled;
    if (leaving) for (const track of leaving) track.stop(from, queue);
    if (queue.length > 0 || this.edited) this.dispatch(from);
    if (leaving) for (const track of leaving) track.setPlaying(false);
  }

  private dispatch(time: Ticks): void {
    this.edited = false;
    if (this.onLifecycle) {
      // With no objects there may be no song either.
      const groups = this.objects.length > 0 ? this.world.song.groups : [];
      this.queue.push(...this.groups.update(groups, this.objects, time));
    }
    const events = this.queue.splice(0);
    sortEvents(events);
    for (const { event, deliver } of events) {
      deliver?.();
      this.onLifecycle?.(event);
    }
  }
}
