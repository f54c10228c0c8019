import { messageOf, type StillsOrder } from '@sequoia/sdk/internal';
import { runPage } from '../render/run-page';
import type { Snapshot } from '../render/snapshot';
import type { DrawnStills } from './job';

export interface StillsOptions {
  /** From 0 to 1. */
  onProgress?(done: number): void;
  /** It throws if no more may be drawn. */
  beforeStill?(): void;
  /** At a low priority, as a show may be playing. */
  gently?: boolean;
}

/** An export is of use without its pictures, so whatever stops them is only a note. */
export async function drawStills(
  snapshot: () => Promise<Snapshot>,
  order: StillsOrder,
  { signal, onProgress, beforeStill, gently }: StillsOptions & { signal: AbortSignal },
): Promise<DrawnStills> {
  const stills: Uint8Array[] = [];
  const wanted = order.times.length;
  const onOutput = (jpeg: Uint8Array): void => {
    stills.push(new Uint8Array(jpeg));
    onProgress?.(stills.length / wanted);
    if (stills.length < wanted) beforeStill?.();
  };
  try {
    beforeStill?.();
    return { stills, notes: await runPage(await snapshot(), order, { signal, onOutput, gently }) };
  } catch (error) {
    const cause = messageOf(error);
    const note =
      stills.length === 0
        ? `No pictures were drawn: ${cause}`
        : `Only ${stills.length} of ${wanted} pictures were drawn: ${cause}`;
    return { stills, notes: [note] };
  }
}
