import { existsSync, readdirSync } from 'node:fs';
import { basename, join, parse } from 'node:path';
import type { PackedPlugin } from '@sequoia/sdk/internal';
import gt from 'semver/functions/gt';
import valid from 'semver/functions/valid';
import { allPackages } from '../authoring/install';
import { builtInPackages } from '../authoring/plugin-ids';
import type { Home } from '../home';
import { packagesIn, readPackage } from '../plugins/manifest';
import { SHOW_EXTENSION } from '../storage/show-text';

/** A stranger wrote these, and they are shown beside a warning that they must not push out of sight. */
const LONGEST = { version: 40, description: 300 };

/** The latest first. A show that has been renamed takes those that no other show is named for. */
function pluginFolders(showPath: string): string[] {
  const { dir, name } = parse(showPath);
  const all = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => {
      const [, stem, number = 1] = /^(.+) plugins(?: (\d+))?$/.exec(entry.name) ?? [];
      return stem ? { folder: join(dir, entry.name), stem: stem.normalize(), number: Number(number) } : [];
    })
    .sort((a, b) => b.number - a.number);
  const own = all.filter(({ stem }) => stem === name.normalize());
  const unowned = all.filter(({ stem }) => !existsSync(join(dir, stem + SHOW_EXTENSION)));
  return (own.length > 0 ? own : unowned).map(({ folder }) => folder);
}

/** The plugins that came with a show and are not installed, or only in an older version. Only manifests are read. */
export function packedPlugins(home: Home, showPath: string): PackedPlugin[] {
  let folders: string[];
  try {
    folders = pluginFolders(showPath).flatMap(packagesIn);
  } catch {
    // A folder that can't be listed offers nothing.
    return [];
  }
  if (folders.length === 0) return [];
  const installed = allPackages(home);
  const seen = new Set(builtInPackages().map(({ id }) => id));
  return folders.map(readPackage).flatMap(({ id, folder, manifest }) => {
    if (!manifest || basename(folder) !== id || seen.has(id)) return [];
    seen.add(id);
    const present = installed.find((one) => one.id === id);
    const replaces = present?.manifest?.version;
    if (present && !(valid(replaces) && valid(manifest.version) && gt(manifest.version, replaces ?? '')))
      return [];
    const version = manifest.version.slice(0, LONGEST.version);
    return {
      path: folder,
      id,
      version,
      description: manifest.description.slice(0, LONGEST.description),
      replaces,
    };
  });
}
