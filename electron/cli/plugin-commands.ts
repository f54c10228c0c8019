import { type Command, Option } from 'commander';
import { AlreadyInstalled, allPackages, installPlugin, removePlugin } from '../host/authoring/install';
import { scaffoldPlugin, TEMPLATES } from '../host/authoring/scaffold';
import { Home } from '../host/home';
import { loadInstalledPlugins } from '../host/plugins/installed';
import type { CommonOptions } from './open-song';
import { print, warn } from './output';
import { printPluginCheck } from './plugin-check';
import { printPlugins } from './plugin-list';
import { RIGHTS } from './plugin-offers';

export function addPluginCommands(program: Command, common: () => CommonOptions): void {
  const plugin = program.command('plugin').description('work with plugins');
  const home = (): Home => new Home(common().home);
  const tell = (result: object, words: string): void =>
    print(common().json ? JSON.stringify(result, null, 2) : words);

  plugin
    .command('new')
    .description("write a plugin from a template, with the folder's name as its id")
    .argument('<folder>')
    .addOption(
      new Option('--template <template>').choices(TEMPLATES.map(({ id }) => id)).default(TEMPLATES[0]?.id),
    )
    .addHelpText(
      'after',
      `\nTemplates:\n${TEMPLATES.map((one) => `  ${one.id.padEnd(10)}${one.description}`).join('\n')}`,
    )
    .action((folder: string, { template }: { template: string }) => {
      const made = scaffoldPlugin(folder, template);
      tell(
        { ...made, template },
        `Wrote ${made.folder}\nTo run it in the app, from that folder: sequoia plugin add . --link`,
      );
    });

  plugin
    .command('check')
    .description('load a plugin, type-check it and exercise its types; fails on errors')
    .argument('<folder>')
    .action(async (folder: string) => {
      if (!(await printPluginCheck(folder, common()))) process.exitCode = 1;
    });

  plugin
    .command('add')
    .description(`install a plugin from a folder or a .tgz. ${RIGHTS}`)
    .argument('<source>')
    .option('--link', 'use the folder where it is, so that each save reloads it')
    .option('--replace', 'move an installed plugin of the same id to the backups')
    .action(async (source: string, options: { link?: boolean; replace?: boolean }) => {
      const installed = await installPlugin(home(), source, options).catch((error: unknown) => {
        throw error instanceof AlreadyInstalled ? new Error(`${error.message} with --replace`) : error;
      });
      const { id, version, folder, backup } = installed;
      warn(`${RIGHTS} If you don't trust this one: sequoia plugin remove ${id}`);
      const lacking = installed.buildsOn.filter(
        (other) => !allPackages(home()).some((one) => one.id === other),
      );
      for (const other of lacking) warn(`${id} builds on "${other}", and won't run until you add that too`);
      const kept = backup ? `\nThe one it replaces is in ${backup}` : '';
      tell(installed, `${options.link ? 'Linked' : 'Installed'} ${id} ${version} as ${folder}${kept}`);
    });

  plugin
    .command('remove')
    .description('move an installed plugin to the backups, or unlink a linked one')
    .argument('<id>')
    .action((id: string) => {
      const removed = removePlugin(home(), id);
      tell(removed, removed.backup ? `Moved ${id} to ${removed.backup}` : `Unlinked ${id}`);
    });

  plugin
    .command('list')
    .description('list the installed plugins and their types')
    .action(async () => printPlugins(await loadInstalledPlugins(home(), common()), common().json));
}
