/**
 * Run by the build: compiles the plugins that ship with the app, and makes the show of a first run. A plugin
 * that fails is left for the host to report.
 */
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES, pluginCalls } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import { dependenciesOf } from './build';
import { compileEntry } from './compile';
import { FIRST_STARTER, keepStarter } from './kept-starter';
import { readPackage } from './manifest';
import { Plugins } from './plugins';
import { keepCompiled, type Recipe } from './precompiled';

/** The machine may be busy with the rest of the build. */
const STARTER_PATIENCE_MS = 120_000;

const folders = readdirSync(appFiles.builtInPlugins).map((name) => join(appFiles.builtInPlugins, name));

async function compileAll(): Promise<void> {
  const packages = folders.map((folder) => readPackage(folder));
  rmSync(appFiles.precompiled, { recursive: true, force: true });
  await Promise.allSettled(
    packages.flatMap((one) =>
      ENTRIES.map(async (entry) => {
        if (!one.manifest) return;
        const recipe: Recipe = [one.folder, one.manifest, entry, dependenciesOf(one, packages)];
        const compilation = await compileEntry(...recipe);
        if (compilation) keepCompiled(recipe, compilation);
      }),
    ),
  );
}

async function makeFirstShow(): Promise<void> {
  const plugins = await Plugins.load({
    folders: () => folders.map((folder) => ({ folder, builtIn: true })),
    disabled: () => [],
    reservedCommands: new Set(),
    mainOnly: true,
  });
  pluginCalls.patiently(STARTER_PATIENCE_MS, () => keepStarter(plugins, FIRST_STARTER));
}

void compileAll().then(makeFirstShow);
