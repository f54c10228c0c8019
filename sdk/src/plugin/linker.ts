import type { Plugin } from './custom-builder';

/** A compiled entry. Unlike an ES module, it runs in any worker and can be let go of. */
export type EntryFactory = (require: (name: string) => unknown, module: { exports: unknown }) => void;

/** The runtime supplies one copy of each of these. Whatever else an entry imports is bundled into it. */
export const SHARED_MODULES = {
  main: ['@sequoia/sdk', 'zod', 'three'],
  view: ['@sequoia/sdk', '@sequoia/sdk/view', 'zod', 'three', 'react', 'react/jsx-runtime'],
} as const;

/** Runs compiled entries. A plugin's main entry can then be imported by its package name. */
export class Linker {
  private readonly mains = new Map<string, unknown>();

  constructor(private readonly shared: (name: string) => unknown) {}

  main(packageName: string, factory: EntryFactory): Plugin {
    const { default: plugin, ...named } = this.run<Plugin>(factory, 'definePlugin');
    // Compiled imports take a whole CommonJS module for its default export, so the plugin is the module.
    this.mains.set(packageName, Object.assign(plugin, named));
    return plugin;
  }

  run<Entry>(factory: EntryFactory, definer: string): { default: Entry } {
    const module = { exports: {} as { default?: { setup?: unknown } } };
    factory((name) => {
      const found = this.mains.get(name) ?? this.shared(name);
      if (!found) throw new Error(`it imports "${name}", which isn't available here`);
      return found;
    }, module);
    if (typeof module.exports.default?.setup !== 'function') {
      throw new Error(`its entry must end in "export default ${definer}(…)"`);
    }
    return module.exports as { default: Entry };
  }
}
