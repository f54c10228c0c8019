import type { CommandTable } from './host-command';

export const pluginCommands: CommandTable = {};
