import type { CommandTable } from './host-command';

export const exchangeCommands: CommandTable = {};
