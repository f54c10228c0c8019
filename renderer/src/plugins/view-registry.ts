import type { Feed, World } from '@sequoia/sdk';
import type {
  Painter,
  PanelPlace,
  PanelProps,
  Presenter,
  PresenterContext,
  Sound,
  ViewBuilder,
  ViewCommand,
} from '@sequoia/sdk/view';
import type { ComponentType } from 'react';
import { addTranslations } from '../language/t';
import { Cell } from '../replica/signal';

/** What the plugins' view entries have registered, by the id of the type it is for. */
export class ViewRegistry {
  readonly presenters = new Map<string, (context: PresenterContext) => Presenter>();
  readonly painters = new Map<string, Painter>();
  readonly sounds = new Map<string, Sound>();
  readonly commands = new Map<string, ViewCommand>();
  readonly panels = new Map<string, { place: PanelPlace; component: ComponentType<PanelProps> }>();
  /** What mounted panels show on the preview monitor in place of the switcher's feed, the latest first. */
  readonly previews = new Cell<readonly ((world: World) => Feed | undefined)[]>([]);

  /** If `setup` throws, nothing of it is registered. */
  add(plugin: string, setup: (builder: ViewBuilder) => void): void {
    const staged: (() => unknown)[] = [];
    const stage = <Row>(table: Map<string, Row>, key: string, row: unknown): void =>
      void staged.push(() => table.set(key, row as Row));
    setup({
      registerPresenter: (binding, create) => stage(this.presenters, binding.id, create),
      registerPainter: (section, paint) => stage(this.painters, section.id, paint),
      registerSound: (binding, schedule) => stage(this.sounds, binding.id, schedule),
      registerTranslations: (language, catalogue) =>
        void staged.push(() => addTranslations(language, catalogue)),
      registerCommand: (id, command) => stage(this.commands, id, command),
      registerPanel: (name, panel) => stage(this.panels, `${plugin}.${name}`, panel),
    });
    for (const commit of staged) commit();
  }
}
