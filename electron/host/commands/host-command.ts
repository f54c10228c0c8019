import { type Composer, type EditContext, type Ticks, z } from '@sequoia/sdk';
import type { CommandInfo } from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import type { Session } from '../session/session';

interface HostContext {
  desk: Desk;
  /** Refuses if no show is open. */
  readonly session: Session;
  /** The host's clock when the command was given. */
  at: Ticks;
}

export interface HostCommand<Args = unknown> extends CommandInfo<Args> {
  run(args: Args, context: HostContext): void | Promise<void>;
}

export type CommandTable = Readonly<Record<string, HostCommand>>;

export function command<Args = object>(definition: HostCommand<Args>): HostCommand {
  return definition as HostCommand;
}

/** A command that changes the document, as one undo step named by its title. */
export function edit<Args = object>(
  definition: CommandInfo<Args> & { run(args: Args, context: EditContext & { world: Composer }): void },
): HostCommand {
  return command<Args>({
    ...definition,
    run: (args, { session, at }) =>
      session.edit(definition.title, at, (context) => definition.run(args, context)),
  });
}

export const timeArg = z.string().describe('12.5s, 300f or a timecode');
export const choiceArg = z.union([z.string(), z.int()]).describe('A name, an id, or a number from 1');
