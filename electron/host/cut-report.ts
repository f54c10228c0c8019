import type { ListedCut } from '@sequoia/sdk';
import { type Composer, listedCuts } from '@sequoia/sdk/internal';
import { rigOf } from './commands/lookup';

export interface CutReport {
  rate: string;
  dropFrame: boolean;
  cuts: ListedCut[];
}

/** The active camera take, as `sequoia cuts --json` and `GET /api/cuts` give it. A show with no rig is refused. */
export function cutReport(world: Composer): CutReport {
  const { rate, dropFrame } = world.song;
  rigOf(world);
  return { rate: `${rate.num}/${rate.den}`, dropFrame, cuts: listedCuts(world) };
}
