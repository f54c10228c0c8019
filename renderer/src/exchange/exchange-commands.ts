import type { App } from '../app';
import type { ViewCommand } from '../commands/commands';

export function exchangeCommands(_app: App): Record<string, ViewCommand> {
  return {};
}
