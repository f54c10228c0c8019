import type { ViewContext } from '@sequoia/sdk/view';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';
import { t } from '../language/t';

/** It is asked at every key press. What it throws is in the plugin's log. */
function applies(command: { applies?(): boolean }): boolean {
  try {
    return command.applies?.() ?? true;
  } catch {
    return false;
  }
}

/** The view commands that plugins have registered. */
export function pluginCommands({
  views,
  engine,
  media,
  workspace,
  commands,
  notices,
}: App): Record<string, ViewCommand> {
  const context = (): ViewContext => ({
    world: engine.composer,
    media,
    t,
    selection: workspace.selection.value,
    run: (id, args) => commands.run(id, args),
    notify: (text) => notices.show('notice', text),
  });
  const covered = (): boolean =>
    !!(workspace.sheet.value ?? commands.prompt.value ?? workspace.fileRequest.value);
  return Object.fromEntries(
    [...views.commands].map(([id, command]) => [
      id,
      {
        ...command,
        applies: command.applies && (() => applies(command)),
        // Esc closes an open sheet first, whatever key context a panel has declared.
        ...(command.keys?.some(({ key }) => key === 'Escape') && {
          applies: () => !covered() && applies(command),
        }),
        run: (args: object) => command.run(args, context()),
      },
    ]),
  );
}
