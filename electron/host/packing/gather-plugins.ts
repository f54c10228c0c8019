import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Show } from '@sequoia/sdk';
import { allTracks, extensionOf, pluginOf, type Registry } from '@sequoia/sdk/internal';
import { copyDependencies } from '../authoring/dependencies';
import { allPackages } from '../authoring/install';
import { builtInPackages } from '../authoring/plugin-ids';
import { copyFolder } from '../authoring/unpack';
import { causeOf } from '../file-errors';
import type { PackOrder } from './gather-media';
import { Places, portablePath } from './names';
import type { ZipSource } from './zip-writer';

/** Where authors keep tokens and keys. Names that begin with a dot, such as `.env` and `.npmrc`, stay behind too. */
const PRIVATE = /\.(env|pem|key|p12|pfx)$|^id_(rsa|ecdsa|ed25519)$/i;

function typesIn({ objects, songs }: Show): Set<string> {
  const bindings = songs.flatMap((song) => song.bindings);
  const tracks = bindings.flatMap(allTracks);
  const items = [
    objects,
    bindings,
    bindings.flatMap(({ takes }) => takes),
    tracks,
    tracks.flatMap(({ sections }) => Object.values(sections)),
  ];
  return new Set(items.flatMap((list) => list.map(({ type }) => type)));
}

/** The plugins that place or read the show's kinds of file. */
function pluginsOfMedia({ media }: Show, registry: Registry): string[] {
  const kinds = new Set(media.map(({ path }) => extensionOf(path)));
  const fits = ({ extensions }: { extensions: readonly string[] }): boolean =>
    extensions.some((one) => kinds.has(one));
  return [
    ...[...registry.mediaHandlers].map(([key, one]) => fits(one) && registry.ownerOf('mediaHandlers', key)),
    ...[...registry.readers].map(([key, one]) => fits(one.reader) && registry.ownerOf('readers', key)),
  ].flatMap((id) => id || []);
}

async function filesIn(folder: string, path: string): Promise<ZipSource[]> {
  const files: ZipSource[] = [];
  for (const name of (await readdir(folder)).sort()) {
    if (name.startsWith('.') || PRIVATE.test(name)) continue;
    const file = join(folder, name);
    const found = await stat(file);
    if (found.isDirectory()) files.push(...(await filesIn(file, `${path}/${name}`)));
    else files.push({ path: `${path}/${name}`, file, size: found.size, mtime: found.mtime, compress: true });
  }
  return files;
}

/**
 * The installed plugins that a show needs, with those that they build on. Each is copied into `scratch` with the npm
 * packages that it uses, so that it installs where there is no network.
 */
export async function gatherPlugins(
  { show, registry, home }: PackOrder,
  folder: string,
  scratch: string,
): Promise<{ ids: string[]; sources: ZipSource[]; notes: string[] }> {
  const packages = allPackages(home);
  const packageNames = packages.flatMap(({ manifest }) => manifest?.name ?? []);
  const builtIn = new Set(builtInPackages().map(({ id }) => id));
  const types = typesIn(show);
  const drivers = packages.filter(({ manifest }) =>
    manifest?.sequoia.drives?.some((type) => types.has(type)),
  );
  const needed = new Set([
    ...[...types].map(pluginOf),
    ...pluginsOfMedia(show, registry),
    ...drivers.map(({ id }) => id),
  ]);
  const gathered = { ids: [] as string[], sources: [] as ZipSource[], notes: [] as string[] };
  const places = new Places();
  // The set grows as it is walked.
  for (const id of needed) {
    if (builtIn.has(id)) continue;
    const found = packages.find((one) => one.id === id);
    try {
      if (!found?.manifest) throw new Error(found?.fault ?? 'it is not installed here');
      for (const other of found.manifest.sequoia.buildsOn) needed.add(other);
      const copy = join(scratch, id);
      await copyFolder(found.folder, copy);
      await copyDependencies(copy, found.manifest, found.folder, packageNames);
      for (const source of await filesIn(copy, `${folder}/${id}`)) {
        if (portablePath(source.path) === source.path && places.take(source.path))
          gathered.sources.push(source);
        else gathered.notes.push(`${source.path} is left out, as Windows can't keep its name`);
      }
      gathered.ids.push(id);
    } catch (error) {
      gathered.notes.push(`The plugin "${id}" is left out: ${causeOf(error)}`);
    }
  }
  return gathered;
}
