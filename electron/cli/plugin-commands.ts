import type { Command } from 'commander';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/plugins/installed';
import type { CommonOptions } from './open-song';
import { printPlugins } from './plugin-list';

export function addPluginCommands(program: Command, common: () => CommonOptions): void {
  const plugin = program.command('plugin').description('work with plugins');

  plugin
    .command('list')
    .description('list the installed plugins and their types')
    .action(async () =>
      printPlugins(await loadInstalledPlugins(new Home(common().home), common()), common().json),
    );
}
