import { Console } from 'node:console';
import { compileFunction } from 'node:vm';
import * as sdk from '@sequoia/sdk';
import { type EntryFactory, Linker, messageOf, type PluginSummary } from '@sequoia/sdk/internal';
import * as zod from 'zod';
import { type CompiledEntry, compileEntry } from './compile';
import { findPackages, type PluginPackage } from './manifest';

interface LoadedPlugin extends PluginSummary {
  main?: CompiledEntry;
  view?: CompiledEntry;
}

export interface Plugins {
  registry: sdk.Registry;
  /** In load order, with those that failed. */
  list: LoadedPlugin[];
}

/** What a plugin prints must not end up in the JSON on stdout. */
const pluginConsole = new Console(process.stderr);

function sharedModule(name: string): unknown {
  // three takes long to start, and few main entries want it.
  if (name === 'three') return require('three');
  return name === 'zod' ? zod : name === '@sequoia/sdk' ? sdk : undefined;
}

async function compile(
  one: PluginPackage,
  all: readonly PluginPackage[],
  views: boolean,
): Promise<LoadedPlugin> {
  const { id, folder, manifest, fault } = one;
  const summary = { id, packageName: manifest?.name ?? id, description: manifest?.description ?? '' };
  if (!manifest) return { ...summary, status: fault };
  const namesake = all.find((other) => other.id === id);
  if (namesake !== one)
    return { ...summary, status: `${namesake?.folder} has the same id; rename or remove ${folder}` };
  const twin = all.find((other) => other.manifest?.name === manifest.name);
  if (twin !== one)
    return { ...summary, status: `${twin?.folder} has the same package name; change "name" in ${folder}` };
  const missing = manifest.sequoia.buildsOn.find((needed) => !all.some((other) => other.id === needed));
  if (missing) return { ...summary, status: `it builds on "${missing}"; install that plugin` };
  const dependencies = all.flatMap((other) =>
    manifest.sequoia.buildsOn.includes(other.id) ? (other.manifest?.name ?? other.id) : [],
  );
  try {
    const [main, view] = await Promise.all([
      compileEntry(folder, manifest, 'main', dependencies),
      views ? compileEntry(folder, manifest, 'view', dependencies) : undefined,
    ]);
    return { ...summary, status: 'ok', main, view };
  } catch (error) {
    return { ...summary, status: messageOf(error) };
  }
}

/**
 * Compiles and registers the plugins in some folders, each after those it builds on. One that fails is
 * listed with the reason, and the others load. Built-in plugins come this way too.
 */
export async function loadPlugins(
  folders: readonly string[],
  { reservedCommands, views }: { reservedCommands: ReadonlySet<string>; views: boolean },
): Promise<Plugins> {
  const packages = findPackages(folders);
  const compiled = await Promise.all(packages.map((one) => compile(one, packages, views)));
  const registry = new sdk.Registry(reservedCommands);
  const linker = new Linker(sharedModule);
  const list: LoadedPlugin[] = [];

  const load = (plugin: LoadedPlugin, chain: readonly string[]): void => {
    if (list.includes(plugin)) return;
    try {
      for (const id of plugin.main
        ? (packages[compiled.indexOf(plugin)]?.manifest?.sequoia.buildsOn ?? [])
        : []) {
        const path = [...chain, plugin.id];
        if (path.includes(id))
          throw new Error(`it builds on itself (${[...path, id].join(' → ')}); break the cycle`);
        const needed = compiled.find((other) => other.id === id);
        if (needed) load(needed, path);
        if (needed?.status !== 'ok') throw new Error(`it builds on "${id}", which didn't load`);
      }
      if (plugin.main) {
        const run = compileFunction(plugin.main.code, ['require', 'module', 'console'], {
          filename: `${plugin.id}/main.js`,
        });
        const factory: EntryFactory = (require, module) => run(require, module, pluginConsole);
        registry.add(plugin.id, linker.main(plugin.packageName, factory));
      }
    } catch (error) {
      plugin.status = messageOf(error);
    }
    list.push(plugin);
  };
  for (const plugin of compiled) load(plugin, []);
  return { registry, list };
}
