import { resolve } from 'node:path';
import { SHARED_MODULES } from '@sequoia/sdk/internal';
import { type BuildFailure, build, type Plugin } from 'esbuild';
import type { Manifest } from './manifest';

export interface CompiledEntry {
  /** The body of a `(require, module)` function. */
  code: string;
  css: string;
}

/** Leaves to the runtime the modules it supplies, and, in a view entry, the plugin's own main entry. */
function linked(names: readonly string[], ownMain: { path: string; name: string } | undefined): Plugin {
  const withoutExtension = (path: string): string => path.replace(/\.[cm]?[jt]sx?$/, '');
  return {
    name: 'linked',
    setup(context) {
      context.onResolve({ filter: /./ }, ({ path, resolveDir }) => {
        if (names.includes(path)) return { path, external: true };
        const isMain =
          ownMain && withoutExtension(resolve(resolveDir, path)) === withoutExtension(ownMain.path);
        return isMain && path.startsWith('.') ? { path: ownMain.name, external: true } : undefined;
      });
    },
  };
}

/** Bundles one entry of a plugin. `dependencies` are the package names of the plugins it builds on. */
export async function compileEntry(
  folder: string,
  manifest: Manifest,
  entry: 'main' | 'view',
  dependencies: readonly string[],
): Promise<CompiledEntry | undefined> {
  const source = manifest.sequoia[entry];
  if (!source) return undefined;
  const ownMain =
    entry === 'view' ? { path: resolve(folder, manifest.sequoia.main), name: manifest.name } : undefined;
  try {
    const { outputFiles } = await build({
      absWorkingDir: folder,
      entryPoints: [resolve(folder, source)],
      outdir: 'out',
      write: false,
      bundle: true,
      format: 'cjs',
      platform: 'browser',
      target: ['node18', 'chrome114'],
      jsx: 'automatic',
      // No tsconfig above the plugin applies, so it compiles the same wherever it is installed.
      tsconfigRaw: {},
      banner: { js: '"use strict";' },
      logLevel: 'silent',
      plugins: [linked([...SHARED_MODULES[entry], ...dependencies], ownMain)],
    });
    const text = (ending: string): string =>
      outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
    return { code: text('.js'), css: text('.css') };
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first) throw error;
    const place = first.location ? `${first.location.file}:${first.location.line}: ` : '';
    throw new Error(`${place}${first.text}`);
  }
}
