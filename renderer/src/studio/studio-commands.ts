import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';

export function studioCommands(_app: App): Record<string, ViewCommand> {
  return {};
}
