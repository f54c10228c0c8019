import { join } from 'node:path';
import { Refusal, z } from '@sequoia/sdk';
import type { PluginSummary, Suggestion } from '@sequoia/sdk/internal';
import { installPlugin, removePlugin } from '../authoring/install';
import { refuseUnfitId } from '../authoring/plugin-ids';
import { scaffoldPlugin } from '../authoring/scaffold';
import type { Desk } from '../desk';
import { type CommandTable, choicesOf, command } from './host-command';

const ofPlugin = z.strictObject({ plugin: z.string().meta({ title: 'Plugin' }) });

/** Two folders may claim one id. */
function foldersOf({ plugins }: Desk, id: string): string[] {
  const folders = plugins.list.filter((one) => one.id === id).map(({ folder }) => folder);
  if (folders.length === 0) throw new Refusal(`No plugin "${id}" is installed`);
  return folders;
}

function choose(
  desk: Desk,
  fits: (plugin: PluginSummary, isOff: boolean) => boolean,
): { plugin: Suggestion } {
  const off = desk.home.readSettings().disabledPlugins ?? [];
  const fitting = desk.plugins.list
    .filter((one) => fits(one, off.includes(one.id)))
    .sort((a, b) => Number(a.builtIn) - Number(b.builtIn));
  if (fitting.length === 0) throw new Refusal('There is no plugin to do that to');
  return { plugin: choicesOf(fitting.map(({ id }) => ({ id, name: id }))) };
}

function switchPlugin({ home, plugins }: Desk, id: string, on: boolean): void {
  home.updateSettings((settings) => {
    const others = (settings.disabledPlugins ?? []).filter((one) => one !== id);
    settings.disabledPlugins = on ? others : [...others, id];
  });
  plugins.forgive(id);
}

export const pluginCommands: CommandTable = {
  'plugin.new': command({
    title: 'Create a plugin from a template',
    args: z.strictObject({ id: z.string(), template: z.string().default('value') }),
    async run({ id, template }, { desk }) {
      refuseUnfitId(id);
      if (desk.plugins.list.some((one) => one.id === id))
        throw new Refusal(`There is already a plugin "${id}"; choose another name`);
      const { folder } = scaffoldPlugin(join(desk.home.folder('plugins'), id), template);
      switchPlugin(desk, id, true);
      await desk.plugins.refresh([folder]);
    },
  }),
  'plugin.add': command({
    title: 'Install the plugin at a path',
    args: z.strictObject({
      path: z.string().min(1).describe("A folder or a .tgz on the host's machine"),
      replace: z.boolean().default(false),
    }),
    async run({ path, replace }, { desk }) {
      desk.current?.refuseWhileRecording('install a plugin');
      const { id, version, folder } = await installPlugin(desk.home, path, { replace });
      switchPlugin(desk, id, true);
      await desk.plugins.refresh([folder]);
      desk.log.write('notice', `Installed ${id} ${version}`);
    },
  }),
  'plugin.remove': command({
    title: 'Remove a plugin',
    args: ofPlugin,
    ask: (_world, _given, { desk }) => choose(desk, ({ builtIn }) => !builtIn),
    async run({ plugin }, { desk }) {
      desk.current?.refuseWhileRecording('remove a plugin');
      const { backup } = removePlugin(desk.home, plugin);
      await desk.plugins.refresh();
      desk.log.write(
        'notice',
        backup ? `Removed ${plugin}; a copy is in ${backup}` : `Removed the link to ${plugin}`,
      );
    },
  }),
  'plugin.enable': command({
    title: 'Enable a plugin',
    args: ofPlugin,
    ask: (_world, _given, { desk }) => choose(desk, (_plugin, isOff) => isOff),
    run({ plugin }, { desk }) {
      const folders = foldersOf(desk, plugin);
      switchPlugin(desk, plugin, true);
      return desk.plugins.refresh(folders);
    },
  }),
  'plugin.disable': command({
    title: 'Disable a plugin',
    args: ofPlugin,
    ask: (_world, _given, { desk }) => choose(desk, (_plugin, isOff) => !isOff),
    run({ plugin }, { desk }) {
      desk.current?.refuseWhileRecording('disable a plugin');
      const folders = foldersOf(desk, plugin);
      switchPlugin(desk, plugin, false);
      return desk.plugins.refresh(folders);
    },
  }),
  'plugin.reload': command({
    title: 'Reload a plugin',
    args: ofPlugin,
    ask: (_world, _given, { desk }) => choose(desk, ({ enabled }) => enabled),
    run({ plugin }, { desk }) {
      const folders = foldersOf(desk, plugin);
      desk.plugins.forgive(plugin);
      return desk.plugins.refresh(folders);
    },
  }),
};
