import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { pickFile } from '../files/file-commands';
import { t } from '../language/t';
import { studioLink } from './studio-link';

export function studioCommands(app: App): Record<string, ViewCommand> {
  const { replica, workspace } = app;
  const { studio } = workspace;
  return {
    'view.studio': {
      title: t('Show or hide the plugin studio'),
      // In a pass, a slip of the hand must not take the keys from the cameras.
      keys: [{ key: 'Ctrl+Shift+E', when: 'editing' }],
      run() {
        if (studio.shown.value) return studio.shown.set(false);
        const plugins = replica.plugins.value;
        const plugin =
          plugins.find(({ folder }) => folder === studio.folder.value) ??
          plugins.find(({ builtIn }) => !builtIn);
        workspace.sheet.set(null);
        studio.open(plugin?.folder ?? '');
      },
    },
    'studio.new': {
      title: t('New plugin…'),
      keys: [{ key: 'Ctrl+Alt+N', when: 'editing' }],
      run() {
        workspace.sheet.set(null);
        studio.creating.set(true);
        studio.shown.set(true);
      },
    },
    'studio.install': {
      title: t('Install a plugin…'),
      keys: [{ key: 'Ctrl+Alt+P', when: 'editing' }],
      async run() {
        // Windows has no dialog that picks a file or a folder, so a folder is chosen by its manifest.
        const path = await pickFile(app, {
          title: t('Choose a .tgz, or the package.json in a plugin’s folder'),
          mode: 'open',
          kind: t('plugin packages'),
          extensions: ['tgz', 'json'],
        });
        if (!path) return;
        workspace.sheet.set('plugins');
        studio.offer.set(await studioLink.offer(path.replace(/[\\/]package\.json$/i, '')));
      },
    },
  };
}
