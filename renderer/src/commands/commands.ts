import { type CommandSummary, type KeyBinding, messageOf, sameJson } from '@sequoia/sdk/internal';
import { keyLabel } from '../keys/key-names';
import type { Workspace } from '../layout/workspace';
import type { Notices } from '../notices/notices';
import type { Replica } from '../replica/replica';

/** A command that concerns only this window. */
export interface ViewCommand {
  title: string;
  keys?: readonly KeyBinding[];
  /** While this is false, its keys go to whichever other command has them. */
  applies?(): boolean;
  run(args: object): unknown;
}

/** The host's commands and this window's own, for keys, buttons, menus and the palette alike. */
export class Commands {
  readonly mac = /^Mac/.test(navigator.platform);
  private readonly own = new Map<string, ViewCommand>();

  constructor(
    private readonly replica: Replica,
    private readonly workspace: Workspace,
    private readonly notices: Notices,
  ) {}

  add(commands: Readonly<Record<string, ViewCommand>>): void {
    for (const [id, command] of Object.entries(commands)) this.own.set(id, command);
  }

  list(): CommandSummary[] {
    const own = [...this.own].map(([id, { title, keys = [] }]) => ({ id, title, keys, args: {} }));
    return [...own, ...this.replica.commands];
  }

  find(id: string): CommandSummary | undefined {
    return this.list().find((command) => command.id === id);
  }

  /** The key contexts that hold now, the most particular first. */
  contexts(): string[] {
    return [
      ...this.workspace.keyContexts.value,
      this.replica.status.value?.recording == null ? 'editing' : 'recording',
    ];
  }

  /** The command for the first of a key press's names that has one. */
  boundTo(names: readonly string[]): { id: string; binding: KeyBinding } | undefined {
    const usable = this.list().filter(({ id }) => this.own.get(id)?.applies?.() ?? true);
    for (const name of names) {
      for (const context of [...this.contexts(), undefined]) {
        for (const { id, keys } of usable) {
          const binding = keys.find(({ key, when }) => key === name && when === context);
          if (binding) return { id, binding };
        }
      }
    }
    return undefined;
  }

  /** The key that runs a command with these arguments, as it is printed. */
  keyFor(id: string, args: object = {}): string | undefined {
    const key = this.find(id)?.keys.find((binding) => sameJson(binding.args ?? {}, args))?.key;
    return key && keyLabel(key, this.mac);
  }

  /** Tells the user if it is refused, and resolves with whether it was done. */
  async run(id: string, args: object = {}, event?: { timeStamp: number }): Promise<boolean> {
    const refusal = await this.attempt(id, args, event);
    // A show that can't be opened has a banner of its own.
    const explained = refusal?.startsWith(this.replica.status.value?.openFailure?.message ?? '\0');
    if (refusal !== undefined && !explained) this.notices.show('refusal', refusal);
    return refusal === undefined;
  }

  /** Resolves with the reason if it is refused. A command that takes `sections` gets the selection. */
  async attempt(id: string, args: object = {}, event?: { timeStamp: number }): Promise<string | undefined> {
    const own = this.own.get(id);
    if (own) {
      try {
        await own.run(args);
        return undefined;
      } catch (error) {
        return messageOf(error);
      }
    }
    const sections = [...this.workspace.selection.value];
    const selected = sections.length > 0 && this.find(id)?.args.properties?.sections ? { sections } : {};
    return this.replica.link.command(id, { ...selected, ...args }, event?.timeStamp ?? performance.now());
  }
}
