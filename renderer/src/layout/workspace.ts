import type { Id } from '@sequoia/sdk';
import type { FileRequest } from '@sequoia/sdk/internal';
import { Cell, rememberedCell } from '../replica/signal';
import { StudioState } from '../studio/studio-state';
import { TimelineState } from '../timeline/timeline-state';
import { Viewport } from '../timeline/viewport';

export type SheetName =
  'palette' | 'keys' | 'keymap' | 'log' | 'plugins' | 'menu' | 'exchange' | 'preflight' | 'render';

export type PanelName =
  'side' | 'inspector' | 'monitors' | 'shots' | 'studio' | 'studioFiles' | 'studioOutput';

export interface PendingFileRequest extends FileRequest {
  answer(path: string | null): void;
}

/** What belongs to one window, and never reaches the show. */
export class Workspace {
  readonly selection = new Cell<ReadonlySet<Id>>(new Set());
  /** The chosen heading's object and track, and objects chosen with it. Selecting sections clears it, and it clears them. */
  readonly inspected = new Cell<{ object?: Id; others?: readonly Id[]; track?: Id; group?: Id } | null>(null);
  /** Key contexts that panels have declared, the latest first. */
  readonly keyContexts = new Cell<readonly string[]>([]);
  readonly viewport = new Viewport();
  readonly timeline = new TimelineState();
  readonly studio = new StudioState();
  readonly sheet = new Cell<SheetName | null>(null);
  readonly fileRequest = new Cell<PendingFileRequest | null>(null);
  readonly timelineShown = rememberedCell('timeline', true);
  readonly shotListShown = rememberedCell('shotList', innerWidth >= 1500);
  /** Something else needs its room for now. That is not the user's choice, and so is not remembered. */
  readonly shotListFolded = new Cell(false);
  /** The board gives its room to the timeline, and the inspector runs down the side. */
  readonly staging = rememberedCell('staging', false);
  /** In pixels. A panel that has none follows the window's size. */
  readonly panelSizes = rememberedCell<Partial<Record<PanelName, number>>>('panels', {});
  readonly welcomed = rememberedCell('welcomed', false);
  /** Groups and take lanes that the user has folded or unfolded, by id. */
  readonly folded = rememberedCell<Readonly<Record<Id, boolean>>>('folded', {});
}
