import type { Id } from '@sequoia/sdk';
import type { FileRequest } from '@sequoia/sdk/internal';
import { Cell, rememberedCell } from '../replica/signal';
import { Viewport } from '../timeline/viewport';

export type SheetName = 'palette' | 'keys' | 'log' | 'plugins' | 'menu';

export interface PendingFileRequest extends FileRequest {
  answer(path: string | null): void;
}

/** What belongs to one window, and never reaches the show. */
export class Workspace {
  readonly selection = new Cell<ReadonlySet<Id>>(new Set());
  /** Key contexts that panels have declared, the latest first. */
  readonly keyContexts = new Cell<readonly string[]>([]);
  readonly viewport = new Viewport();
  readonly sheet = new Cell<SheetName | null>(null);
  readonly fileRequest = new Cell<PendingFileRequest | null>(null);
  readonly timelineShown = rememberedCell('timeline', true);
  readonly welcomed = rememberedCell('welcomed', false);
  /** Groups and take lanes that the user has folded or unfolded, by id. */
  readonly folded = rememberedCell<Readonly<Record<Id, boolean>>>('folded', {});
}
