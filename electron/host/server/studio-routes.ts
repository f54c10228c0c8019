import { resolve } from 'node:path';
import { z } from '@sequoia/sdk';
import type { PluginOffer, PluginSetup, PluginSummary, StudioListing } from '@sequoia/sdk/internal';
import { authorFiles } from '../authoring/author-files';
import { describePackage } from '../authoring/install';
import { TEMPLATES } from '../authoring/scaffold';
import type { Desk } from '../desk';
import { Rejection } from '../rejection';
import { changeFiles, changeSchema } from '../studio/change-files';
import { importedTypes } from '../studio/imported-types';
import { listPlugin } from '../studio/plugin-folder';
import { sendFile } from './http';
import { readBody } from './messages';
import { type Call, CONTROL, type Route } from './route';

const offerSchema = z.strictObject({ path: z.string().min(1) });

/** For the app's own window. They are not part of the control API. */
export function studioRoutes(desk: Desk): Route[] {
  const pluginIn = ({ query }: Call): PluginSummary => {
    const plugin = desk.plugins.list.find(({ folder }) => folder === query.get('folder'));
    if (!plugin) throw new Rejection(404, 'No plugin is installed in that folder');
    return plugin;
  };

  const setup = (): PluginSetup => ({
    templates: [...TEMPLATES],
    disabled: desk.home.readSettings().disabledPlugins ?? [],
  });

  const offer = async (call: Call): Promise<PluginOffer> => {
    const path = resolve((await readBody(call.request, offerSchema)).path);
    const { id, version, description } = await describePackage(path);
    return { path, id, version, description };
  };

  const change = async (call: Call): Promise<StudioListing> => {
    const asked = await readBody(call.request, changeSchema);
    const plugin = pluginIn(call);
    await changeFiles(desk, plugin, asked);
    return listPlugin(plugin.folder);
  };

  const sdkTypes = ({ response }: Call): Promise<void> =>
    sendFile(response, authorFiles.types, "The SDK's types are not built; run npm run build");

  return [
    ['GET', /^\/api\/studio\/setup$/, CONTROL, setup],
    ['POST', /^\/api\/studio\/offer$/, CONTROL, offer],
    ['GET', /^\/api\/studio\/files$/, CONTROL, (call) => listPlugin(pluginIn(call).folder)],
    ['POST', /^\/api\/studio\/files$/, CONTROL, change],
    ['GET', /^\/api\/studio\/types$/, CONTROL, (call) => importedTypes(pluginIn(call), desk.plugins.list)],
    ['GET', /^\/api\/studio\/sdk-types$/, CONTROL, sdkTypes],
  ];
}
