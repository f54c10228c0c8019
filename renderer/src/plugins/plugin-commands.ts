import type { ViewContext } from '@sequoia/sdk/view';
import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';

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
    selection: workspace.selection.value,
    run: (id, args) => commands.run(id, args),
    notify: (text) => notices.show('notice', text),
  });
  return Object.fromEntries(
    [...views.commands].map(([id, command]) => [
      id,
      { ...command, run: (args: object) => command.run(args, context()) },
    ]),
  );
}
