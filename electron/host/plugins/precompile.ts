/** Run by the build: compiles the plugins that ship with the app. One that fails is left for the host to report. */
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import { dependenciesOf } from './build';
import { compileEntry } from './compile';
import { readPackage } from './manifest';
import { keepCompiled, type Recipe } from './precompiled';

const packages = readdirSync(appFiles.builtInPlugins).map((name) =>
  readPackage(join(appFiles.builtInPlugins, name)),
);
rmSync(appFiles.precompiled, { recursive: true, force: true });
void Promise.allSettled(
  packages.flatMap((one) =>
    ENTRIES.map(async (entry) => {
      if (!one.manifest) return;
      const recipe: Recipe = [one.folder, one.manifest, entry, dependenciesOf(one, packages)];
      const compilation = await compileEntry(...recipe);
      if (compilation) keepCompiled(recipe, compilation);
    }),
  ),
);
