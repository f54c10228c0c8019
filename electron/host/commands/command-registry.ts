import { type InputType, Refusal, seconds, z } from '@sequoia/sdk';
import {
  type Command,
  type CommandSummary,
  clampTicks,
  type Form,
  type InShow,
  messageOf,
} from '@sequoia/sdk/internal';
import type { Desk } from '../desk';
import { firstIssue } from '../first-issue';
import { Rejection } from '../rejection';
import type { Input } from '../session/inputs';
import { parsed } from '../storage/check-show';
import { chaseCommands } from './chase-commands';
import { editCommands } from './edit-commands';
import { exchangeCommands } from './exchange-commands';
import { groupCommands } from './group-commands';
import { historyCommands } from './history-commands';
import { type CommandTable, edit, type HostCommand } from './host-command';
import { inputCommands } from './input-commands';
import { ltcOutputCommands } from './ltc-output-commands';
import { markerCommands } from './marker-commands';
import { objectCommands } from './object-commands';
import { oscCommands } from './osc-commands';
import { outputCommands } from './output-commands';
import { packingCommands } from './packing-commands';
import { pluginCommands } from './plugin-commands';
import { rangeCommands } from './range-commands';
import { recordCommands } from './record-commands';
import { renderCommands } from './render-commands';
import { reuseCommands } from './reuse-commands';
import { rewindCommands } from './rewind-commands';
import { sectionCommands } from './section-commands';
import { sharingCommands } from './sharing-commands';
import { showCommands } from './show-commands';
import { showModeCommands } from './show-mode-commands';
import { songCommands } from './song-commands';
import { takeCommands } from './take-commands';
import { tempoCommands } from './tempo-commands';
import { trackCommands } from './track-commands';
import { transportCommands } from './transport-commands';

/** What a director does with one hand in the middle of a pass. */
const DURING_A_PASS = ['edit.undo', 'marker.add', 'range.in', 'range.out'];

/** A slip of the hand in a pass must open no form and change nothing, so these keys rest until it ends. */
function forEditing(table: CommandTable): CommandTable {
  const resting = (command: HostCommand): HostCommand => ({
    ...command,
    keys: command.keys?.map((key) => ({ ...key, when: 'editing' })),
  });
  return Object.fromEntries(
    Object.entries(table).map(([id, command]) => [
      id,
      DURING_A_PASS.includes(id) ? command : resting(command),
    ]),
  );
}

/** These act on the present, so a rewind ends first. */
function inThePresent(table: CommandTable): CommandTable {
  const after = (command: HostCommand): HostCommand => ({
    ...command,
    run(args, context) {
      context.desk.current?.rewinder.letGo(context.at);
      return command.run(args, context);
    },
  });
  return Object.fromEntries(Object.entries(table).map(([id, command]) => [id, after(command)]));
}

/** Says what show mode does to each command of a table; `null` leaves one alone. */
function inShow(usual: InShow, table: CommandTable, but: Record<string, InShow | null> = {}): CommandTable {
  return Object.fromEntries(
    Object.entries(table).map(([id, command]) => [
      id,
      but[id] === null ? command : { ...command, inShow: but[id] ?? usual },
    ]),
  );
}

const builtIn: CommandTable = {
  ...inShow('guarded', inThePresent(transportCommands), { 'transport.advance': 'hidden' }),
  ...inShow('locked', inThePresent(recordCommands), { 'record.stop': 'hidden' }),
  ...inShow('hidden', rewindCommands, {
    'rewind.keep': 'locked',
    'rewind.stop': null,
    'replay.start': 'guarded',
    'replay.stop': null,
  }),
  ...inShow(
    'locked',
    forEditing({
      ...takeCommands,
      ...editCommands,
      ...sectionCommands,
      ...rangeCommands,
      ...inThePresent(historyCommands),
      ...songCommands,
      ...reuseCommands,
      ...tempoCommands,
      ...markerCommands,
      ...objectCommands,
      ...trackCommands,
      ...groupCommands,
    }),
  ),
  ...inShow('locked', showCommands, { 'show.save': null, 'log.trace': null }),
  ...showModeCommands,
  ...inputCommands,
  ...inShow('locked', exchangeCommands, { 'song.export': 'hidden', 'exchange.cancel': null }),
  ...inShow('locked', packingCommands, { 'show.pack': 'hidden' }),
  ...renderCommands,
  ...outputCommands,
  ...chaseCommands,
  ...ltcOutputCommands,
  ...oscCommands,
  ...sharingCommands,
  ...inShow('locked', pluginCommands),
};

export const BUILT_IN_COMMANDS: ReadonlySet<string> = new Set(Object.keys(builtIn));

/** A stamp older than this comes from a window whose clock is off, or that was frozen. */
const OLDEST_STAMP = seconds(10);
const NO_ARGS = z.strictObject({});

function fromPlugin(command: Command): HostCommand {
  if (command.kind === 'edit') return edit(command);
  return {
    ...command,
    run(args, { session, at }) {
      const inputs: Input[] = [];
      const input = (type: InputType, object: string, value: unknown): void => {
        inputs.push({ type, object, value: parsed(type.value, value, type.id) });
      };
      command.run(args, { world: session.worldAt(at), input });
      session.send(inputs, at);
    },
  };
}

/** The one way in for keys, menus, the palette, HTTP and OSC. */
export class CommandRegistry {
  summaries: CommandSummary[] = [];
  readonly commands = new Map<string, HostCommand>();

  constructor(private readonly desk: Desk) {
    this.gather();
    desk.plugins.on('change', () => {
      this.gather();
      desk.post({ commands: this.summaries });
    });
  }

  private gather(): void {
    this.commands.clear();
    for (const [id, command] of this.desk.registry.commands) this.commands.set(id, fromPlugin(command));
    for (const [id, command] of Object.entries(builtIn)) this.commands.set(id, command);
    this.summaries = [...this.commands].map(([id, { title, keys = [], args = NO_ARGS, ask, inShow }]) => ({
      id,
      title,
      keys,
      plugin: this.desk.registry.ownerOf('commands', id),
      inShow,
      asks: ask !== undefined,
      args: z.toJSONSchema(args, { io: 'input', unrepresentable: 'any' }),
    }));
  }

  /** What a window should ask for before it runs a command with these arguments. */
  form(id: string, given: unknown): Form {
    const { desk } = this;
    const { session } = desk;
    const at = desk.clock.now();
    return (this.find(id).ask?.(session.worldAt(at), given as object, { desk, session, at }) ?? {}) as Form;
  }

  private find(id: string): HostCommand {
    const command = this.commands.get(id);
    if (!command) throw new Rejection(404, `There is no command "${id}"`);
    return command;
  }

  /** Resolves once the command is applied and journalled. `stamp` is the host clock time it was given at. */
  async run(id: string, givenArgs: unknown, stamp?: number, gone?: AbortSignal): Promise<void> {
    const { desk } = this;
    const command = this.find(id);
    const args = (command.args ?? NO_ARGS).safeParse(givenArgs);
    if (!args.success) throw new Rejection(400, `${id}: ${firstIssue(args.error)}`);
    const now = desk.clock.now();
    try {
      if (command.inShow === 'locked') desk.current?.showMode.refuseEdit();
      await command.run(args.data, {
        desk,
        gone,
        at: clampTicks(stamp ?? now, now - OLDEST_STAMP, now),
        get session() {
          return desk.session;
        },
      });
    } catch (error) {
      if (error instanceof Refusal) throw new Rejection(409, error.message);
      desk.log.write('info', `${id} failed: ${error instanceof Error ? error.stack : error}`);
      throw new Rejection(422, `${id} failed: ${messageOf(error)}`);
    } finally {
      desk.flush();
    }
  }
}
