import type { ComponentType } from 'react';
import type { Plugin } from '../plugin/custom-builder';
import type { BindingType, SectionType } from '../plugin/types';
import type { Animator } from './animator';
import type { Encoder } from './encoder';
import type { Overlay } from './overlay';
import type { Painter } from './painter';
import type { PanelPlace, PanelProps } from './panel';
import type { Presenter, PresenterContext } from './presenter';
import type { Sound } from './sound';
import type { ViewCommand } from './view-command';

export interface ViewBuilder {
  /**
   * Draws each object of a binding type on the stage. Several plugins may each have one for the same type. An `early`
   * one is also made, out of sight, for objects that only the next song has, so that it can load their files.
   */
  registerPresenter<Data, State extends object, Live>(
    binding: BindingType<Data, State, Live>,
    create: (context: PresenterContext<Data, State, Live>) => Presenter,
    options?: { early?: boolean },
  ): void;

  /** Draws each of the song's objects of a binding type over program, and never on preview or a thumbnail. */
  registerOverlay<Data, State extends object, Live>(
    binding: BindingType<Data, State, Live>,
    draw: Overlay<Data, State, Live>,
  ): void;

  /** Draws the inside of a kind of section on the timeline. */
  registerPainter<Data>(section: SectionType<Data>, paint: Painter<Data>): void;

  /** Schedules what objects of a binding type sound like, in the window that has the audio. */
  registerSound<Data, State extends object, Live>(
    binding: BindingType<Data, State, Live>,
    schedule: Sound<Data, State, Live>,
  ): void;

  /** A format that program can be rendered in. Load its library inside `open`, which no ordinary window calls. */
  registerEncoder(encoder: Encoder): void;

  /** Is asked about each field of any object in the inspector. The first to answer has it. */
  registerAnimator(animator: Animator): void;

  /** A command that runs in the window where it is given. */
  registerCommand(id: string, command: ViewCommand): void;

  /**
   * The plugin's English in a language such as `zh-CN`: what it gives to `kit.t`, and its titles, labels and
   * refusals. An entry with `{0}`, `{1}`… also fits messages that have values in those places.
   */
  registerTranslations(language: string, catalogue: Readonly<Record<string, string>>): void;

  /** Panels in one place come in the order they are registered. Import a `.css` file to style the panel. */
  registerPanel(name: string, panel: { place: PanelPlace; component: ComponentType<PanelProps> }): void;
}

export interface View<Handles = unknown> {
  setup(builder: ViewBuilder, handles: Handles): void;
}

/** The default export of a view entry. `main` is the plugin's main entry, whose handles `setup` is given. */
export function defineView<Handles>(
  _main: Plugin<Handles>,
  setup: (builder: ViewBuilder, handles: Handles) => void,
): View<Handles> {
  return { setup };
}
