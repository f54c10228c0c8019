import type { Track } from '@sequoia/sdk';
import type { Row } from '../rows';
import type { Placement, Scene } from './scene';

/** A stretch of one track, as a row shows it. */
export interface Layer {
  track: Track;
  from: number;
  until: number;
  /** From 0, unseen, to 1. */
  strength: number;
  /** Sections that a drag has put elsewhere. */
  placements: readonly Placement[];
}

const STRENGTH = { lane: 0.34, silent: 0.28, locked: 0.62, replaced: 0.3 } as const;

/**
 * A take that is being recorded shows up to the playhead. Beyond it shows the take that the pass began from,
 * since that is what a stop would leave there: faint where the pass may still replace it.
 */
export function layersOf({ preview, position, punch }: Scene, row: Row, track: Track): Layer[] {
  const quiet = row.silent || row.fault ? STRENGTH.silent : track.locked ? STRENGTH.locked : 1;
  const strength = row.kind === 'lane' ? STRENGTH.lane : quiet;
  const whole = { track, from: -Infinity, until: Infinity, strength, placements: [] };
  const recording = row.take?.recording;
  if (!recording) return [{ ...whole, ...preview.tracks?.get(track.id) }];
  const out = punch?.end ?? Infinity;
  const reached = Math.min(out, Math.max(recording.from, position));
  const source = row.binding?.takes
    .find(({ id }) => id === recording.source)
    ?.tracks.find(({ type }) => type === track.type);
  const recorded = { ...whole, until: reached };
  if (!source) return [recorded];
  const ahead = { ...whole, track: source, from: reached, until: out, strength: STRENGTH.replaced };
  return punch ? [recorded, ahead, { ...whole, track: source, from: out }] : [recorded, ahead];
}
