import type { World } from '../evaluate/world';
import type { Id } from '../model/show';
import type { KeyBinding } from '../plugin/command';
import type { MediaAccess } from './media';

export interface ViewContext {
  world: World;
  media: MediaAccess;
  /** The ids of the sections that are selected in this window. */
  selection: ReadonlySet<Id>;
  /** Runs another command. The user is told if it is refused, and it resolves with whether it was done. */
  run(command: string, args?: object): Promise<boolean>;
  /** The user's language for a piece of English. `{0}`, `{1}`… stand for `values`. */
  t(text: string, ...values: (string | number)[]): string;
  /** Shows a passing message. */
  notify(text: string): void;
}

/** A command that runs in the window where it is given. To refuse, throw a `Refusal`. */
export interface ViewCommand {
  title: string;
  keys?: readonly KeyBinding<object>[];
  /** While this is false, its keys go to whichever other command has them. */
  applies?(): boolean;
  run(args: object, context: ViewContext): unknown;
}
