import type { ExportContext } from '../plugin/exchange';
import type { Ticks } from '../time/ticks';

const MOST_STILLS = 2000;
const WIDTHS = { least: 16, most: 960 };

/** Gives a JPEG for each time, or for as many from the first as it could draw. */
export type DrawStills = (times: readonly Ticks[], width: number) => Promise<Uint8Array[]>;

/** An export's `stills`, which keeps to the limits and asks `draw` for one batch at a time. */
export function limitedStills(draw: DrawStills, note: (text: string) => void): ExportContext['stills'] {
  let room = MOST_STILLS;
  let queue: Promise<unknown> = Promise.resolve();
  return async (times, { width }) => {
    if (!Number.isInteger(width) || width < WIDTHS.least || width > WIDTHS.most)
      throw new Error(`a still's width has to be a whole number from ${WIDTHS.least} to ${WIDTHS.most}`);
    if (!times.every(Number.isFinite)) throw new Error("a still's time has to be a number of ticks");
    const wanted = times.slice(0, room);
    room -= wanted.length;
    if (wanted.length < times.length) note(`Only the first ${MOST_STILLS} pictures are drawn`);
    const batch = queue.then(() => (wanted.length > 0 ? draw(wanted, width) : []));
    queue = batch;
    const drawn = await batch;
    return times.map((_, i) => drawn[i]);
  };
}
