import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from '@sequoia/sdk';
import intersects from 'semver/ranges/intersects';
import validRange from 'semver/ranges/valid';
import sdkPackage from '../../../sdk/package.json';
import { causeOf } from '../file-errors';
import { firstIssue } from '../first-issue';

export const pluginId = z.string().regex(/^[a-z][a-z0-9-]*$/, 'use lower-case letters, digits and dashes');

const manifestSchema = z.object({
  name: z.string().min(1),
  version: z.string().default('0.0.0'),
  description: z.string().default(''),
  sequoia: z.object({
    id: pluginId,
    sdk: z.string().refine(validRange, 'write a range of versions, such as "^0.1.0"'),
    buildsOn: z.array(pluginId).default([]),
    main: z.string(),
    view: z.string().optional(),
    device: z.string().optional(),
    drives: z.array(z.string()).optional(),
  }),
});

export type Manifest = z.output<typeof manifestSchema>;

/** A plugin's folder, with its manifest or what is wrong with that. */
export type PluginPackage = { id: string; folder: string } & (
  | { manifest: Manifest; fault?: undefined }
  | { manifest?: undefined; fault: string }
);

/** Each SDK keeps all that the earlier ones had, so a plugin's range need only take in one release up to this one. */
export const runsOn = (version: string, range: string): boolean => intersects(range, `0.1.0 - ${version}`);

export function readPackage(folder: string): PluginPackage {
  const file = join(folder, 'package.json');
  const broken = (cause: string, id = basename(folder)): PluginPackage => ({
    id,
    folder,
    fault: `${file}: ${cause}`,
  });
  try {
    const parsed = manifestSchema.safeParse(JSON.parse(readFileSync(file, 'utf8').replace(/^\uFEFF/, '')));
    if (!parsed.success) return broken(`${firstIssue(parsed.error)}; correct that field`);
    const { id, sdk } = parsed.data.sequoia;
    if (!runsOn(sdkPackage.version, sdk)) {
      return broken(`it needs SDK ${sdk}, and this app has ${sdkPackage.version}; update one of them`, id);
    }
    return { id, folder, manifest: parsed.data };
  } catch (error) {
    return broken(error instanceof SyntaxError ? `${causeOf(error)}; correct that file` : causeOf(error));
  }
}

/** The folders of the packages directly inside a folder, by name. Those that begin with a dot are work in progress. */
export function packagesIn(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .filter((one) => existsSync(join(one, 'package.json')));
}

/** A name in a plugin's folder that neither makes it reload nor shows in the studio. */
export const isHidden = (name: string): boolean =>
  name.startsWith('.') || name.toLowerCase() === 'node_modules';
