import { Refusal } from '@sequoia/sdk';
import { appFiles } from '../app-files';
import { type PluginPackage, packagesIn, pluginId, readPackage } from '../plugins/manifest';

const LONGEST_ID = 64;
/** Windows lets no folder have these names. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/;

export function builtInPackages(): PluginPackage[] {
  return packagesIn(appFiles.builtInPlugins).map(readPackage);
}

/** Refuses an id that a new or newly installed plugin can't have. It is also the name of its folder. */
export function refuseUnfitId(id: string): void {
  if (!pluginId.safeParse(id).success || id.length > LONGEST_ID) {
    throw new Refusal(
      `"${id}" can't be a plugin's id; use up to ${LONGEST_ID} lower-case letters, digits and dashes, starting with a letter`,
    );
  }
  if (DEVICE_NAME.test(id)) throw new Refusal(`"${id}" can't name a folder on Windows; choose another id`);
  if (builtInPackages().some((one) => one.id === id))
    throw new Refusal(`"${id}" is the id of a built-in plugin; choose another`);
}
