import type { z } from 'zod';
import type { World } from '../evaluate/world';
import type { Id, Sequence, Show } from '../model/show';
import type { Choice, InputType } from './types';

/** A default key, such as `R`, `Shift+3` or `Ctrl+/`. Ctrl stands for Cmd on macOS. */
export interface KeyBinding<Args = unknown> {
  key: string;
  args?: Args;
  /** What this key does, where its arguments make that more exact than the command's title. */
  title?: string;
  /** Holding the key runs the command again and again. */
  repeats?: boolean;
  /**
   * The only context in which the key applies: `editing`, `recording`, `show`, or one that a plugin's panel
   * declares. There it outranks a binding of the same key that has no context.
   */
  when?: string;
}

/** What a window starts an argument's field with, and offers for it. */
export interface Suggestion {
  value?: unknown;
  choices?: readonly Choice[];
}

export interface CommandInfo<Args = unknown> {
  title: string;
  args?: z.ZodType<Args>;
  keys?: readonly KeyBinding<Partial<NoInfer<Args>>>[];
  /**
   * For a command that a key or the palette can't run without asking. The window shows a form with the
   * arguments named here that weren't given, in this order.
   */
  ask?(world: World, given: Partial<NoInfer<Args>>): Partial<Record<keyof NoInfer<Args>, Suggestion>>;
}

export interface LiveContext {
  /** The show at the instant the command was given: for a key, when it went down. */
  world: World;
  /** Sends an input to an object. Inputs take effect together, after `run` returns. */
  input<Value>(type: InputType<Value>, object: Id, value: Value): void;
}

export interface EditContext {
  /** The show before the edit. */
  world: World;
  /** Drafts to change in place. Everything changed becomes one undo step. */
  show: Show;
  song: Sequence;
}

/** Acts on the running show, and can't be undone. */
interface LiveCommand<Args = unknown> extends CommandInfo<Args> {
  kind: 'live';
  run(args: Args, context: LiveContext): void;
}

/** Changes the document. */
interface EditCommand<Args = unknown> extends CommandInfo<Args> {
  kind: 'edit';
  run(args: Args, context: EditContext): void;
}

/** To refuse, throw a `Refusal`: nothing will have changed. */
export type Command<Args = unknown> = LiveCommand<Args> | EditCommand<Args>;
