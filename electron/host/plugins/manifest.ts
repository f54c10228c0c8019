import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from '@sequoia/sdk';
import satisfies from 'semver/functions/satisfies';
import sdkPackage from '../../../sdk/package.json';
import { causeOf } from '../file-errors';
import { firstIssue } from '../first-issue';

const pluginId = z.string().regex(/^[a-z][a-z0-9-]*$/, 'use lower-case letters, digits and dashes');

const manifestSchema = z.object({
  name: z.string().min(1),
  description: z.string().default(''),
  sequoia: z.object({
    id: pluginId,
    sdk: z.string(),
    buildsOn: z.array(pluginId).default([]),
    main: z.string(),
    view: z.string().optional(),
  }),
});

export type Manifest = z.output<typeof manifestSchema>;

/** A plugin's folder, with its manifest or what is wrong with that. */
export type PluginPackage = { id: string; folder: string } & (
  | { manifest: Manifest; fault?: undefined }
  | { manifest?: undefined; fault: string }
);

function readPackage(folder: string): PluginPackage {
  const file = join(folder, 'package.json');
  const broken = (cause: string, id = basename(folder)): PluginPackage => ({
    id,
    folder,
    fault: `${file}: ${cause}`,
  });
  try {
    const parsed = manifestSchema.safeParse(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')));
    if (!parsed.success) return broken(firstIssue(parsed.error));
    const { id, sdk } = parsed.data.sequoia;
    if (!satisfies(sdkPackage.version, sdk)) {
      return broken(`it needs SDK ${sdk}, and this app has ${sdkPackage.version}; update one of them`, id);
    }
    return { id, folder, manifest: parsed.data };
  } catch (error) {
    return broken(causeOf(error));
  }
}

/** Every package directly inside the given folders, in the folders' order and then by name. */
export function findPackages(folders: readonly string[]): PluginPackage[] {
  return folders
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .sort()
        .map((name) => join(folder, name)),
    )
    .filter((folder) => existsSync(join(folder, 'package.json')))
    .map(readPackage);
}
