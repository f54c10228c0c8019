import type { Binding, Id } from '@sequoia/sdk';
import type { Row } from '../rows';

/** What letting go of a dragged heading would do, and where that is shown. */
export interface RowDrop {
  command: string;
  args: object;
  /** From the top of the first row. With no height it is a line between two rows. */
  top: number;
  height: number;
  depth: number;
}

/** The rows of one binding, or a group's heading, or a whole group. */
interface Block {
  first: Row;
  top: number;
  bottom: number;
}

function blocksOf(rows: readonly Row[], keyOf: (row: Row) => unknown): Block[] {
  const blocks: Block[] = [];
  for (const row of rows) {
    const last = blocks.at(-1);
    if (last && keyOf(last.first) === keyOf(row)) last.bottom = row.top + row.height;
    else blocks.push({ first: row, top: row.top, bottom: row.top + row.height });
  }
  return blocks;
}

/** The gap that is nearest to `y`, by the position of the block below it. */
function gapAt(blocks: readonly Block[], y: number): { place: number; top: number; before: Id | null } {
  const place = blocks.filter(({ top, bottom }) => y > (top + bottom) / 2).length;
  const below = blocks[place]?.first;
  const before = (below?.binding ?? below?.members?.[0]?.binding)?.id ?? null;
  return { place, top: below?.top ?? blocks.at(-1)?.bottom ?? 0, before };
}

function trackDrop(rows: readonly Row[], { binding, track, depth }: Row, y: number): RowDrop | undefined {
  const own = rows.filter((row) => row.track && binding?.tracks.includes(row.track));
  const from = own.findIndex((row) => row.track === track);
  const { place, top } = gapAt(
    blocksOf(own, (row) => row),
    y,
  );
  const by = (place > from ? place - 1 : place) - from;
  return from < 0 || by === 0
    ? undefined
    : { command: 'track.move', args: { track: track?.id, by }, top, height: 0, depth };
}

function groupDrop(rows: readonly Row[], { key }: Row, y: number): RowDrop | undefined {
  const blocks = blocksOf(rows, (row) => row.group ?? row.binding);
  const { place, top, before } = gapAt(blocks, y);
  if ([place - 1, place].some((i) => blocks[i]?.first.key === key)) return undefined;
  return { command: 'group.move', args: { group: key, before }, top, height: 0, depth: 0 };
}

/** A gap belongs to the group of the row that the pointer is on, but for the gap above a group's own heading. */
function bindingDrop(rows: readonly Row[], moving: readonly Binding[], y: number): RowDrop | undefined {
  const blocks = blocksOf(rows, (row) => row.binding ?? row);
  const over = blocks.find(({ top, bottom }) => top <= y && y < bottom)?.first;
  if (over?.binding && moving.includes(over.binding)) return undefined;
  const [command, binding] = ['group.assign', moving.map(({ id }) => id)];
  if (over?.members) {
    const { key: group, top, height, kind } = over;
    const share = (y - top) / height;
    if (share > 0.25 && (share < 0.75 || kind === 'group'))
      return { command, args: { binding, group }, top, height, depth: 0 };
  }
  const { top, before } = gapAt(blocks, y);
  const group = (over?.binding && over.group?.id) ?? null;
  return { command, args: { binding, group, before }, top, height: 0, depth: group ? 1 : 0 };
}

/** An object's first row takes the object along, with any others that are `chosen` with it; a later row, its track. */
export function rowDrop(
  rows: readonly Row[],
  row: Row,
  chosen: readonly Binding[],
  y: number,
): RowDrop | undefined {
  if (row.members) return groupDrop(rows, row, y);
  if (!row.binding || row.kind !== 'track') return undefined;
  if (!row.named) return trackDrop(rows, row, y);
  return bindingDrop(rows, chosen.includes(row.binding) ? chosen : [row.binding], y);
}
