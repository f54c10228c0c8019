import type { App } from '../app';
import type { SheetName } from '../layout/workspace';
import { sharingCommands } from '../sharing/sharing-commands';
import { forEditing } from '../show-mode/follow-show-mode';
import type { ViewCommand } from './commands';

export function viewCommands({ workspace, engine, commands }: App): Record<string, ViewCommand> {
  const sheet = (name: SheetName, title: string, key?: string): ViewCommand => ({
    title,
    keys: key ? [{ key }] : [],
    run: () => workspace.sheet.set(workspace.sheet.value === name ? null : name),
  });
  const { viewport } = workspace;
  return {
    'view.close': {
      title: 'Close the open sheet',
      keys: [{ key: 'Escape' }],
      applies: () =>
        commands.prompt.value !== null ||
        workspace.sheet.value !== null ||
        workspace.fileRequest.value !== null,
      run() {
        if (commands.prompt.value) return commands.prompt.value.close(false);
        workspace.sheet.set(null);
        workspace.fileRequest.value?.answer(null);
      },
    },
    'view.palette': sheet('palette', 'Command palette', 'Ctrl+Shift+P'),
    'view.keys': sheet('keys', 'Key sheet', '?'),
    'view.log': sheet('log', 'Log'),
    'view.menu': sheet('menu', 'Show menu', 'F10'),
    ...forEditing({
      'view.keymap': sheet('keymap', 'Keymap editor', 'Ctrl+K'),
      'view.plugins': sheet('plugins', 'Plugins', 'Ctrl+Shift+X'),
      'view.welcome': { title: 'Show the three keys to try', run: () => workspace.welcomed.set(false) },
      'view.timeline': {
        title: 'Show or hide the timeline',
        keys: [{ key: 'Ctrl+Shift+D' }],
        run: () => workspace.timelineShown.set(!workspace.timelineShown.value),
      },
      'view.zoomIn': {
        title: 'Zoom in',
        keys: [
          { key: '+', repeats: true },
          { key: '=', repeats: true },
        ],
        run: () => viewport.zoom(1.6, engine.position),
      },
      'view.zoomOut': {
        title: 'Zoom out',
        keys: [{ key: '-', repeats: true }],
        run: () => viewport.zoom(1 / 1.6, engine.position),
      },
      'view.zoomFit': { title: 'Show the whole song', keys: [{ key: 'F' }], run: () => viewport.fit() },
    }),
    ...sharingCommands,
  };
}
