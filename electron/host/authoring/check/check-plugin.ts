import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { sameJson } from '@sequoia/sdk/internal';
import { BUILT_IN_COMMANDS } from '../../commands/command-registry';
import { withFile } from '../../file-errors';
import type { Home } from '../../home';
import { type PluginPackage, packagesIn, readPackage } from '../../plugins/manifest';
import { Plugins } from '../../plugins/plugins';
import { builtInPackages } from '../plugin-ids';
import { exercise } from './exercise';
import type { Finding } from './finding';
import { typeCheck } from './type-check';

/** Those of some packages that one builds on, however indirectly. */
function foundations(own: PluginPackage, all: readonly PluginPackage[]): PluginPackage[] {
  const found = new Set([own]);
  for (const { manifest } of found) {
    for (const id of manifest?.sequoia.buildsOn ?? []) found.add(all.find((one) => one.id === id) ?? own);
  }
  return [...found].slice(1);
}

async function load(
  own: PluginPackage,
  builtIns: readonly PluginPackage[],
  below: readonly PluginPackage[],
): Promise<Finding[]> {
  const plugins = await Plugins.load({
    folders: () =>
      [...new Set([...builtIns, ...below, own])].map((one) => ({
        folder: one.folder,
        builtIn: builtIns.includes(one),
      })),
    disabled: () => [],
    reservedCommands: BUILT_IN_COMMANDS,
  });
  const { status = 'ok', problems = [] } = plugins.list.find((one) => one.folder === own.folder) ?? {};
  if (problems.length > 0)
    return problems.map(({ message, ...place }) => ({ level: 'error', message, place }));
  const running = plugins.running.find((one) => one.id === own.id);
  return status === 'ok' && running ? exercise(plugins, running) : [{ level: 'error', message: status }];
}

/**
 * Loads the plugin in a folder beside the built-in ones and those in `home` that it builds on, type-checks it
 * and exercises its types. This runs its main entry in this thread, so it is for a process of its own.
 */
export async function checkPlugin(
  home: Home,
  givenFolder: string,
): Promise<{ id: string; findings: Finding[] }> {
  const folder = withFile(givenFolder, () => realpathSync(givenFolder));
  const own = readPackage(folder);
  const { id, manifest } = own;
  if (!manifest) return { id, findings: [{ level: 'error', message: own.fault }] };

  const builtIns = builtInPackages().filter((one) => realpathSync(one.folder) !== folder);
  const installed = packagesIn(home.folder('plugins'))
    .map(readPackage)
    .filter((one) => one.id !== id);
  const below = foundations(own, [...builtIns, ...installed]);
  const mains = below.flatMap((one) =>
    one.manifest ? [[one.manifest.name, resolve(one.folder, one.manifest.sequoia.main)]] : [],
  );
  const [typed, loaded] = await Promise.all([
    typeCheck(folder, manifest, Object.fromEntries(mains)),
    load(own, builtIns, below),
  ]);
  // Both compilers see a slip of syntax, or a package that is missing.
  const news = typed.filter(({ place }) => !place || !loaded.some((one) => sameJson(one.place, place)));
  return { id, findings: [...loaded, ...news] };
}
