import type {
  PluginOffer,
  PluginSetup,
  StudioChange,
  StudioListing,
  StudioTypes,
} from '@sequoia/sdk/internal';
import { callHost } from '../replica/api';

const about = (route: string, folder: string): string =>
  `/api/studio/${route}?folder=${encodeURIComponent(folder)}`;

/** Each throws with the host's own words if it is refused. */
export const studioLink = {
  setup: (): Promise<PluginSetup> => callHost('/api/studio/setup'),
  offer: (path: string): Promise<PluginOffer> =>
    callHost('/api/studio/offer', { method: 'POST', body: JSON.stringify({ path }) }),
  sdkTypes: (): Promise<Record<string, string>> => callHost('/api/studio/sdk-types'),
  types: (folder: string): Promise<StudioTypes> => callHost(about('types', folder)),
  files: (folder: string): Promise<StudioListing> => callHost(about('files', folder)),
  /** Resolves once the plugin has been reloaded, or has failed to be. */
  change: (folder: string, change: StudioChange): Promise<StudioListing> =>
    callHost(about('files', folder), { method: 'POST', body: JSON.stringify(change) }),
};
