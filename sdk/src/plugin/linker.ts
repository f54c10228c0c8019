import type { Plugin } from './custom-builder';
import { EntryTimers } from './entry-timers';
import { type LoopGuard, pluginCalls } from './plugin-calls';
import { Registry } from './registry';

/** What a plugin's `console` offers beyond the platform's: these go to its log. */
export type PluginConsole = Pick<Console, 'debug' | 'log' | 'info' | 'warn' | 'error'>;

/** A compiled entry. Unlike an ES module, it runs in any worker and can be let go of. */
export type EntryFactory = (
  require: (name: string) => unknown,
  module: { exports: unknown },
  console: PluginConsole,
  guard: LoopGuard,
  ...timers: unknown[]
) => void;

const TIMERS = ['setTimeout', 'setInterval', 'requestAnimationFrame', 'addEventListener'] as const;

/** The names that compiled code has for an `EntryFactory`'s arguments. The last is its `EntryTimers`. */
export const FACTORY_PARAMETERS = [
  'require',
  'module',
  'console',
  '__loopGuard',
  ...TIMERS,
  '__timers',
] as const;

const EVERYWHERE = ['@sequoia/sdk', 'zod', 'three'] as const;

/** The runtime supplies one copy of each of these. Whatever else an entry imports is bundled into it. */
export const SHARED_MODULES = {
  main: EVERYWHERE,
  view: [...EVERYWHERE, '@sequoia/sdk/view', 'react', 'react/jsx-runtime'],
  device: [...EVERYWHERE, '@sequoia/sdk/device'],
} as const;

/** What the place that runs plugins gives them. */
export interface Runtime {
  require(name: string): unknown;
  consoleFor(plugin: string): PluginConsole;
  reservedCommands?: ReadonlySet<string>;
  /** A window's document. */
  page?: EventTarget;
}

export interface MainEntry {
  id: string;
  packageName: string;
  stamp: string;
}

interface Running extends MainEntry {
  module: Plugin;
  timers: EntryTimers;
  viewTimers?: EntryTimers;
}

/** A set of running main entries. To change it, link another and `become` that. */
export class Linker {
  readonly registry: Registry;
  private mains = new Map<string, Running>();

  constructor(private readonly runtime: Runtime) {
    this.registry = new Registry(runtime.reservedCommands);
  }

  stampOf(id: string): string | undefined {
    return this.mains.get(id)?.stamp;
  }

  /** Runs a main entry and its setup. Others can then import it by its package name. */
  link(main: MainEntry, factory: EntryFactory): void {
    const timers = new EntryTimers();
    this.start(main.id, timers, () => {
      const { default: plugin, ...named } = this.exportsOf<Plugin>(main.id, factory, 'definePlugin', timers);
      this.registry.add(main.id, plugin);
      // Compiled imports take a whole CommonJS module for its default export, so the plugin is the module.
      this.mains.set(main.id, { ...main, timers, module: Object.assign(plugin, named) });
    });
  }

  /** Takes over a plugin as it runs in another set, so that nothing of it is made anew. */
  carry(id: string, from: Linker): void {
    const main = from.mains.get(id);
    if (!main) return;
    this.mains.set(id, main);
    this.registry.carry(id, from.registry);
  }

  /** Stops the timers of what runs here and not in another set, which takes this one's place. */
  giveWayTo(other: Linker): void {
    for (const [id, main] of this.mains) {
      if (other.mains.get(id) === main) continue;
      main.timers.retire();
      main.viewTimers?.retire();
    }
  }

  become(next: Linker, order: readonly string[]): void {
    this.giveWayTo(next);
    this.mains = next.mains;
    this.registry.become(next.registry, order);
  }

  /**
   * Comes to run what the host runs, which is given in its load order. Only what has changed is run again.
   * Returns what each plugin that failed here threw.
   */
  follow<Main extends MainEntry>(
    mains: readonly Main[],
    load: (main: Main) => EntryFactory,
  ): Map<string, unknown> {
    const next = new Linker(this.runtime);
    const failures = new Map<string, unknown>();
    for (const main of mains) {
      try {
        if (this.stampOf(main.id) === main.stamp) next.carry(main.id, this);
        else next.link(main, load(main));
      } catch (error) {
        failures.set(main.id, error);
      }
    }
    this.become(next, [...next.mains.keys()]);
    return failures;
  }

  /** Runs a plugin's view or device entry, and then its setup with a builder and the main entry's handles. */
  setUp(id: string, factory: EntryFactory, definer: 'defineView' | 'defineDevice', builder: unknown): void {
    const main = this.mains.get(id);
    // A device entry keeps the platform's timers, which end with its worker.
    const timers = definer === 'defineView' ? new EntryTimers(this.runtime.page) : undefined;
    main?.viewTimers?.retire();
    if (main) main.viewTimers = timers;
    this.start(id, timers, () => {
      const entry = this.exportsOf<{ setup(builder: unknown, handles: unknown): void }>(
        id,
        factory,
        definer,
        timers,
      );
      entry.default.setup(builder, this.registry.handlesOf(id));
    });
  }

  private start(id: string, timers: EntryTimers | undefined, work: () => void): void {
    try {
      pluginCalls.run(id, false, work);
    } catch (error) {
      timers?.retire();
      throw error;
    }
  }

  private exportsOf<Entry>(
    id: string,
    factory: EntryFactory,
    definer: string,
    timers: EntryTimers | undefined,
  ): { default: Entry } {
    const module = { exports: {} as { default?: { setup?: unknown } } };
    const require = (name: string): unknown => {
      const found =
        [...this.mains.values()].find((main) => main.packageName === name)?.module ??
        this.runtime.require(name);
      if (!found) throw new Error(`it imports "${name}", which isn't available here`);
      return found;
    };
    const scoped = TIMERS.map((name) => (timers ?? globalThis)[name]);
    factory(require, module, this.runtime.consoleFor(id), pluginCalls.loopGuard(id), ...scoped, timers);
    if (typeof module.exports.default?.setup !== 'function') {
      throw new Error(`its entry must end in "export default ${definer}(…)"`);
    }
    return module.exports as { default: Entry };
  }
}
