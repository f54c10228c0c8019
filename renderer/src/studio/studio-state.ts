import type { PluginOffer, SourcePlace } from '@sequoia/sdk/internal';
import { Cell, rememberedCell } from '../replica/signal';

/** What one window's studio keeps. */
export class StudioState {
  readonly shown = rememberedCell('studio', false);
  /** A plugin is known by its folder, since its id changes as its manifest is edited. */
  readonly folder = rememberedCell('studioFolder', '');
  readonly filesShown = rememberedCell('studioFiles', true);
  /** The form for a new plugin is open. */
  readonly creating = new Cell(false);
  /** Setting it gives the editor the focus, at a place if it names one. */
  readonly wanted = new Cell<{ place?: SourcePlace } | null>(null);
  /** What the plugins panel is asking leave to install. */
  readonly offer = new Cell<PluginOffer | null>(null);

  open(folder: string, place?: SourcePlace): void {
    this.folder.set(folder);
    this.creating.set(false);
    this.wanted.set({ place });
    this.shown.set(true);
  }
}
