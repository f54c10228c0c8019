import { type EditContext, type Ticks, z } from '@sequoia/sdk';
import type { CommandInfo, Composer, InShow, Suggestion } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import type { Session } from '../session/session';
import { color } from '../storage/show-schema';

export interface HostContext {
  desk: Desk;
  /** Refuses if no show is open. */
  readonly session: Session;
  /** The host's clock when the command was given. */
  at: Ticks;
  /** Aborted when the window that gave it has gone. */
  gone?: AbortSignal;
}

interface Definition<Args> extends Omit<CommandInfo<Args>, 'ask'> {
  inShow?: InShow;
  ask?(
    world: Composer,
    given: Partial<NoInfer<Args>>,
    context: HostContext,
  ): Partial<Record<keyof NoInfer<Args>, Suggestion>>;
}

export interface HostCommand<Args = unknown> extends Definition<Args> {
  run(args: Args, context: HostContext): void | Promise<void>;
}

export type CommandTable = Readonly<Record<string, HostCommand>>;

export interface HostEdit extends EditContext, HostContext {
  world: Composer;
  /** Runs once the edit has been accepted: for moving the playhead, say. */
  afterwards(action: () => void): void;
}

export function command<Args = object>(definition: HostCommand<Args>): HostCommand {
  return definition as HostCommand;
}

/** A command that changes the document, as one undo step named by its title. */
export function edit<Args = object>(
  definition: Definition<Args> & { run(args: Args, context: HostEdit): void },
): HostCommand {
  return command<Args>({
    ...definition,
    inShow: 'locked',
    run(args, { desk, session, at }) {
      const actions: (() => void)[] = [];
      const afterwards = (action: () => void): void => void actions.push(action);
      session.edit(definition.title, at, (context) =>
        definition.run(args, { ...context, desk, session, at, afterwards }),
      );
      for (const action of actions) action();
    },
  });
}

export const timeArg = z.string().describe('12.5s, 300f, a timecode, or bar 17');
export const lengthArg = z.string().describe('0.5s, 12f, 1 beat or 2 bars');
export const offsetArg = z.string().describe('+1f, -0.5s, +1 beat or -2 bars');
export const choiceArg = z.union([z.string(), z.int()]).describe('A name, an id, or a number from 1');
export const nameArg = z.string().trim().min(1, "a name can't be empty").max(200).meta({ title: 'Name' });
export const placesArg = z.int().meta({ title: 'Places down', description: 'Negative moves it up' });
/** Null takes the colour away. */
export const colorArg = color.nullable().optional();
export const sectionsArg = z
  .array(z.string())
  .optional()
  .describe('Section ids; by default the shot at the playhead');
export const dataArg = z.record(z.string(), z.unknown()).optional().describe('Fields of the model to change');

/** The list that a form offers for choosing one of some named things. */
export function choicesOf(
  list: readonly { id: string; name: string }[],
  current?: { id: string },
): Suggestion {
  return {
    value: (current ?? list[0])?.id,
    choices: list.map(({ id, name }) => ({ value: id, label: name, named: true })),
  };
}
