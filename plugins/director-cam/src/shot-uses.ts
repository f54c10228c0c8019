import type { Id, Sequence, Show } from '@sequoia/sdk';
import type { RigTypes } from './handles';
import type { Cut } from './model';

export interface ShotUse {
  song: Sequence;
  /** How often its takes, active or not, cut to the shot. */
  cuts: number;
}

/** The songs that cut to a shot of a rig. */
export function usesOf({ shots }: RigTypes, show: Show, rig: Id, shot: Id): ShotUse[] {
  return show.songs.flatMap((song) => {
    const cuts = song.bindings
      .filter(({ object }) => object === rig)
      .flatMap(({ tracks, takes }) => [...tracks, ...takes.flatMap((take) => take.tracks)])
      .filter(({ type }) => type === shots.id)
      .flatMap(({ sections }) => Object.values(sections))
      .filter(({ data }) => (data as Cut).shot === shot).length;
    return cuts > 0 ? { song, cuts } : [];
  });
}
