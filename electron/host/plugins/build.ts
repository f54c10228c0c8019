import { createHash } from 'node:crypto';
import { ENTRIES, type EntryName } from '@sequoia/sdk/internal';
import { type CompiledEntry, compileEntry, PluginFault } from './compile';
import type { Manifest, PluginPackage } from './manifest';
import { precompiled, type Recipe } from './precompiled';

type Entries<Entry> = Partial<Record<EntryName, Entry>> & { main: Entry };

/** One version of a plugin, compiled. */
export interface Build {
  id: string;
  manifest: Manifest;
  entries: Entries<CompiledEntry>;
  /** Of all its entries. */
  hash: string;
}

export interface StampedEntry extends CompiledEntry {
  stamp: string;
  /** Where the host serves it, which is also its name in stack traces. */
  address: string;
}

/** A build as it is linked to what it builds on. It is plain data, and can be sent to a worker. */
export interface RunningPlugin extends Entries<StampedEntry> {
  id: string;
  packageName: string;
  buildsOn: string[];
  /** The binding types that its manifest says it has drivers for. */
  drives?: string[];
}

const hashOf = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);

const digests = new WeakMap<CompiledEntry, string>();

/** An entry is megabytes of text, and is stamped again in each round of linking. */
function digestOf(entry: CompiledEntry | undefined): string | undefined {
  if (entry && !digests.has(entry)) {
    const hash = createHash('sha256');
    for (const text of [entry.code, entry.css, entry.map]) hash.update(`${text.length} `).update(text);
    digests.set(entry, hash.digest('hex'));
  }
  return entry && digests.get(entry);
}

/** Refuses a package that can't stand among the others, and returns the package names it may import. */
export function dependenciesOf(one: PluginPackage, all: readonly PluginPackage[]): string[] {
  const { id, folder, manifest, fault } = one;
  if (!manifest) throw new PluginFault(fault);
  const namesake = all.find((other) => other.id === id);
  if (namesake !== one)
    throw new PluginFault(`${namesake?.folder} has the same id; rename or remove ${folder}`);
  const twin = all.find((other) => other.manifest?.name === manifest.name);
  if (twin !== one)
    throw new PluginFault(`${twin?.folder} has the same package name; change "name" in ${folder}`);
  const seen = new Set<string>();
  const follow = (path: string[]): void => {
    for (const next of all.find((other) => other.id === path.at(-1))?.manifest?.sequoia.buildsOn ?? []) {
      if (next === id)
        throw new PluginFault(`it builds on itself (${[...path, id].join(' → ')}); break the cycle`);
      if (seen.size < seen.add(next).size) follow([...path, next]);
    }
  };
  follow([id]);
  return manifest.sequoia.buildsOn.map((needed) => {
    const found = all.find((other) => other.id === needed);
    if (!found) throw new PluginFault(`it builds on "${needed}"; install that plugin`);
    if (!found.manifest)
      throw new PluginFault(`it builds on "${needed}", which didn't load; mend that one first`);
    return found.manifest.name;
  });
}

/** With `mainOnly`, for a reader that neither draws nor drives, the other entries are left out. */
export async function buildPlugin(
  folder: string,
  manifest: Manifest,
  dependencies: readonly string[],
  mainOnly: boolean,
): Promise<Build> {
  const [main, view, device] = await Promise.all(
    ENTRIES.map(async (entry) => {
      if (mainOnly && entry !== 'main') return undefined;
      const recipe: Recipe = [folder, manifest, entry, dependencies];
      return precompiled(recipe) ?? (await compileEntry(...recipe))?.entry;
    }),
  );
  if (!main) throw new PluginFault('its manifest names no main entry; set "main" under "sequoia"');
  const entries = { main, view, device };
  return { id: manifest.sequoia.id, manifest, entries, hash: hashOf([main, view, device].map(digestOf)) };
}

/** `below` are the plugins that it builds on. Whatever is stamped the same need not be run again. */
export function stamp({ id, manifest, entries }: Build, below: readonly RunningPlugin[]): RunningPlugin {
  const stamped = (name: EntryName, entry: CompiledEntry, on: unknown): StampedEntry => {
    const stamp = hashOf(digestOf(entry), on);
    return { ...entry, stamp, address: `/plugins/${id}/${name}-${stamp}.js` };
  };
  const main = stamped('main', entries.main, [manifest.name, below.map((one) => one.main.stamp)]);
  return {
    id,
    packageName: manifest.name,
    buildsOn: manifest.sequoia.buildsOn,
    drives: manifest.sequoia.drives,
    main,
    view: entries.view && stamped('view', entries.view, main.stamp),
    device: entries.device && stamped('device', entries.device, [main.stamp, manifest.sequoia.drives]),
  };
}
