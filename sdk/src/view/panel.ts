import type { ComponentType, ReactNode } from 'react';
import type { Object3D } from 'three';
import type { CaptureDevice, Picture } from '../cuts/picture';
import type { Feed } from '../cuts/switcher';
import type { World } from '../evaluate/world';
import type { Id } from '../model/show';
import type { ViewStore } from './view-store';

/** What is selected in one window. */
export interface WindowSelection {
  /** The chosen objects or, failing that, the one that the selected section or track is on. */
  objects: readonly Id[];
  sections: readonly Id[];
}

/** An edit that follows the pointer, and becomes one undo step. Once it has ended, its methods do nothing. */
export interface Drag {
  /**
   * Says what letting go now would run, in place of the last proposal. If that is a plugin's edit command, this
   * window shows its result meanwhile. A view command is run at once, and again at each frame that the playhead
   * moves to, and what it runs is proposed.
   */
  propose(command: string, args: object): void;
  /** Runs the last proposal, and resolves with whether it was done. */
  commit(): Promise<boolean>;
  cancel(): void;
}

/** The capture devices of the window's machine. */
export interface CaptureDevices {
  devices: readonly CaptureDevice[];
  /** Why none can be opened, in the user's language. */
  problem?: string;
  /** Present while there are devices that the browser won't name. It asks the user for access. */
  ask?(): void;
}

/** The window's own parts, so that a plugin's panel looks and behaves like the rest. */
export interface WindowKit {
  /** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
  t(text: string, ...values: (string | number)[]): string;
  /** The same for a finished message in English, such as the cause of a problem. Never give it a name. */
  translate(message: string): string;
  /** A React hook. `select` runs at each step, and the panel renders again when its JSON result changes. */
  useWorld<Selected>(select: (world: World) => Selected): Selected;
  /**
   * A React hook. While the panel is mounted, this window's preview monitor shows what `feed` returns. It is true
   * while a later panel has the monitor instead.
   */
  usePreview(feed: (world: World) => Feed | undefined): boolean;
  /** A React hook. While the panel is mounted, the keys whose `when` is `name` apply in this window. */
  useKeyContext(name: string): void;
  /** A React hook. The panel renders again when the store's state is replaced. */
  useStore<State>(store: ViewStore<State>): Readonly<State>;
  /** A React hook. The panel renders again when the selection changes. */
  useSelection(): WindowSelection;
  /** A React hook. In show mode only `board` panels are shown, and a `CommandButton` that edits renders nothing. */
  useShowMode(): boolean;
  /** A React hook. The panel renders again when a device is plugged in or out. It opens none. */
  useCaptureDevices(): CaptureDevices;
  /** Selects some sections, or else some objects, or else nothing. The timeline and the inspector follow. */
  select(selection: Partial<WindowSelection>): void;
  /** Begins a drag, which you must commit or cancel. Esc cancels it, and then calls `onEscape`. */
  drag(onEscape?: () => void): Drag;
  /** What presenters last drew for an object, to pick or measure. Don't change it. */
  drawn(object: Id): readonly Object3D[];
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
  /** A live 16:9 picture, refreshed as often as the machine allows. */
  Thumbnail: ComponentType<{ picture(world: World): Picture }>;
}

/**
 * `board` is the full-width strip under the monitors; `preview` lies over the preview monitor's picture;
 * `inspector` is under the inspector's form; `toolbar` is among the timeline's buttons. `timeline` is beside the
 * timeline, which gives up most of its width, and the shot list, while such a panel renders anything. A `preview`
 * panel whose outermost element has `data-large` has the monitor enlarged, at the cost of program and the board.
 */
export type PanelPlace = 'board' | 'preview' | 'inspector' | 'toolbar' | 'timeline';

export interface PanelProps {
  kit: WindowKit;
}
