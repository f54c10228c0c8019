import type { Feed, World } from '@sequoia/sdk';
import { checkedCommand, Hang, pluginCalls, watchMethods } from '@sequoia/sdk/internal';
import type {
  Animator,
  Encoder,
  Overlay,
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

export interface PresenterMaker {
  plugin: string;
  early?: boolean;
  create(context: PresenterContext): Presenter;
}

/** Whose `update` and `dispose` are watched, as the call that makes it is. */
function watchedMaker(plugin: string, create: PresenterMaker['create']): PresenterMaker {
  return watchMethods(plugin, true, {
    plugin,
    create(context: PresenterContext): Presenter {
      const presenter = create(context);
      return watchMethods<Presenter>(plugin, true, {
        update: (world) => presenter.update(world),
        dispose: () => presenter.dispose?.(),
      });
    },
  });
}

/** One that hangs is dropped, and its plugin runs on: no show should lose its music to a slow waveform. */
function watchedPainter(plugin: string, paint: Painter): Painter {
  let hung = false;
  return (section, context) => {
    try {
      if (!hung) pluginCalls.run(plugin, false, () => paint(section, context));
    } catch (error) {
      hung = error instanceof Hang;
      throw error;
    }
  };
}

/** What it throws is in its plugin's log, and the field is then the object's own. */
function watchedAnimator(plugin: string, animator: Animator): Animator {
  const ask = <Answer>(call: () => Answer): Answer | undefined => {
    try {
      return pluginCalls.run(plugin, false, call);
    } catch {
      return undefined;
    }
  };
  return {
    shown: (...args) => ask(() => animator.shown(...args)),
    edit: (...args) => ask(() => animator.edit(...args)),
  };
}

/** What the plugins' view entries have registered, by the id of the type it is for. */
export class ViewRegistry {
  /** Several plugins may each draw a part of one kind of object. */
  readonly presenters = new Map<string, readonly PresenterMaker[]>();
  readonly overlays = new Map<string, readonly Overlay[]>();
  readonly painters = new Map<string, Painter>();
  readonly sounds = new Map<string, Sound>();
  /** By extension. */
  readonly encoders = new Map<string, Encoder>();
  readonly animators = new Set<Animator>();
  readonly commands = new Map<string, ViewCommand & { plugin: string }>();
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
      registerPresenter: ({ id }, create, options) => {
        const maker = { ...watchedMaker(plugin, create as PresenterMaker['create']), early: options?.early };
        commits.push(() => this.presenters.set(id, [...(this.presenters.get(id) ?? []), maker]));
      },
      registerOverlay: ({ id }, draw) => {
        const overlay = pluginCalls.watched(plugin, true, draw as Overlay);
        commits.push(() => this.overlays.set(id, [...(this.overlays.get(id) ?? []), overlay]));
      },
      registerPainter: (section, paint) =>
        stage(this.painters, section.id, watchedPainter(plugin, paint as Painter)),
      registerSound: (binding, schedule) =>
        stage(this.sounds, binding.id, pluginCalls.watched(plugin, true, schedule)),
      registerEncoder: (encoder) => {
        if (!/^[a-z0-9]+$/.test(encoder.extension))
          throw new Error(`"${encoder.extension}" is not an extension; write one like "mp4"`);
        stage(this.encoders, encoder.extension, watchMethods(plugin, false, encoder));
      },
      registerAnimator: (animator) =>
        void commits.push(() => this.animators.add(watchedAnimator(plugin, animator))),
      registerTranslations: (language, catalogue) =>
        void commits.push(() => addTranslations(language, catalogue, plugin)),
      registerCommand: (id, command) =>
        stage(this.commands, id, { ...watchMethods(plugin, false, checkedCommand(id, command)), plugin }),
      registerPanel: (name, panel) => stage(this.panels, `${plugin}.${name}`, { ...panel, stamp }),
    });
    this.entries.set(plugin, { stamp, commits });
  }

  /** Fills the tables from these plugins alone, in this order. */
  keep(plugins: readonly string[]): void {
    for (const id of this.entries.keys()) if (!plugins.includes(id)) this.entries.delete(id);
    for (const table of [
      this.presenters,
      this.overlays,
      this.painters,
      this.sounds,
      this.encoders,
      this.animators,
      this.commands,
      this.panels,
    ])
      table.clear();
    for (const id of plugins) for (const commit of this.entries.get(id)?.commits ?? []) commit();
  }
}
