import { readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { z } from '@sequoia/sdk';
import { type PluginSummary, SHARED_MODULES, type StudioTypes } from '@sequoia/sdk/internal';
import { readPackage } from '../plugins/manifest';
import { filesUnder } from './plugin-folder';

const MAX_TYPE_FILES = 3000;
const MAX_TYPE_BYTES = 15_000_000;
/** Of any kind, so that a package with a great many files and no types is soon left. */
const MAX_LOOKED_AT = 20_000;

const DECLARATIONS = /\.d\.[cm]?ts$|(^|\/)package\.json$/;
const SOURCES = /(?<!\.test|\.fixture)\.([cm]?[jt]s|[jt]sx|json)$/;
const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;

const names = z.record(z.string(), z.unknown()).catch({});
const dependenciesSchema = z.object({ dependencies: names, devDependencies: names });

/** What the app supplies has the app's types, whichever version the plugin has installed. */
const isSupplied = (name: string): boolean =>
  Object.values(SHARED_MODULES).some((modules: readonly string[]) =>
    modules.includes(name.replace(/^@types\//, '')),
  );

/** Of the development dependencies only types count: the rest are tools, which no entry imports. */
async function dependenciesIn(folder: string, isPlugin: boolean): Promise<string[]> {
  try {
    const text = await readFile(join(folder, 'package.json'), 'utf8');
    const { dependencies, devDependencies } = dependenciesSchema.parse(
      JSON.parse(text.replace(/^\uFEFF/, '')),
    );
    const types = Object.keys(devDependencies).filter((name) => isPlugin && name.startsWith('@types/'));
    return [...Object.keys(dependencies), ...types].filter(
      (name) => PACKAGE_NAME.test(name) && !isSupplied(name),
    );
  } catch {
    return [];
  }
}

/** Finds a package as Node does, but only inside the plugin's folder. */
async function findPackage(root: string, from: string, name: string): Promise<string | undefined> {
  for (let folder = from; (folder + sep).startsWith(root + sep); folder = dirname(folder)) {
    const found = await realpath(join(folder, 'node_modules', name)).catch(() => undefined);
    if (found) return found.startsWith(root + sep) ? found : undefined;
  }
  return undefined;
}

/** The source of the plugins that one builds on, and the declarations of the npm packages that it has installed. */
export async function importedTypes(
  plugin: PluginSummary,
  all: readonly PluginSummary[],
): Promise<StudioTypes> {
  const types: StudioTypes = { files: {}, truncated: false };
  const spent = { looked: 0, files: 0, bytes: 0 };
  const take = async (name: string, folder: string, wanted: RegExp): Promise<void> => {
    for await (const path of filesUnder(folder)) {
      types.truncated ||= ++spent.looked > MAX_LOOKED_AT || spent.files >= MAX_TYPE_FILES;
      if (types.truncated) return;
      const found = wanted.test(path) && (await stat(join(folder, path)).catch(() => undefined));
      if (!found) continue;
      spent.files++;
      spent.bytes += found.size;
      if (spent.bytes > MAX_TYPE_BYTES) types.truncated = true;
      else
        types.files[`node_modules/${name}/${path}`] = await readFile(join(folder, path), 'utf8').catch(
          () => '',
        );
    }
  };

  const seen = new Set<string>();
  const below = new Set(plugin.buildsOn);
  for (const id of below) {
    const other = all.find((one) => one.id === id);
    const manifest = other && other !== plugin ? readPackage(other.folder).manifest : undefined;
    if (!other || !manifest) continue;
    for (const next of other.buildsOn) below.add(next);
    const { name, sequoia } = manifest;
    seen.add(name);
    await take(name, other.folder, SOURCES);
    types.files[`node_modules/${name}/package.json`] = JSON.stringify({ name, types: sequoia.main });
  }

  const root = await realpath(plugin.folder);
  const packages = [root];
  for (const from of packages) {
    for (const name of await dependenciesIn(from, from === root)) {
      const folder = seen.size < seen.add(name).size && (await findPackage(root, from, name));
      if (!folder || types.truncated) continue;
      packages.push(folder);
      await take(name, folder, DECLARATIONS);
    }
  }
  return types;
}
