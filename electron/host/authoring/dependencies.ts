import { exec } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Refusal, z } from '@sequoia/sdk';
import { ENTRIES, SHARED_MODULES } from '@sequoia/sdk/internal';
import { build } from 'esbuild';
import { withFile } from '../file-errors';
import type { Manifest } from '../plugins/manifest';

const NPM_INSTALL = 'npm install --omit=dev --ignore-scripts';
const NPM_PATIENCE_MS = 300_000;
/** Nothing else can be a folder directly in node_modules. */
const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*(?=\/|$)/;

const ranges = z.record(z.string(), z.string()).catch({});
const needsSchema = z.object({
  dependencies: ranges,
  optionalDependencies: ranges,
  peerDependencies: ranges,
});

function needsOf(folder: string): z.output<typeof needsSchema> {
  const file = join(folder, 'package.json');
  const text = (): string => (existsSync(file) ? readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : '{}');
  return withFile(file, () => needsSchema.parse(JSON.parse(text())));
}

/** Where Node would find a package from a folder. */
function locate(name: string, from: string): string | undefined {
  const path = join(from, 'node_modules', name);
  if (existsSync(path)) return realpathSync(path);
  return dirname(from) === from ? undefined : locate(name, dirname(from));
}

/** The packages that a plugin's entries import. As they are bundled, authors also list them as dev dependencies. */
async function importedBy(folder: string, { sequoia }: Manifest): Promise<string[]> {
  const result = await build({
    absWorkingDir: folder,
    entryPoints: ENTRIES.flatMap((entry) => sequoia[entry] ?? []).map((path) => resolve(folder, path)),
    outdir: 'unwritten',
    write: false,
    bundle: true,
    metafile: true,
    packages: 'external',
    tsconfigRaw: {},
    logLevel: 'silent',
    // A plugin that doesn't compile is told so when it is loaded.
  }).catch(() => undefined);
  const imports = Object.values(result?.metafile.inputs ?? {}).flatMap((input) => input.imports);
  return imports.flatMap(({ path, external }) => (external && PACKAGE_NAME.exec(path)?.[0]) || []);
}

/** Copies packages and all that they need, whether npm, pnpm or a workspace laid them out. Tools stay behind. */
async function copyPackages(names: readonly string[], source: string, into: string): Promise<void> {
  /** `above` says, nearest first, which package each node_modules that a copy can see has under each name. */
  const queue = [{ names, from: source, above: [{ folder: into, has: new Map<string, string>() }] }];
  for (const { names, from, above } of queue) {
    for (const name of names.filter((one) => PACKAGE_NAME.exec(one)?.[0] === one)) {
      const found = locate(name, from);
      const visible = above.find(({ has }) => has.has(name))?.has.get(name);
      if (!found || found === visible) continue;
      const parents = visible ? above : above.slice(-1);
      const folder = join(parents[0]?.folder ?? into, 'node_modules', name);
      parents[0]?.has.set(name, found);
      const filter = (path: string): boolean => !['node_modules', '.git'].includes(basename(path));
      await cp(found, folder, { recursive: true, dereference: true, filter });
      const next = Object.values(needsOf(found)).flatMap(Object.keys);
      queue.push({ names: next, from: found, above: [{ folder, has: new Map() }, ...parents] });
    }
  }
}

/** npm is shown these packages alone: it would look for the SDK and the other plugins, which no registry has. */
async function fetchPackages(wanted: Record<string, string>, source: string, into: string): Promise<void> {
  const kept = ['package.json', 'package-lock.json', '.npmrc']
    .map((name) => join(into, name))
    .flatMap((path) => (existsSync(path) ? { path, bytes: readFileSync(path) } : []));
  const dependencies = Object.fromEntries(
    Object.entries(wanted).map(([name, range]) => [
      name,
      range.startsWith('file:') ? `file:${resolve(source, range.slice('file:'.length))}` : range,
    ]),
  );
  const names = Object.keys(wanted).join(', ');
  // npm builds a package from git or from a folder by running its scripts, whatever it is told.
  const built = Object.entries(dependencies).find(([, range]) =>
    range.startsWith('file:')
      ? !/\.(tgz|tar\.gz)$/.test(range)
      : /^(?!npm:|https?:.*\.tgz$).*[:/\\]/.test(range),
  );
  if (built) {
    throw new Refusal(
      `Its dependency "${built[0]}" is not from a registry; run "npm install" in the plugin's folder, and add that folder`,
    );
  }
  writeFileSync(join(into, 'package.json'), JSON.stringify({ private: true, dependencies }));
  // The user's own settings choose the registry, and the programs that npm runs.
  rmSync(join(into, '.npmrc'), { force: true });
  try {
    // A fixed line, through a shell because npm is a batch file on Windows. That shell mustn't look in `into`.
    await promisify(exec)(`${NPM_INSTALL} --no-save --no-audit --no-fund --allow-git=none --loglevel=error`, {
      cwd: into,
      env: { ...process.env, NoDefaultCurrentDirectoryInExePath: '1' },
      timeout: NPM_PATIENCE_MS,
      windowsHide: true,
    });
  } catch (error) {
    const { stderr = '', killed } = error as { stderr?: string; killed?: boolean };
    const lines = stderr.split(/\r?\n/).map((line) => line.replace(/^npm (error|ERR!)/, '').trim());
    const cause = killed ? 'timed out' : lines.filter(Boolean).slice(0, 2).join('; ');
    throw new Refusal(
      `npm could not install ${names} (${cause}); run "npm install" in the plugin's folder, and add that folder`,
    );
  } finally {
    for (const { path, bytes } of kept) writeFileSync(path, bytes);
  }
}

/** Whether a package is neither one that the app supplies nor another plugin. */
function ownPackages(plugins: readonly string[]): (name: string) => boolean {
  const supplied: readonly string[] = [...Object.values(SHARED_MODULES).flat(), ...plugins];
  return (name) => !supplied.includes(name);
}

/** Gives a copy of a plugin those of its npm dependencies that the original has, and fetches none. */
export async function copyDependencies(
  into: string,
  manifest: Manifest,
  source: string,
  plugins: readonly string[],
): Promise<void> {
  const from = realpathSync(source);
  const { dependencies, optionalDependencies } = needsOf(into);
  const declared = Object.keys({ ...dependencies, ...optionalDependencies });
  await copyPackages(
    [...declared, ...(await importedBy(from, manifest))].filter(ownPackages(plugins)),
    from,
    into,
  );
}

/**
 * Gives a plugin that has been copied or unpacked into a folder its npm dependencies, running no script of
 * theirs. `source` is the folder it came from, if any, and `plugins` are the package names of other plugins.
 */
export async function supplyDependencies(
  into: string,
  manifest: Manifest,
  source: string | undefined,
  plugins: readonly string[],
): Promise<void> {
  const isOwn = ownPackages(plugins);
  const wanted = Object.entries(needsOf(into).dependencies).filter(([name]) => isOwn(name));
  const from = source && realpathSync(source);
  const isPresent = (name: string): boolean =>
    from ? locate(name, from) !== undefined : existsSync(join(into, 'node_modules', name));
  if (!wanted.every(([name]) => isPresent(name))) {
    await fetchPackages(Object.fromEntries(wanted), from ?? into, into);
  } else if (from) {
    await copyDependencies(into, manifest, from, plugins);
  }
}
