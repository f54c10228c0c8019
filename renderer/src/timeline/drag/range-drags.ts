import { type Id, type Sequence, sectionIndex, snapToFrame } from '@sequoia/sdk';
import { t } from '../../language/t';
import type { Row } from '../rows';
import { clamp, type Drag, lengthReadout, type Point, timeText } from './drag';
import type { Snapper } from './snap';

/** Chooses a range of a take's lane for the final take. */
export function takeRangeDrag(song: Sequence, row: Row, from: Point, snapper: Snapper): Drag {
  const placed = (time: number): number => clamp(snapToFrame(time, song.rate), 0, song.length);
  return ({ time, free }) => {
    const snapped = snapper([time], free);
    const ends = [placed(snapper([from.time], free).time), placed(snapped.time)];
    const [start, end] = [Math.min(...ends), Math.max(...ends)];
    const args = { take: row.take?.id, binding: row.binding?.id, from: timeText(start), to: timeText(end) };
    return {
      box: { start, end, top: row.top, bottom: row.top + row.height },
      guide: snapped.guide,
      readout: t('Use {0}: {1}', row.take?.name ?? '', lengthReadout(song, end - start, start)),
      command: end > start ? { id: 'take.useRange', args } : undefined,
    };
  };
}

/** Selects what a box touches, as well as `kept`. */
export function boxDrag(
  rows: readonly Row[],
  from: Point,
  kept: ReadonlySet<Id>,
  select: (ids: ReadonlySet<Id>) => void,
): Drag {
  return ({ time, y }) => {
    const [start, end] = [Math.min(from.time, time), Math.max(from.time, time)];
    const [top, bottom] = [Math.min(from.y, y), Math.max(from.y, y)];
    const ids = new Set(kept);
    for (const row of rows) {
      if (row.kind !== 'track' || !row.track || row.top > bottom || row.top + row.height <= top) continue;
      for (const { id } of sectionIndex(row.track).between(start, end + 1)) ids.add(id);
    }
    select(ids);
    return { box: { start, end, top, bottom }, readout: t('{0} selected', ids.size) };
  };
}
