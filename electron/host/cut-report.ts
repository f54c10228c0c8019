import { type CutDetails, frameAt } from '@sequoia/sdk';
import { type Composer, cutList, timecodeAt } from '@sequoia/sdk/internal';
import { rigOf } from './commands/lookup';

export interface CutReport {
  rate: string;
  dropFrame: boolean;
  /** `in`, `out` and `transition` are frames, and `out` is exclusive. */
  cuts: (CutDetails & {
    id: string;
    number: string;
    notes: string;
    in: number;
    out: number;
    timecode: string;
    transition: number;
  })[];
}

/** The active camera take, as `sequoia cuts --json` and `GET /api/cuts` give it. */
export function cutReport(world: Composer): CutReport {
  const { song } = world;
  const rig = rigOf(world);
  const cuts = (rig.object.take ? cutList(world, rig, rig.object.take) : []).map(({ section, ...cut }) => ({
    ...cut,
    notes: section.notes ?? '',
    in: frameAt(section.start, song.rate),
    // A song may end within a frame, which then belongs to the last shot.
    out: frameAt(section.end - 1, song.rate) + 1,
    timecode: timecodeAt(song, section.start),
    transition: frameAt(Math.min(section.dissolve ?? 0, section.end - section.start), song.rate),
    id: section.id,
  }));
  return { rate: `${song.rate.num}/${song.rate.den}`, dropFrame: song.dropFrame, cuts };
}
