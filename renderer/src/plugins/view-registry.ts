import type { Feed, World } from '@sequoia/sdk';
import { pluginCalls, watchMethods } from '@sequoia/sdk/internal';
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

interface Panel {
  place: PanelPlace;
  component: ComponentType<PanelProps>;
  /** Of the entry that registered it. */
  stamp: string;
}

/** Whose `update` and `dispose` are watched, as the call that makes it is. */
function watchedPresenter(plugin: string, create: (context: PresenterContext) => Presenter): typeof create {
  return pluginCalls.watched(plugin, true, (context) => {
    const presenter = create(context);
    return {
      update: pluginCalls.watched(plugin, true, (world) => presenter.update(world)),
      dispose: pluginCalls.watched(plugin, true, () => presenter.dispose?.()),
    };
  });
}

/** What the plugins' view entries have registered, by the id of the type it is for. */
export class ViewRegistry {
  readonly presenters = new Map<string, (context: PresenterContext) => Presenter>();
  readonly painters = new Map<string, Painter>();
  readonly sounds = new Map<string, Sound>();
  readonly commands = new Map<string, ViewCommand>();
  readonly panels = new Map<string, Panel>();
  /** What mounted panels show on the preview monitor in place of the switcher's feed, the latest first. */
  readonly previews = new Cell<readonly ((world: World) => Feed | undefined)[]>([]);
  /** Counts the reloads. */
  readonly revision = new Cell(0);
  /** For each plugin, how to put what it registered in the tables. */
  private readonly entries = new Map<string, { stamp: string; commits: (() => unknown)[] }>();

  stampOf(plugin: string): string | undefined {
    return this.entries.get(plugin)?.stamp;
  }

  /** It takes effect with the next `keep`. If `setup` throws, the plugin has no view. */
  stage(plugin: string, stamp: string, setup: (builder: ViewBuilder) => void): void {
    const commits: (() => unknown)[] = [];
    const stage = <Row>(table: Map<string, Row>, key: string, row: unknown): void =>
      void commits.push(() => table.set(key, row as Row));
    this.entries.set(plugin, { stamp, commits: [] });
    setup({
      registerPresenter: (binding, create) =>
        stage(
          this.presenters,
          binding.id,
          watchedPresenter(plugin, create as (context: PresenterContext) => Presenter),
        ),
      registerPainter: (section, paint) =>
        stage(this.painters, section.id, pluginCalls.watched(plugin, true, paint)),
      registerSound: (binding, schedule) =>
        stage(this.sounds, binding.id, pluginCalls.watched(plugin, true, schedule)),
      registerTranslations: (language, catalogue) =>
        void commits.push(() => addTranslations(language, catalogue)),
      registerCommand: (id, command) => stage(this.commands, id, watchMethods(plugin, false, command)),
      registerPanel: (name, panel) => stage(this.panels, `${plugin}.${name}`, { ...panel, stamp }),
    });
    this.entries.set(plugin, { stamp, commits });
  }

  /** Fills the tables from these plugins alone, in this order. */
  keep(plugins: readonly string[]): void {
    for (const id of this.entries.keys()) if (!plugins.includes(id)) this.entries.delete(id);
    for (const table of [this.presenters, this.painters, this.sounds, this.commands, this.panels])
      table.clear();
    for (const id of plugins) for (const commit of this.entries.get(id)?.commits ?? []) commit();
  }
}
