import type { ComponentType, ReactNode } from 'react';
import type { Picture } from '../cuts/switcher';
import type { World } from '../evaluate/world';

/** The window's own parts, so that a plugin's panel looks and behaves like the rest. */
export interface WindowKit {
  /** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
  t(text: string, ...values: (string | number)[]): string;
  /** A React hook. `select` runs at each step, and the panel renders again when its JSON result changes. */
  useWorld<Selected>(select: (world: World) => Selected): Selected;
  /** Runs a command. Given the event, it is stamped with the event's own time. */
  run(command: string, args?: object, event?: { timeStamp: number }): void;
  /** A button that runs a command and shows its key. */
  CommandButton: ComponentType<{
    command: string;
    args?: object;
    pressed?: boolean;
    title?: string;
    children?: ReactNode;
  }>;
  /** A live 16:9 picture of the stage, refreshed as often as the machine allows. */
  Thumbnail: ComponentType<{ picture(world: World): Picture }>;
}

export interface PanelProps {
  kit: WindowKit;
}
