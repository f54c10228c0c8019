import type { World } from '../evaluate/world';
import type { KeyBinding } from '../plugin/command';
import type { MediaAccess } from './media';
import type { Drag, WindowSelection } from './panel';

export interface ViewContext {
  world: World;
  media: MediaAccess;
  selection: WindowSelection;
  /** Selects some sections, or else some objects, or else nothing. */
  select(selection: Partial<WindowSelection>): void;
  /** The drag that proposed this command, if one did. `run` then proposes to it. */
  drag?: Drag;
  /** Runs another command. The user is told if it is refused, and it resolves with whether it was done. */
  run(command: string, args?: object): Promise<boolean>;
  /**
   * Adds a file to the show, and in the same undo step runs a plugin's edit command with its id as `file`. In place
   * of a file that was dropped, say what to ask the user for. It resolves as `run` does.
   */
  addFile(
    file: File | { title: string; extensions: readonly string[] },
    command: string,
    args?: object,
  ): Promise<boolean>;
  /** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
  t(text: string, ...values: (string | number)[]): string;
  /** Shows a passing message. */
  notify(text: string): void;
}

/** A command that runs in the window where it is given. To refuse, throw a `Refusal`. */
export interface ViewCommand {
  title: string;
  keys?: readonly KeyBinding<object>[];
  /** The arguments that it can't run without. A command that needs any is not in the palette. */
  needs?: readonly string[];
  /** It is of use in show mode, which otherwise takes it, its keys and its buttons out of the window. */
  inShow?: boolean;
  /** While this is false, its keys go to whichever other command has them. */
  applies?(): boolean;
  run(args: object, context: ViewContext): unknown;
}
