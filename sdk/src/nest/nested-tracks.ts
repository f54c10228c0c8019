import type { EvalType } from '../evaluate/eval-template';
import type { QueuedEvent } from '../evaluate/lifecycle';
import type { ObjectRunner } from '../evaluate/object-runner';
import type { TrackRunner } from '../evaluate/track-runner';
import type { World } from '../evaluate/world';
import type { Id } from '../model/show';
import type { Ticks } from '../time/ticks';
import { Layers } from './layers';
import type { Nests } from './nests';

const NONE: readonly never[] = [];

export type NestingWorld = World & { nests: Nests | undefined; unscaled: Ticks | undefined };

/** Steps the tracks of the songs that a composer's own song plays. */
export class NestedTracks {
  private readonly layers: Layers;

  constructor(
    private readonly world: NestingWorld,
    hostOf: (player: Id) => ObjectRunner | undefined,
    queue: QueuedEvent[],
    observed: boolean,
  ) {
    this.layers = new Layers(world, hostOf, queue, observed);
  }

  /** Those that the last step advanced. */
  get tracks(): readonly TrackRunner[] {
    return this.layers.tracks;
  }

  /** Returns the tracks that are to be stopped. */
  advance(from: Ticks, to: Ticks, type: EvalType, playing: boolean): readonly TrackRunner[] {
    const { nests, unscaled = to } = this.world;
    if (nests?.empty !== false && this.tracks.length === 0) return NONE;
    const left = this.layers.advance(nests?.at(to, unscaled) ?? NONE, from, to, unscaled - to, type);
    const { tracks } = this;
    for (let i = 0; i < tracks.length; i++) (tracks[i] as TrackRunner).setPlaying(playing);
    return left;
  }
}
