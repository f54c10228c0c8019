import type { Drag, ViewContext } from '@sequoia/sdk/view';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { addFileFor } from '../files/file-commands';
import { t } from '../language/t';
import { select, selectionOf } from './panel-selection';

/** It is asked at every key press. What it throws is in the plugin's log. */
function applies(command: { applies?(): boolean }): boolean {
  try {
    return command.applies?.() ?? true;
  } catch {
    return false;
  }
}

export function viewContext(app: App, drag?: Drag): ViewContext {
  return {
    world: app.engine.composer,
    media: app.media,
    t,
    selection: selectionOf(app),
    select: (selection) => select(app, selection),
    drag,
    async run(id, args = {}) {
      drag?.propose(id, args);
      return drag !== undefined || app.commands.run(id, args);
    },
    addFile: (file, command, args = {}) => addFileFor(app, file, { command, args }),
    notify: (text) => app.notices.show('notice', text),
  };
}

/** The view commands that plugins have registered. */
export function pluginCommands(app: App): Record<string, ViewCommand> {
  const { views, workspace, commands } = app;
  const covered = (): boolean =>
    !!(workspace.sheet.value ?? commands.prompt.value ?? workspace.fileRequest.value);
  return Object.fromEntries(
    [...views.commands].map(([id, command]) => [
      id,
      {
        ...command,
        inShow: command.inShow ? undefined : 'hidden',
        applies: command.applies && (() => applies(command)),
        // Esc closes an open sheet first, whatever key context a panel has declared.
        ...(command.keys?.some(({ key }) => key === 'Escape') && {
          applies: () => !covered() && applies(command),
        }),
        run: (args: object) => command.run(args, viewContext(app)),
      },
    ]),
  );
}
