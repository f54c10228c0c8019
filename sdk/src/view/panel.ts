import type { ComponentType, ReactNode } from 'react';
import type { Feed, Picture } from '../cuts/switcher';
import type { World } from '../evaluate/world';

/** The window's own parts, so that a plugin's panel looks and behaves like the rest. */
export interface WindowKit {
  /** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
  t(text: string, ...values: (string | number)[]): string;
  /** A React hook. `select` runs at each step, and the panel renders again when its JSON result changes. */
  useWorld<Selected>(select: (world: World) => Selected): Selected;
  /** A React hook. While the panel is mounted, this window's preview monitor shows what `feed` returns. */
  usePreview(feed: (world: World) => Feed | undefined): void;
  /** A React hook. While the panel is mounted, the keys whose `when` is `name` apply in this window. */
  useKeyContext(name: string): void;
  /** Runs a command. Given the event, it is stamped with the event's own time. */
  run(command: string, args?: object, event?: { timeStamp: number }): void;
  /** A button that runs a command and shows its key. */
  CommandButton: ComponentType<{
    command: string;
    args?: object;
    pressed?: boolean;
    disabled?: boolean;
    title?: string;
    children?: ReactNode;
  }>;
  /** A live 16:9 picture of the stage, refreshed as often as the machine allows. */
  Thumbnail: ComponentType<{ picture(world: World): Picture }>;
}

/** `board` is the full-width strip under the monitors; `preview` lies over the preview monitor's picture. */
export type PanelPlace = 'board' | 'preview';

export interface PanelProps {
  kit: WindowKit;
}
