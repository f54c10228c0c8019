import { EventEmitter } from 'node:events';
import type { Registry } from '@sequoia/sdk/internal';
import {
  absencesOf,
  ENTRIES,
  Linker,
  type PluginReport,
  type PluginSummary,
  pluginCalls,
  type Runtime,
  sameJson,
} from '@sequoia/sdk/internal';
import type { Build, RunningPlugin } from './build';
import type { PluginFault } from './compile';
import { CompiledFiles } from './compiled-files';
import { type Linked, LinkRound } from './link-round';
import { limitCallsOnHost, nodeRuntime } from './node-runtime';
import { PluginLog } from './plugin-log';
import { faultAt, Shelf, type Shelved, type Wanted } from './shelf';

export interface PluginsOptions {
  /** Asked afresh at each `refresh`, as is `disabled`. Built-in plugins come first. */
  folders(): Wanted[];
  disabled(): readonly string[];
  reservedCommands: ReadonlySet<string>;
  /** Loads the built-in plugins alone. */
  safeMode?: boolean;
  /** For a reader that neither draws nor drives. */
  mainOnly?: boolean;
}

/** The say that an open show has in which code runs. */
export interface ShowGate {
  /** While true, no new code starts. A plugin may still be stopped. */
  held(): boolean;
  /** While true, the plugins' folders are not even looked at, so none comes, goes or is compiled. */
  frozen(): boolean;
  /** Throws if the show's items don't fit a plugin as a registry has it. */
  check(plugin: string, registry: Registry): void;
  /** These plugins have passed `check`, and are now running. */
  adopt(plugins: readonly string[]): void;
}

const NO_SHOW: ShowGate = { held: () => false, frozen: () => false, check() {}, adopt() {} };

/**
 * The installed plugins, and which version of each is running. One that fails is listed with the reason
 * while its last good version runs on. Emits `change` whenever `list` has been made anew.
 */
export class Plugins extends EventEmitter {
  readonly files = new CompiledFiles();
  readonly log = new PluginLog(this.files);
  /** In load order, with those that aren't running. */
  list: PluginSummary[] = [];
  /** In load order. */
  running: RunningPlugin[] = [];
  /** What the built-in plugins alone have registered. A show is read with this, and the others then judged by it. */
  builtIns: Registry;
  gate = NO_SHOW;
  private readonly runtime: Runtime;
  private readonly linker: Linker;
  private readonly shelf: Shelf;
  private shelved: Shelved[] = [];
  private linked = new Map<string, Linked>();
  /** Builds that hung, which stay off until they are changed or the user tries them again. */
  private readonly hung = new Map<string, { hash: string; fault: PluginFault }>();
  private unsettled = false;
  /** The folders that changed while the gate was frozen, if anything did. */
  private putOff: Set<string> | undefined;
  private reading: Promise<unknown> = Promise.resolve();

  static async load(options: PluginsOptions): Promise<Plugins> {
    const plugins = new Plugins(options);
    await plugins.refresh();
    return plugins;
  }

  private constructor(readonly options: PluginsOptions) {
    super();
    limitCallsOnHost();
    this.runtime = {
      ...nodeRuntime('host', (report) => this.report(report)),
      reservedCommands: options.reservedCommands,
    };
    this.linker = new Linker(this.runtime);
    this.builtIns = this.registry;
    this.shelf = new Shelf(this.files, options.mainOnly === true);
  }

  /** Always the same object, whose content follows the reloads. */
  get registry(): Registry {
    return this.linker.registry;
  }

  /** Looks for plugins that have come, gone or been switched, compiles the given folders again, and reloads. */
  refresh(changedFolders: readonly string[] = []): Promise<void> {
    const done = this.reading.then(async () => {
      if (this.gate.frozen()) {
        this.putOff = new Set([...(this.putOff ?? []), ...changedFolders]);
        return;
      }
      const { folders, disabled, safeMode } = this.options;
      const off = disabled();
      for (const folder of changedFolders) this.shelf.forget(folder);
      this.shelved = await this.shelf.read(folders(), (id, builtIn) =>
        safeMode ? builtIn : !off.includes(id),
      );
      this.relink();
    });
    this.reading = done.catch(() => {});
    return done;
  }

  /** Does what the gate has held up, if it no longer does. */
  async catchUp(): Promise<void> {
    const { gate, putOff } = this;
    if (gate.frozen() || gate.held()) return;
    this.putOff = undefined;
    if (putOff) await this.refresh([...putOff]);
    else if (this.list.some((plugin) => plugin.waiting)) this.relink();
  }

  /** Lets a plugin that hung run again at the next `refresh`. */
  forgive(id: string): void {
    this.hung.delete(id);
  }

  /** Logs what a plugin printed or threw, wherever that was. One that hung is stopped everywhere. */
  report(report: PluginReport): void {
    const { plugin, text, stack } = report;
    if (!this.shelved.some((one) => one.package.id === plugin)) return;
    this.log.write(report);
    const linked = this.linked.get(plugin);
    if (!report.hung || !linked) return;
    // A window that was held up may be speaking of a version that has been replaced since.
    const isOurs = ENTRIES.some((name) => stack?.includes(linked.running[name]?.address ?? '\0'));
    if (!isOurs && stack?.includes(`/plugins/${plugin}/`)) return;
    this.hung.set(plugin, { hash: linked.build.hash, fault: faultAt(this.files, plugin, text, stack) });
    this.unsettled = true;
    // The report may come from the middle of a step.
    queueMicrotask(() => this.settle());
  }

  /** Stops at once any plugin that has been reported as hung. */
  settle(): void {
    if (this.unsettled) this.relink();
  }

  /** Runs the best version of each plugin that can run. With `newShow`, each is judged by the open show afresh. */
  relink(newShow = false): void {
    this.unsettled = false;
    const admitted = new Set<string>();
    const round = new LinkRound(this.linker, this.runtime, this.files, (id, registry, isNew) => {
      const wasRead = this.shelved.some((one) => one.builtIn && one.package.id === id);
      if (!isNew && (!newShow || wasRead)) return;
      this.gate.check(id, registry);
      admitted.add(id);
    });
    const faults = new Map<Shelved, PluginFault | undefined>();
    const link = (one: Shelved): void => {
      const hung = this.hung.get(one.package.id);
      let fault = one.fault;
      for (const build of this.candidates(one)) {
        const began = performance.now();
        const failure = build.hash === hung?.hash ? hung.fault : round.add(build);
        // Trying it again at each reload of any plugin would hold up the host each time.
        if (failure && performance.now() - began > pluginCalls.patience.requestMs)
          this.hung.set(build.id, { hash: build.hash, fault: failure });
        fault ??= failure;
        if (!failure) break;
      }
      faults.set(one, fault);
    };
    // What stays as it is goes first, so that in a clash of names it is the newcomer that fails.
    for (const one of this.shelved) {
      const [best] = this.candidates(one);
      if (best && round.isUnchanged(best)) link(one);
    }
    for (const one of this.shelved) if (!faults.has(one)) link(one);
    this.commit(round, faults);
    this.gate.adopt([...admitted]);
    this.emit('change');
  }

  /** Its newest build, then the one that is running. */
  private candidates({ package: { id, folder }, build, fault }: Shelved): Build[] {
    const isRunning = this.list.some((one) => one.folder === folder && one.id === id && one.running);
    const present = isRunning && (build || fault) ? this.linked.get(id)?.build : undefined;
    return [...new Set([this.gate.held() ? undefined : build, present])].filter((one) => one !== undefined);
  }

  private commit(round: LinkRound, faults: ReadonlyMap<Shelved, PluginFault | undefined>): void {
    const before = this.list;
    const linkedOf = (one: Shelved): Linked | undefined => {
      const linked = round.linked.get(one.package.id);
      return linked && this.candidates(one).includes(linked.build) ? linked : undefined;
    };
    const list = this.shelved.map((one) => this.summarise(one, linkedOf(one), faults.get(one)));
    const order = list.flatMap((one) => (one.running ? one.id : []));
    this.list = list;
    this.linked = round.linked;
    this.running = order.flatMap((id) => round.linked.get(id)?.running ?? []);
    this.linker.become(round.linker, order);
    this.registry.absences = absencesOf(list);
    const builtIns = new Linker(this.runtime);
    for (const one of list) if (one.builtIn && one.running) builtIns.carry(one.id, this.linker);
    this.builtIns = builtIns.registry;
    for (const one of list)
      this.announce(
        one,
        before.find(({ folder }) => folder === one.folder),
      );
  }

  private summarise(one: Shelved, linked: Linked | undefined, fault: PluginFault | undefined): PluginSummary {
    const { id, folder, manifest } = one.package;
    const enabled = one.build !== undefined || one.fault !== undefined;
    const off = this.options.safeMode ? 'it is off in safe mode' : 'it is switched off';
    const { main, view, device } = linked?.running ?? {};
    return {
      id,
      packageName: linked?.running.packageName ?? manifest?.name ?? id,
      version: manifest?.version ?? '',
      description: manifest?.description ?? '',
      folder,
      builtIn: one.builtIn,
      enabled,
      buildsOn: manifest?.sequoia.buildsOn ?? [],
      status: enabled ? (fault?.message ?? 'ok') : off,
      problems: fault?.problems ?? [],
      running: main ? { main: main.stamp, view: view?.stamp, device: device?.stamp } : null,
      waiting: this.gate.held() && one.build !== undefined && one.build.hash !== linked?.build.hash,
    };
  }

  private announce(now: PluginSummary, before: PluginSummary | undefined): void {
    const { id: plugin, status } = now;
    if (now.enabled && status !== 'ok' && status !== before?.status) {
      const frames = now.problems.map(({ file, line, column }) => ({ plugin, name: '', file, line, column }));
      this.log.write({ plugin, site: 'build', level: 'error', text: status }, frames);
    } else if (
      status === 'ok' &&
      before &&
      now.running &&
      (before.status !== 'ok' || !sameJson(now.running, before.running))
    ) {
      this.log.write({ plugin, site: 'build', level: 'info', text: 'Reloaded' });
    }
  }
}
