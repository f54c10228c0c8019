import { existsSync, realpathSync } from 'node:fs';
import { parse, resolve } from 'node:path';
import { type EntryName, SHARED_MODULES, type SourceProblem } from '@sequoia/sdk/internal';
import { type BuildFailure, build, type Message, type Plugin } from 'esbuild';
import { guardLoops } from './loop-guards';
import type { Manifest } from './manifest';

export interface CompiledEntry {
  /** The body of an `EntryFactory`. */
  code: string;
  css: string;
  /** Its sources are relative to the plugin's folder. */
  map: string;
}

export interface Compilation {
  entry: CompiledEntry;
  /** The files that went into it, relative to the plugin's folder. */
  sources: string[];
}

/** A main entry finds the same surroundings everywhere, and can't end the host by mistake. */
const WITHOUT_PROCESS: Record<string, string> = { process: 'undefined' };

/** Gives a view entry its own `EntryTimers` also where it names the window, so that what it starts ends with it. */
const VIEW_GLOBALS: Record<string, string> = Object.fromEntries([
  ...['setTimeout', 'setInterval', 'requestAnimationFrame', 'addEventListener'].flatMap((name) =>
    ['window', 'globalThis'].map((owner) => [`${owner}.${name}`, `__timers.${name}`]),
  ),
  ['document.addEventListener', '__timers.addDocumentListener'],
]);

/** What is wrong with a plugin, and where in its source, if that is known. */
export class PluginFault extends Error {
  constructor(
    cause: string,
    readonly problems: SourceProblem[] = [],
  ) {
    super(problems[0] ? `${problems[0].file}:${problems[0].line}: ${cause}` : cause);
  }
}

/** Leaves to the runtime the modules it supplies, and, in another entry, the plugin's own main entry. */
function linked(names: readonly string[], ownMain: { path: string; name: string } | undefined): Plugin {
  const withoutExtension = (path: string): string => path.replace(/\.[cm]?[jt]sx?$/, '');
  return {
    name: 'linked',
    setup(context) {
      // Each match is a round trip from esbuild's process, so relative paths match only if they may be main's.
      const stem = ownMain && parse(ownMain.path).name.replace(/\W+/g, '.+');
      context.onResolve({ filter: new RegExp(stem ? `^[^.]|${stem}` : '^[^.]') }, ({ path, resolveDir }) => {
        if (names.includes(path)) return { path, external: true };
        if (/^@sequoia\/sdk\//.test(path)) return { errors: [{ text: `This entry can't import "${path}"` }] };
        const isMain =
          ownMain && withoutExtension(resolve(resolveDir, path)) === withoutExtension(ownMain.path);
        return isMain && path.startsWith('.') ? { path: ownMain.name, external: true } : undefined;
      });
    },
  };
}

/** esbuild's words, with the mend where the usual cause is known. */
function explain({ text, notes }: Message): string {
  if (notes.some((note) => note.text.includes('built into node')))
    return `${text}; only a device entry may use Node's modules`;
  return /^Could not resolve "[@a-z](?!:)/.test(text)
    ? `${text}; install it in the plugin's folder with npm, or, if it is a plugin, add its id to "buildsOn"`
    : text;
}

function faultOf(errors: readonly Message[]): PluginFault {
  const problems = errors.flatMap((error) => {
    if (!error.location) return [];
    const { file, line, column, lineText } = error.location;
    // esbuild counts bytes, and editors count UTF-16 units.
    const before = Buffer.from(lineText).subarray(0, column).toString().length;
    return { file, line, column: before + 1, message: explain(error) };
  });
  return new PluginFault(problems[0]?.message ?? errors[0]?.text ?? 'it could not be compiled', problems);
}

/** Bundles one entry of a plugin. `dependencies` are the package names of the plugins it builds on. */
export async function compileEntry(
  givenFolder: string,
  manifest: Manifest,
  entry: EntryName,
  dependencies: readonly string[],
): Promise<Compilation | undefined> {
  const source = manifest.sequoia[entry];
  if (!source) return undefined;
  if (!existsSync(resolve(givenFolder, source)))
    throw new PluginFault(
      `its ${entry} entry ${source} doesn't exist; create it, or correct "${entry}" in package.json`,
    );
  // esbuild follows links, and its paths have to be comparable with these.
  const folder = realpathSync(givenFolder);
  const ownMain =
    entry === 'main' ? undefined : { path: resolve(folder, manifest.sequoia.main), name: manifest.name };
  const inNode = entry === 'device';
  try {
    const { outputFiles, metafile } = await build({
      absWorkingDir: folder,
      entryPoints: { compiled: resolve(folder, source) },
      outdir: '.',
      write: false,
      bundle: true,
      metafile: true,
      sourcemap: 'external',
      sourcesContent: false,
      format: 'cjs',
      platform: inNode ? 'node' : 'browser',
      target: ['node18', 'chrome114'],
      jsx: 'automatic',
      define: { main: WITHOUT_PROCESS, view: VIEW_GLOBALS, device: undefined }[entry],
      // No tsconfig above the plugin applies, so it compiles the same wherever it is installed.
      tsconfigRaw: {},
      banner: { js: '"use strict";' },
      logLevel: 'silent',
      plugins: [linked([...SHARED_MODULES[entry], ...dependencies], ownMain)],
    });
    const text = (ending: string): string =>
      outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
    // A device entry has a worker of its own, which is ended if it hangs.
    const sources = Object.keys(metafile.inputs);
    const code = inNode ? text('.js') : guardLoops(text('.js'), sources);
    // A package may have a module left out in browsers, which esbuild lists though it is no file.
    const files = sources.filter((source) => !source.startsWith('(disabled):'));
    return { entry: { code, css: text('.css'), map: text('.js.map') }, sources: files };
  } catch (error) {
    const { errors } = error as Partial<BuildFailure>;
    throw errors?.length ? faultOf(errors) : error;
  }
}
