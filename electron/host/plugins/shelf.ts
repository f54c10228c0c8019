import { messageOf } from '@sequoia/sdk/internal';
import { type Build, buildPlugin, dependenciesOf, type RunningPlugin, stamp } from './build';
import { PluginFault } from './compile';
import type { CompiledFiles } from './compiled-files';
import { type PluginPackage, readPackage } from './manifest';
import { probe } from './probe';

/** A plugin's folder as it was last read. */
export interface Shelved {
  package: PluginPackage;
  builtIn: boolean;
  /** What its files now give: code that is safe to try, or why there is none. Neither while it is switched off. */
  build?: Build;
  fault?: PluginFault;
}

export interface Wanted {
  folder: string;
  builtIn: boolean;
}

/** Names the place in a plugin's own source where a stack comes from. */
export function faultAt(files: CompiledFiles, plugin: string, message: string, stack?: string): PluginFault {
  const frame = files
    .framesOf(stack)
    .find((one) => one.plugin === plugin && !one.file.includes('node_modules/'));
  return new PluginFault(
    message,
    frame ? [{ file: frame.file, line: frame.line, column: frame.column, message }] : [],
  );
}

/** Reads, compiles and probes plugins' folders, and does no work twice. */
export class Shelf {
  private builds = new Map<string, { inputs: string; build: Promise<Build> }>();
  private readonly ids = new Map<string, string>();
  private readonly probes = new Map<string, { stamp: string; fault: Promise<PluginFault | undefined> }>();

  constructor(
    private readonly files: CompiledFiles,
    private readonly mainOnly: boolean,
  ) {}

  /** Has a folder compiled again the next time. */
  forget(folder: string): void {
    this.builds.delete(folder);
  }

  /** Each comes after those it builds on, and otherwise in the order given. */
  async read(
    wanted: readonly Wanted[],
    isEnabled: (id: string, builtIn: boolean) => boolean,
  ): Promise<Shelved[]> {
    const shelf: Shelved[] = wanted.map(({ folder, builtIn }) => ({
      package: this.packageIn(folder),
      builtIn,
    }));
    const packages = shelf.map((one) => one.package);
    this.builds = new Map([...this.builds].filter(([folder]) => wanted.some((one) => one.folder === folder)));
    await Promise.all(
      shelf.map(async (one) => {
        try {
          if (isEnabled(one.package.id, one.builtIn)) one.build = await this.build(one.package, packages);
        } catch (error) {
          one.fault = error instanceof PluginFault ? error : new PluginFault(messageOf(error));
        }
      }),
    );
    const ordered = inLoadOrder(shelf);
    await this.probeAll(ordered);
    return ordered;
  }

  /** A manifest that is half typed names no id, and the folder is still the plugin that it was. */
  private packageIn(folder: string): PluginPackage {
    const found = readPackage(folder);
    if (found.manifest) this.ids.set(folder, found.id);
    return { ...found, id: this.ids.get(folder) ?? found.id };
  }

  private build(one: PluginPackage, all: readonly PluginPackage[]): Promise<Build> | undefined {
    const dependencies = dependenciesOf(one, all);
    const inputs = JSON.stringify([one.manifest, dependencies]);
    if (one.manifest && this.builds.get(one.folder)?.inputs !== inputs)
      this.builds.set(one.folder, {
        inputs,
        build: buildPlugin(one.folder, one.manifest, dependencies, this.mainOnly),
      });
    return this.builds.get(one.folder)?.build;
  }

  /** The built-in plugins ship with the app and its tests, and a worker for each would only slow the start. */
  private async probeAll(shelf: readonly Shelved[]): Promise<void> {
    /** For each plugin that passed: it, after everything that it builds on. */
    const chains = new Map<string, Promise<RunningPlugin[] | undefined>>();
    const chainOf = async (one: Shelved, build: Build): Promise<RunningPlugin[] | undefined> => {
      const below = await Promise.all(build.manifest.sequoia.buildsOn.map((id) => chains.get(id)));
      if (below.some((chain) => !chain)) return undefined;
      const own = stamp(
        build,
        below.flatMap((chain) => chain?.at(-1) ?? []),
      );
      const chain = [...new Set(below.flatMap((part) => part ?? [])), own];
      one.fault = one.builtIn ? undefined : await this.probe(own, chain);
      if (one.fault) one.build = undefined;
      return one.build && chain;
    };
    for (const one of shelf) if (one.build) chains.set(one.build.id, chainOf(one, one.build));
    await Promise.all(chains.values());
  }

  private probe(
    own: RunningPlugin,
    chain: readonly RunningPlugin[],
  ): Promise<PluginFault | undefined> | undefined {
    const { id, main } = own;
    if (this.probes.get(id)?.stamp !== main.stamp) {
      this.files.add(own);
      const fault = probe(chain).then((harm) => harm && faultAt(this.files, id, harm.text, harm.stack));
      this.probes.set(id, { stamp: main.stamp, fault });
    }
    return this.probes.get(id)?.fault;
  }
}

function inLoadOrder(shelf: readonly Shelved[]): Shelved[] {
  const ordered: Shelved[] = [];
  const seen = new Set<Shelved>();
  const place = (one: Shelved | undefined): void => {
    if (!one || seen.size === seen.add(one).size) return;
    for (const id of one.package.manifest?.sequoia.buildsOn ?? [])
      place(shelf.find((other) => other.package.id === id));
    ordered.push(one);
  };
  for (const one of shelf) place(one);
  return ordered;
}
