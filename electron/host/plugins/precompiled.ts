import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { EntryName } from '@sequoia/sdk/internal';
import { appFiles } from '../app-files';
import type { Compilation, CompiledEntry } from './compile';
import type { Manifest } from './manifest';

/** What an entry is compiled from. */
export type Recipe = [folder: string, manifest: Manifest, entry: EntryName, dependencies: readonly string[]];

const fileOf = ([, { sequoia }, entry]: Recipe): string =>
  join(appFiles.precompiled, `${sequoia.id}.${entry}.json`);

/** Without the libraries' files, which an installed app lacks. In a clone, a new lock file brings a new build. */
function hashOf([folder, ...settings]: Recipe, sources: readonly string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const source of sources.filter((path) => !path.includes('node_modules/')))
    hash.update(`\0${source}\0`).update(readFileSync(join(folder, source)));
  return hash.digest('hex');
}

/** Keeps an entry with the app, as it is built, which spares each start from compiling it. */
export function keepCompiled(recipe: Recipe, compilation: Compilation): void {
  mkdirSync(appFiles.precompiled, { recursive: true });
  writeFileSync(
    fileOf(recipe),
    JSON.stringify({ ...compilation, hash: hashOf(recipe, compilation.sources) }),
  );
}

/** The entry that was kept, unless there is none or any of the plugin's files that went into it has changed. */
export function precompiled(recipe: Recipe): CompiledEntry | undefined {
  try {
    const { entry, sources, hash } = JSON.parse(readFileSync(fileOf(recipe), 'utf8')) as Compilation & {
      hash: string;
    };
    return hash === hashOf(recipe, sources) ? entry : undefined;
  } catch {
    return undefined;
  }
}
