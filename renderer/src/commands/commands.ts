import {
  applyKeymap,
  type CommandSummary,
  type InShow,
  type KeyBinding,
  messageOf,
  sameJson,
} from '@sequoia/sdk/internal';
import { keyLabel } from '../keys/key-names';
import type { Workspace } from '../layout/workspace';
import type { Notices } from '../notices/notices';
import { fetchForm, mayAsk, type PromptRequest } from '../prompt/request';
import type { Replica } from '../replica/replica';
import { Cell } from '../replica/signal';
import { Confirmation } from '../show-mode/confirmation';
import { firstComeFirstServed } from './first-come';

/** A command that concerns only this window. */
export interface ViewCommand {
  title: string;
  /** The id of the plugin that registered it, unless it is the app's. */
  plugin?: string;
  keys?: readonly KeyBinding[];
  /** The arguments that it can't run without. */
  needs?: readonly string[];
  inShow?: InShow;
  /** While this is false, its keys go to whichever other command has them. */
  applies?(): boolean;
  run(args: object): unknown;
}

export const worksInShow = ({ inShow }: { inShow?: InShow }): boolean => !inShow || inShow === 'guarded';

/** The host's commands and this window's own, for keys, buttons, menus and the palette alike. */
export class Commands {
  readonly mac = /^Mac/.test(navigator.platform);
  /** The command whose form is open. */
  readonly prompt = new Cell<PromptRequest | null>(null);
  readonly confirmation: Confirmation;
  /** A form is on its way, and what is typed is meant for it, unless it stops the equipment. */
  private fetchingForm = false;
  /** Of the window and its plugins. It is replaced whenever they change. */
  readonly own = new Cell<ReadonlyMap<string, ViewCommand>>(new Map());
  private ofWindow: Readonly<Record<string, ViewCommand>> = {};
  private ofPlugins: Readonly<Record<string, ViewCommand>> = {};
  private clashesTold: string[] = [];
  private listed = {
    from: [] as unknown[],
    commands: [] as CommandSummary[],
    byId: new Map<string, CommandSummary>(),
  };

  constructor(
    private readonly replica: Replica,
    private readonly workspace: Workspace,
    private readonly notices: Notices,
  ) {
    this.confirmation = new Confirmation(replica);
  }

  get showMode(): boolean {
    return this.replica.state.value?.live.showMode !== undefined;
  }

  /** False for a command that show mode has taken out of the window. */
  offers(id: string): boolean {
    return !this.showMode || worksInShow(this.find(id) ?? {});
  }

  add(commands: Readonly<Record<string, ViewCommand>>): void {
    this.ofWindow = { ...this.ofWindow, ...commands };
    this.setOfPlugins(this.ofPlugins);
  }

  /** Takes the place of those that plugins had. None can replace a command of the window's. */
  setOfPlugins(commands: Readonly<Record<string, ViewCommand>>): void {
    this.ofPlugins = commands;
    this.own.set(new Map(Object.entries({ ...commands, ...this.ofWindow })));
  }

  /** With the keys that the user's keymap gives them. Every button asks for this, so it is kept. */
  list(): CommandSummary[] {
    const { keymap, commands } = this.replica;
    const from = [keymap.value, commands.value, this.own.value];
    if (from.some((part, i) => part !== this.listed.from[i])) {
      const all = applyKeymap(this.defaults(), keymap.value.rules);
      this.listed = { from, commands: all, byId: new Map(all.toReversed().map((one) => [one.id, one])) };
    }
    return this.listed.commands;
  }

  defaults(): CommandSummary[] {
    return this.settled().commands;
  }

  /** Tells each plugin's log of the default keys that it has not been given. */
  reportClashes(): void {
    const { clashes } = this.settled();
    const told = this.clashesTold;
    this.clashesTold = clashes.map(({ command: { id, plugin = '' }, key, holder }) => {
      const text = `${key} is the key of ${holder}, so ${id} doesn't get it; choose another`;
      if (!told.includes(text))
        this.replica.link.send({
          type: 'plugin-report',
          report: { plugin, site: 'window', level: 'warning', text },
        });
      return text;
    });
  }

  private settled(): ReturnType<typeof firstComeFirstServed> {
    const own = [...this.own.value].map(([id, { title, keys = [], applies, plugin, needs, inShow }]) => ({
      id,
      inShow,
      plugin,
      title,
      keys,
      conditional: applies !== undefined,
      args: needs ? { required: [...needs] } : {},
    }));
    const { commands, plugins } = this.replica;
    return firstComeFirstServed(
      [...own, ...commands.value],
      plugins.value.map(({ id }) => id),
    );
  }

  find(id: string): CommandSummary | undefined {
    this.list();
    return this.listed.byId.get(id);
  }

  /** The key contexts that hold now, the most particular first. */
  contexts(): string[] {
    // No panel may take a key from under the director's fingers on the night.
    if (this.showMode) return ['show'];
    return [
      ...this.workspace.keyContexts.value,
      this.replica.status.value?.recording == null ? 'editing' : 'recording',
    ];
  }

  /** The command for the first of a key press's names that has one. */
  boundTo(names: readonly string[]): { id: string; binding: KeyBinding } | undefined {
    const usable = this.list()
      .filter(({ id }) => !this.fetchingForm || id === 'outputs.disarm')
      .filter((command) => !this.showMode || worksInShow(command))
      .filter(({ id }) => this.own.value.get(id)?.applies?.() ?? true);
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

  /** Whether a key press would run something if nothing were being recorded, or outside show mode. */
  rests(names: readonly string[]): boolean {
    return this.list().some(({ keys }) =>
      keys.some(({ key, when }) => (when === 'editing' || this.showMode) && names.includes(key)),
    );
  }

  /** The key that runs a command with these arguments, as it is printed; none that an open panel has taken. */
  keyFor(id: string, args: object = {}): string | undefined {
    const key = this.find(id)?.keys.find(
      (binding) => sameJson(binding.args ?? {}, args) && !this.takenByPanel(binding),
    )?.key;
    return key && keyLabel(key, this.mac);
  }

  private takenByPanel({ key, when }: KeyBinding): boolean {
    const panels = this.workspace.keyContexts.value;
    if (panels.length === 0 || (when && panels.includes(when))) return false;
    const winner = this.boundTo([key])?.binding.when;
    return winner !== undefined && panels.includes(winner);
  }

  /** Tells the user if it is refused, and resolves with whether it was done. */
  async run(id: string, args: object = {}, event?: { timeStamp: number }): Promise<boolean> {
    if (!this.offers(id)) {
      this.notices.show('refusal', 'Show mode is on, so editing is locked; leave show mode first');
      return false;
    }
    const { confirmation } = this;
    const exact = confirmation.exactly(id, args);
    const asks = this.showMode && this.find(id)?.inShow === 'guarded' && !confirmation.isHarmless(exact[0]);
    return asks ? (await confirmation.ask(...exact)) && this.runNow(...exact) : this.runNow(...exact, event);
  }

  private async runNow(id: string, args: object, event?: { timeStamp: number }): Promise<boolean> {
    const command = this.find(id);
    const asked =
      command && mayAsk(command, args) ? await this.ask(command, this.withSelection(id, args)) : undefined;
    if (typeof asked === 'boolean') return asked;
    const refusal = asked ?? (await this.attempt(id, args, event));
    // A show that can't be opened has a banner of its own.
    const explained = refusal?.startsWith(this.replica.status.value?.openFailure?.message ?? '\0');
    if (refusal !== undefined && !explained) this.notices.show('refusal', refusal);
    return refusal === undefined;
  }

  /** Resolves with the reason if it is refused. A command that takes `sections` gets the selection. */
  async attempt(id: string, args: object = {}, event?: { timeStamp: number }): Promise<string | undefined> {
    const own = this.own.value.get(id);
    if (own) {
      try {
        await own.run(args);
        return undefined;
      } catch (error) {
        return messageOf(error);
      }
    }
    const at = event?.timeStamp ?? performance.now();
    const refusal = await this.replica.link.command(id, this.withSelection(id, args), at);
    // The command's id in front of a bad argument means nothing to someone at the window.
    return refusal?.replace(`${id}: `, '');
  }

  private withSelection(id: string, args: object): object {
    const sections = [...this.workspace.selection.value];
    return sections.length > 0 && this.find(id)?.args.properties?.sections ? { sections, ...args } : args;
  }

  /** Resolves with whether the command was done, or why it has no form, or undefined if it needs none. */
  private async ask(command: CommandSummary, given: object): Promise<boolean | string | undefined> {
    this.fetchingForm = true;
    const form = await fetchForm(command.id, given).catch(messageOf);
    this.fetchingForm = false;
    if (typeof form === 'string') return form;
    const fields = Object.keys(form);
    if (fields.length === 0 || fields.some((field) => field in given)) return undefined;
    // A list of tracks starts on the one that is chosen on the timeline.
    const chosen = form.track?.choices?.find(({ value }) => value === this.workspace.inspected.value?.track);
    if (chosen) form.track = { ...form.track, value: chosen.value };
    this.prompt.value?.close(false);
    return new Promise((resolve) => {
      const close = (done: boolean): void => {
        if (this.prompt.value?.close === close) this.prompt.set(null);
        resolve(done);
      };
      this.prompt.set({ command, given, form, close });
    });
  }
}
