import {
  cpSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { Refusal } from '@sequoia/sdk';
import { ENTRIES, type EntryName } from '@sequoia/sdk/internal';
import type { ReadEntry } from 'tar';
import { errorCode, withFile } from '../file-errors';
import type { Home } from '../home';
import { type Manifest, type PluginPackage, packagesIn, pluginId, readPackage } from '../plugins/manifest';
import { supplyDependencies } from './dependencies';
import { backupFolder } from './plugin-backups';
import { builtInPackages, refuseUnfitId } from './plugin-ids';
import { copyFolder, readArchive, unpackArchive } from './unpack';

/** What a package says of itself. */
export interface PackageDescription {
  id: string;
  packageName: string;
  version: string;
  description: string;
  buildsOn: string[];
  entries: EntryName[];
}

export interface InstalledPlugin extends PackageDescription {
  folder: string;
  /** Where the version that it replaced is kept. */
  backup: string | null;
}

/** `replace` would get past this refusal. */
export class AlreadyInstalled extends Refusal {}

/** `top` is the path, in an archive, of the folder that holds the package. A folder has none. */
interface Source {
  manifest: Manifest;
  top?: string[];
}

function manifestIn(folder: string, shownAs = folder): Manifest {
  const { manifest, fault } = readPackage(folder);
  if (!manifest) throw new Refusal(fault.replace(folder, () => shownAs));
  return manifest;
}

async function readSource(source: string): Promise<Source> {
  if (withFile(source, () => statSync(source).isDirectory())) return { manifest: manifestIn(source) };
  let found: { top: string[]; bytes: Buffer } | undefined;
  const keep = async (top: string[], entry: ReadEntry): Promise<void> => {
    const bytes = await entry.concat();
    if (!found || top.length < found.top.length) found = { top, bytes };
  };
  await readArchive(source, (parts, entry) =>
    parts.length <= 2 && parts.at(-1) === 'package.json' ? keep(parts.slice(0, -1), entry) : undefined,
  );
  if (!found) throw new Refusal(`${source} holds no package.json`);
  const scratch = mkdtempSync(join(tmpdir(), 'sequoia-package-'));
  try {
    writeFileSync(join(scratch, 'package.json'), found.bytes);
    return { manifest: manifestIn(scratch, source), top: found.top };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function describe({ name, version, description, sequoia }: Manifest): PackageDescription {
  const entries = ENTRIES.filter((entry) => sequoia[entry]);
  return { id: sequoia.id, packageName: name, version, description, buildsOn: sequoia.buildsOn, entries };
}

/** Reads a folder or a .tgz, and runs none of its code. */
export async function describePackage(source: string): Promise<PackageDescription> {
  return describe((await readSource(resolve(source))).manifest);
}

const installedIn = (home: Home): PluginPackage[] => packagesIn(home.folder('plugins')).map(readPackage);

export const allPackages = (home: Home): PluginPackage[] => [...builtInPackages(), ...installedIn(home)];

/** Also true of a link whose target is gone. */
const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

/** The folder of the plugin with an id, or else whatever is left under that name. */
function folderOf(home: Home, id: string): string | undefined {
  const installed = installedIn(home);
  const named = join(home.folder('plugins'), id);
  const isLeftover =
    pluginId.safeParse(id).success && isThere(named) && !installed.some((one) => one.folder === named);
  return installed.find((one) => one.id === id)?.folder ?? (isLeftover ? named : undefined);
}

/** Takes a folder out of the plugins. Returns where it is kept; a link is only unlinked. */
function retire(home: Home, id: string, folder: string): string | null {
  return withFile(folder, () => {
    if (lstatSync(folder).isSymbolicLink()) {
      unlinkSync(folder);
      return null;
    }
    const backup = join(backupFolder(home, id), id);
    try {
      renameSync(folder, backup);
    } catch (error) {
      if (errorCode(error) !== 'EXDEV') throw error;
      cpSync(folder, backup, { recursive: true, verbatimSymlinks: true });
      rmSync(folder, { recursive: true });
    }
    return backup;
  });
}

/** The installed version that a package would replace. Refuses a package that has no place. */
function makeRoom(home: Home, { name, sequoia: { id } }: Manifest, replace: boolean): string | undefined {
  refuseUnfitId(id);
  const twin = allPackages(home).find((one) => one.id !== id && one.manifest?.name === name);
  if (twin)
    throw new Refusal(`The plugin "${twin.id}" has the same package name, ${name}; change one of them`);
  const previous = folderOf(home, id);
  if (previous && !replace)
    throw new AlreadyInstalled(`"${id}" is already installed; remove it first, or replace it`);
  const folder = join(home.folder('plugins'), id);
  if (folder !== previous && isThere(folder))
    throw new Refusal(`${folder} holds another plugin; rename that folder`);
  return previous;
}

/**
 * Installs a folder or a .tgz, running none of its code. With `link`, the folder is used where it is. The
 * plugin appears whole or not at all, and one that it replaces goes to the backups.
 */
export async function installPlugin(
  home: Home,
  givenSource: string,
  { link = false, replace = false }: { link?: boolean; replace?: boolean } = {},
): Promise<InstalledPlugin> {
  const source = resolve(givenSource);
  const { manifest, top } = await readSource(source);
  if (link && top) throw new Refusal(`${source} is an archive, and only a folder can be linked`);
  const { id } = manifest.sequoia;
  const root = home.folder('plugins');
  const replaced = makeRoom(home, manifest, replace);
  const isCopy = replaced && !lstatSync(replaced).isSymbolicLink();
  if (link && isCopy && !relative(realpathSync(replaced), realpathSync(source)).startsWith('..'))
    throw new Refusal(`${source} is the installed plugin itself`);

  const staging = withFile(root, () => {
    mkdirSync(root, { recursive: true });
    return mkdtempSync(join(root, '.installing-'));
  });
  try {
    const staged = join(staging, id);
    // Windows lets anyone make a junction, and other systems ignore the type.
    if (link) withFile(source, () => symlinkSync(realpathSync(source), staged, 'junction'));
    else {
      await (top ? unpackArchive(source, top, staged) : copyFolder(source, staged));
      if (JSON.stringify(manifestIn(staged, source)) !== JSON.stringify(manifest))
        throw new Refusal(`${source} has more than one package.json, or changed while it was read`);
      const plugins = allPackages(home).flatMap((one) => one.manifest?.name ?? []);
      await supplyDependencies(staged, manifest, top ? undefined : source, plugins);
    }
    // Again, since copying takes time.
    const previous = makeRoom(home, manifest, replace);
    const backup = previous ? retire(home, id, previous) : null;
    const folder = join(root, id);
    withFile(folder, () => renameSync(staged, folder));
    return { ...describe(manifest), folder, backup };
  } finally {
    await rm(staging, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Moves a plugin to the backups, and says where. A linked one is only unlinked, and has no backup. */
export function removePlugin(home: Home, id: string): { id: string; backup: string | null } {
  const folder = folderOf(home, id);
  if (folder) return { id, backup: retire(home, id, folder) };
  if (builtInPackages().some((one) => one.id === id))
    throw new Refusal(`"${id}" is built in, and can't be removed`);
  throw new Refusal(`No plugin "${id}" is installed`);
}
