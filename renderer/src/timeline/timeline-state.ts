import type { Id } from '@sequoia/sdk';
import { Cell, rememberedCell } from '../replica/signal';
import type { RowDrop } from './drag/row-drop';
import type { SnapKind } from './drag/snap';
import type { OpenMenu } from './menu/entry';

/** What one window's timeline keeps, besides its viewport. */
export class TimelineState {
  readonly snapping = rememberedCell('snapping', true);
  readonly snapKinds = rememberedCell<Readonly<Record<SnapKind, boolean>>>('snapKinds', {
    frame: true,
    beat: true,
    marker: true,
    edge: true,
    playhead: true,
  });
  readonly following = rememberedCell('following', true);
  readonly menu = new Cell<OpenMenu | null>(null);
  /** Where the heading that is being dragged would go. */
  readonly drop = new Cell<RowDrop | null>(null);
  /** Setting it scrolls a row into view. */
  readonly wantedRow = new Cell<{ top: number; height: number } | null>(null);
  /** The section that the selection is extended from, and the one that it was last extended to. */
  ends: { anchor: Id; head: Id } | undefined;
}
